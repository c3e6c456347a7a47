// The sentence under the board.

import { nameOf, type Symbols } from "../board/symbols";
import type { State } from "../journal/state";
import { msg, plural } from "../language";
import { BLANK, candidates, cellName, emptyCells, shapeOf, type Cell } from "../rules";
import { clockTime, listed, sentence } from "../ui/words";
import type { Clashes } from "./clashes";

export const UNCHECKED = msg(
  "Redgrid does not know all the rules of this puzzle, so hints and checking are off.",
);

/** One is enough to mend at a time: that of the selected cell, if it breaks any. */
function brokenRule({ clashes: { broken }, selected }: Scene): string {
  const first = broken.find(({ cells }) => cells.includes(selected)) ?? broken[0];
  return first ? sentence(first.text) : "";
}

function checkResult({ sheet: { grid } }: State, scene: Scene): string {
  if (scene.clashes.isPending) return msg("Checking…");
  const [clashing, empty] = [scene.clashes.cells.length, emptyCells(grid).length];
  const found =
    clashing === 0
      ? msg("No clashes.")
      : plural("{count} digit clashes.", "{count} digits clash.", clashing);
  const left =
    empty > 0 && plural("{count} cell still empty.", "{count} cells still empty.", empty);
  return [found, brokenRule(scene), left].filter(Boolean).join(" ");
}

function guidance({ sheet: { grid, shape } }: State, cell: Cell, symbols: Symbols): string {
  if (grid[cell] !== BLANK) return msg("This cell is filled. Skip to the next empty one.");
  const name = cellName(shapeOf(grid), cell);
  const fits = candidates(grid, cell, shape).map((digit) => nameOf(digit, symbols));
  if (fits.length === 0)
    return msg("Nothing fits in {cell}, so an earlier digit is wrong.", { cell: name });
  const named = { cell: name, digits: listed(fits, "or") };
  return fits.length === 1
    ? msg("{cell} can only be {digits}.", named)
    : msg("{cell} can be {digits}.", named);
}

function victory({ hints, revealed: { length: cells } }: State, ms?: number): string {
  const help = listed(
    [
      hints > 0 ? plural("{count} hint", "{count} hints", hints) : [],
      cells > 0 ? plural("{count} cell revealed", "{count} cells revealed", cells) : [],
    ].flat(),
  );
  if (ms === undefined)
    return help ? msg("You solved it, with {help}.", { help }) : msg("You solved it.");
  const time = clockTime(ms);
  return help
    ? msg("You solved it in {time}, with {help}.", { time, help })
    : msg("You solved it in {time}.", { time });
}

const RULES = {
  digits: msg("Each digit once per row, column and box."),
  letters: msg("Each letter once per row, column and box."),
  shapes: msg("Each shape once per row, column and box."),
};

interface Scene {
  selected: Cell;
  symbols: Symbols;
  /** About the last act. It is said in place of anything else but guidance. */
  remark: string;
  /** The playing time, if it is shown. */
  ms?: number;
  /** Something else is shown where the rule would be. */
  omitsRule: boolean;
  clashes: Clashes;
  showsClashes: boolean;
  isUnchecked: boolean;
  /** By a teacher. */
  isSet: boolean;
}

function summary(state: State, scene: Scene): string {
  const { symbols, ms, omitsRule, isUnchecked } = scene;
  if (state.outcome === "gave-up") return msg("Here is the solution. It does not count as a win.");
  if (state.outcome === "abandoned")
    return scene.isSet ? msg("You handed it in.") : msg("You left this game unfinished.");
  if (state.outcome === "won") return victory(state, ms);
  if (state.checked) return checkResult(state, scene);
  const isFull = !state.sheet.grid.includes(BLANK);
  if (isUnchecked && isFull) {
    return state.solution.length > 0
      ? msg("The board is full, but it is not the setter’s solution.")
      : msg("The board is full. Only you can tell whether it keeps the rules.");
  }
  if (isUnchecked) return state.past ? "" : UNCHECKED;
  const broken = scene.showsClashes ? brokenRule(scene) : "";
  // Without the engine, the page cannot tell which of a variant's clues it is.
  if (isFull && scene.clashes.cells.length === 0)
    return msg("The board is full, but it breaks a rule.");
  if (isFull) return `${msg("The board is full, but some digits clash.")} ${broken}`;
  if (broken) return broken;
  if (omitsRule || state.guided || state.helped || state.past || state.future) return "";
  const { variant } = state.sheet.shape ?? {};
  if (variant) return variant.isCaged ? "" : msg("This puzzle’s rules are written below.");
  return RULES[symbols];
}

export function commentary(state: State, scene: Scene): string {
  const isGuiding = state.guided && state.outcome === "playing" && state.sheet.grid.includes(BLANK);
  const next = isGuiding ? guidance(state, scene.selected, scene.symbols) : "";
  return `${scene.remark || summary(state, scene)} ${next}`.trim();
}
