// The boxes, and the rules that hold all over the board.

import { msg } from "../language";
import { range, sizeOf } from "../rules";
import { Select, Toggle } from "../ui/fields";
import { withBoxes } from "./clues";
import { hasUsualBoxes, type Clue, type Draft } from "./draft";
import { isAboutBoxes, needsBoxes } from "./regions";
import { BOARD_RULES } from "./tools";

/** The boxes that a board can have, by their labels. */
function boxChoices(size: number): Map<string, Clue | undefined> {
  const tall = range(size)
    .filter((rows) => size % rows === 0 && rows * rows > size)
    .map((rows) => ({ rule: "boxes", rows, columns: size / rows }));
  return new Map<string, Clue | undefined>([
    ...(hasUsualBoxes(size) ? [[msg("Usual"), undefined] as const] : []),
    ...tall.map((it) => [msg("{rows} rows by {columns} columns", it), it] as const),
    [msg("No boxes"), { rule: "no-boxes" }],
  ]);
}

interface Props {
  draft: Draft;
  setRules: (rules: Clue[]) => void;
}

export function BoardRules({ draft, setRules }: Props) {
  const { rules = [] } = draft;
  const boxes = rules.find(isAboutBoxes);
  const choices = boxChoices(sizeOf(draft.puzzle));
  if (boxes?.regions) choices.set(msg("Jigsaw regions"), boxes);
  const [chosen = ""] = [...choices].find(([, clue]) => clue?.rule === boxes?.rule) ?? [];
  const has = (rule: string) => rules.some((clue) => clue.rule === rule);
  const offered = Object.entries(BOARD_RULES);
  return (
    <details class="setters">
      <summary>{msg("Rules of the whole board")}</summary>
      <Select
        label={msg("Boxes")}
        value={chosen}
        options={Object.fromEntries([...choices.keys()].map((label) => [label, label]))}
        onChange={(label) => setRules(withBoxes(rules, choices.get(label)))}
      />
      <div>
        {offered.map(([rule, label]) => (
          <Toggle
            key={rule}
            label={label}
            on={has(rule)}
            disabled={needsBoxes({ rule }) && has("no-boxes") && !has(rule)}
            onChange={(on) =>
              setRules(on ? [...rules, { rule }] : rules.filter((clue) => clue.rule !== rule))
            }
          />
        ))}
      </div>
    </details>
  );
}
