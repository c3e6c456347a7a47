// The controls of the setter's pen.

import { useId } from "preact/hooks";
import { focusBoard } from "../board/input";
import { msg } from "../language";
import { sizeOf, type Cell } from "../rules";
import { Input } from "../ui/fields";
import { Icon } from "../ui/icon";
import { nameAt } from "./cells";
import { removalsAt } from "./clues";
import type { Draft } from "./draft";
import { GIVENS, type Pen } from "./pen";
import { idOf, INSTRUCTIONS, TOOL_GROUPS } from "./tools";

/** In so long a list a letter finds a tool, and is not meant for the board. */
function keepLetters(event: KeyboardEvent): void {
  if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

function ToolChooser({ pen }: { pen: Pen }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{msg("Draw")}</label>
      <select
        id={id}
        value={pen.tool ? idOf(pen.tool) : GIVENS}
        onChange={(event) => pen.choose(event.currentTarget.value)}
        onKeyDown={keepLetters}
      >
        <option value={GIVENS}>{msg("Givens")}</option>
        {TOOL_GROUPS.map(([label, tools]) => (
          <optgroup key={label} label={label}>
            {tools.map((tool) => (
              <option key={idOf(tool)} value={idOf(tool)}>
                {tool.label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

export function Toolbox({ pen, draft }: { pen: Pen; draft: Draft }) {
  const { tool, cells, typed, report, isFault } = pen;
  const names = cells.map((cell) => nameAt(sizeOf(draft.puzzle), cell)).join(" ");
  const submit = (event: Event) => {
    event.preventDefault();
    pen.add();
    focusBoard();
  };
  return (
    <form class="toolbox" onSubmit={submit}>
      <div class="row">
        <ToolChooser pen={pen} />
        {tool?.figure && (
          <Input
            label={tool.figure.label}
            inputMode="numeric"
            autocomplete="off"
            value={typed}
            onChange={pen.type}
          />
        )}
      </div>
      {tool && (
        <>
          <div class="row">
            <button class="adding">{msg("Add it")}</button>
            <button type="button" disabled={cells.length === 0} onClick={pen.clear}>
              {msg("Select none")}
            </button>
          </div>
          <p class={isFault ? "report failure" : "report"} aria-live="polite">
            {report ||
              (names && msg("Selected: {cells}", { cells: names })) ||
              (tool.instruction ?? INSTRUCTIONS[tool.placement])}
          </p>
          <p class="aside for-keys">
            {msg(
              "Space or Shift + arrows select, digits type the number, Enter adds, and Delete removes.",
            )}
          </p>
        </>
      )}
    </form>
  );
}

/** What is drawn on the cursor's cell, for removal. */
export function CluesHere({ pen, draft, cursor }: { pen: Pen; draft: Draft; cursor: Cell }) {
  return (
    <div class="row clues-here">
      {removalsAt(draft, cursor).map((removal, index) => (
        <button
          key={index}
          onClick={() => {
            pen.remove(removal);
            focusBoard();
          }}
        >
          <Icon name="erase" /> {msg("Remove: {clue}", { clue: removal.label })}
        </button>
      ))}
    </div>
  );
}
