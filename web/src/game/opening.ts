// Where games come from: the generator, a link, or the store.

import { call, readProperPuzzle } from "../engine";
import { beginGame, type Game } from "./journal";
import { storedGames } from "./store";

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
  const proper = await readProperPuzzle(text, signal);
  return played(proper.puzzle) ?? beginGame(proper);
}
