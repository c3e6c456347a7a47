// Questions about puzzles that several pages put to the engine.

import type { BoardSize } from "./answers";
import { call } from "./operations";

/** On a larger board a phone's cells are too small to touch. */
const LARGEST_SIZE = 16;

/** The sizes at which puzzles are made for people, each with its levels. */
export async function offeredSizes(signal: AbortSignal): Promise<BoardSize[]> {
  const { sizes } = await call("levels", {}, signal);
  return sizes.filter(({ size, levels }) => size <= LARGEST_SIZE && levels.length > 0);
}

export const IMPROPER = {
  multiple: "This puzzle has more than one solution.",
  none: "This puzzle has no solution, although no two of its givens clash.",
  invalid: "Two givens of this puzzle clash.",
  timeout: "This puzzle took too long to solve.",
};

/** Reads a puzzle in any format. Rejects, with the reason, unless it has exactly one solution. */
export async function readProperPuzzle(
  text: string,
  signal: AbortSignal,
): Promise<{ puzzle: string; solution: string }> {
  const { count, puzzles } = await call("convert", { text, limit: 1 }, signal);
  const { puzzle, problem = "There is no puzzle in this." } = puzzles[0] ?? {};
  if (puzzle === undefined) throw new Error(problem);
  if (count > 1) throw new Error("This holds more than one puzzle.");
  const solved = await call("solve", { puzzle }, signal);
  if (solved.verdict !== "unique") throw new Error(IMPROPER[solved.verdict]);
  return { puzzle, solution: solved.solution };
}
