// Where games come from: the generator, a link, or the store.

import { call } from "../engine";
import { beginGame, type Game } from "./journal";
import { storedGames } from "./store";

const IMPROPER = {
  multiple: "This puzzle has more than one solution, so it cannot be played.",
  none: "This puzzle has no solution, although no two of its givens clash.",
  invalid: "Two givens of this puzzle clash.",
  timeout: "This puzzle took too long to solve.",
};

export async function generateGame(
  size: number,
  level: string,
  signal: AbortSignal,
): Promise<Game> {
  const { puzzles } = await call("generate", { size, level }, signal);
  return beginGame({ ...puzzles[0], level });
}

/** The player's latest game of this puzzle, or else a new one. */
export async function openPuzzle(text: string, signal: AbortSignal): Promise<Game> {
  const played = (line: string) => storedGames().find((game) => game.puzzle === line);
  const known = played(text);
  if (known) return known;
  const { puzzle } = await call("trace", { puzzle: text, max_nodes: 1, limit: 0 }, signal);
  const solved = await call("solve", { puzzle }, signal);
  if (solved.verdict !== "unique") throw new Error(IMPROPER[solved.verdict]);
  return played(puzzle) ?? beginGame({ puzzle, solution: solved.solution });
}
