// What is wrong with an improper puzzle: in words, and on the board.

import type { CellStyle } from "../board/board";
import type { Diagnosis } from "../engine/answers";
import { IMPROPER } from "../engine/puzzles";
import { msg, plural } from "../language";
import { BLANK, cellName, digitOf, shapeOf, type Cell, type Grid } from "../rules";

/** While most of the board is open, the cells in doubt say nothing useful. */
function doubts({ differences = [] }: Diagnosis, grid: Grid): string[] {
  return differences.length <= grid.length / 3 ? differences : [];
}

export function verdictText(diagnosis: Diagnosis, grid: Grid): string {
  const { verdict } = diagnosis;
  if (verdict === "unique") {
    return grid.includes(BLANK)
      ? msg("This puzzle has exactly one solution.")
      : msg("This puzzle is solved already, and breaks no rule.");
  }
  const { length } = doubts(diagnosis, grid);
  const detail = {
    multiple: length
      ? plural(
          "Two of them differ in the {count} marked cell.",
          "Two of them differ in the {count} marked cells.",
          length,
        )
      : diagnosis.repairs?.length
        ? msg("A given may be missing or mistyped.")
        : msg("It needs more givens."),
    none: diagnosis.conflict?.length ? msg("The circled ones cannot all be right.") : "",
    invalid: msg("They are circled."),
    timeout: "",
  };
  return `${IMPROPER[verdict]} ${detail[verdict]}`;
}

/** For a puzzle with rules of its own, whose clues may be to blame as well as its givens. */
export function variantVerdictText(diagnosis: Diagnosis, grid: Grid): string {
  const { verdict } = diagnosis;
  if (verdict === "timeout") {
    return msg(
      "There was no time to tell whether it has a solution. More clues make that quicker.",
    );
  }
  if (verdict === "none" || verdict === "invalid")
    return msg("This puzzle is broken: it has no solution.");
  if (verdict === "unique" || doubts(diagnosis, grid).length > 0)
    return verdictText(diagnosis, grid);
  return `${IMPROPER.multiple} ${msg("It needs more givens or clues.")}`;
}

export function diagnosisStyle(diagnosis: Diagnosis, grid: Grid, cell: Cell): CellStyle {
  const name = cellName(shapeOf(grid), cell);
  const { clashes = [], conflict = [], solutions = [] } = diagnosis;
  const { broken = [], conflicting_clues: clues = [] } = diagnosis;
  if (doubts(diagnosis, grid).includes(name)) {
    return { mark: "differs", centre: solutions.map((line) => digitOf(line.charAt(cell))) };
  }
  const blamed = clashes.length > 0 ? clashes.flatMap(({ cells }) => cells) : conflict;
  return {
    mark: blamed.includes(name) && "clash",
    tint: [...broken, ...clues].some(({ cells }) => cells.includes(name)) && "strong",
  };
}
