// What is wrong with an improper puzzle: in words, on the board, and as changes that mend it.

import type { CellStyle } from "../board/board";
import type { Diagnosis, NamedCandidate } from "../engine/answers";
import { IMPROPER } from "../engine/puzzles";
import { BLANK, type Cell, cellName, digitOf, type Grid, shapeOf, symbolOf } from "../rules";

const MOST_REPAIRS = 6;

/** While most of the board is open, the cells in doubt say nothing useful. */
function doubts({ differences = [] }: Diagnosis, grid: Grid): string[] {
  return differences.length <= grid.length / 3 ? differences : [];
}

export function verdictText(diagnosis: Diagnosis, grid: Grid): string {
  const { verdict } = diagnosis;
  if (verdict === "unique") return "This puzzle has exactly one solution.";
  const { length } = doubts(diagnosis, grid);
  const detail = {
    multiple: length
      ? `Two of them differ in the ${length} marked cells.`
      : "It needs more givens.",
    none: diagnosis.conflict?.length ? "The circled ones cannot all be right." : "",
    invalid: "They are circled.",
    timeout: "",
  };
  return `${IMPROPER[verdict]} ${detail[verdict]}`;
}

export function diagnosisStyle(diagnosis: Diagnosis, grid: Grid, cell: Cell): CellStyle {
  const name = cellName(shapeOf(grid), cell);
  const { clashes = [], conflict = [], solutions = [] } = diagnosis;
  if (doubts(diagnosis, grid).includes(name)) {
    return { mark: "differs", centre: solutions.map((line) => digitOf(line.charAt(cell))) };
  }
  const blamed = clashes.length > 0 ? clashes.flatMap(({ cells }) => cells) : conflict;
  return { mark: blamed.includes(name) && "clash" };
}

/** Each of them makes the puzzle proper. */
export function repairsOf({
  repairs = [],
  settling_given,
}: Diagnosis): (NamedCandidate & { label: string })[] {
  return (settling_given ? [settling_given] : repairs)
    .slice(0, MOST_REPAIRS)
    .map(({ cell, digit }) => ({
      cell,
      digit,
      label: digit === BLANK ? `Clear ${cell}` : `Put ${symbolOf(digit)} in ${cell}`,
    }));
}
