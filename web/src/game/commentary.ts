// The sentence under the board.

import {
  BLANK,
  candidates,
  type Cell,
  cellName,
  clashingCells,
  emptyCells,
  shapeOf,
  symbolOf,
} from "../rules";
import { clockTime, counted, listed } from "../ui/words";
import type { State } from "./journal";

function checkResult({ grid }: State): string {
  const [clashing, empty] = [clashingCells(grid).length, emptyCells(grid).length];
  const clashes = clashing === 0 ? "No clashes." : `${clashing} digits clash.`;
  return empty === 0 ? clashes : `${clashes} ${counted(empty, "cell")} still empty.`;
}

function guidance({ grid }: State, cell: Cell): string {
  if (grid[cell] !== BLANK) return "This cell is filled. Skip to the next empty one.";
  const name = cellName(shapeOf(grid), cell);
  const fits = candidates(grid, cell).map(symbolOf);
  if (fits.length === 0) return `Nothing fits in ${name}, so an earlier digit is wrong.`;
  return `${name} can ${fits.length === 1 ? "only " : ""}be ${listed(fits, "or")}.`;
}

export function commentary(state: State, selected: Cell, ms: number): string {
  if (state.outcome === "gave-up") return "Here is the solution. It does not count as a win.";
  if (state.outcome === "won") {
    const helped = state.revealed.length;
    return `You solved it in ${clockTime(ms)}${helped ? `, with ${counted(helped, "cell")} revealed` : ""}.`;
  }
  if (state.checked) return checkResult(state);
  if (!state.grid.includes(BLANK)) return "The board is full, but some digits clash. Try Check.";
  if (state.guided) return guidance(state, selected);
  if (state.grid !== state.givens) return "";
  return "Each digit once per row, column and box.";
}
