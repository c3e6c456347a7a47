// The journal as text: one game a line.

import { call, Unreachable } from "../engine";
import { fromLine, isBoardLine, solves } from "../rules";
import { messageOf } from "../ui/task";
import { type Game, readLine } from "./game";
import type { Library } from "./library";

/** A line need not hold its solution. Rejects with what is wrong with it. */
export async function readGame(text: string): Promise<Game> {
  const line = readLine(text);
  const { puzzle, solution = "" } = line;
  if (isBoardLine(solution) && solves(fromLine(solution), fromLine(puzzle))) {
    return { ...line, solution };
  }
  const solved = await call("solve", { puzzle });
  if (solved.verdict !== "unique") throw new Error("its puzzle does not have exactly one solution");
  return { ...line, solution: solved.solution };
}

export interface Imported {
  added: number;
  known: number;
  problems: { line: number; problem: string }[];
}

export async function importJournal(library: Library, text: string): Promise<Imported> {
  const result: Imported = { added: 0, known: 0, problems: [] };
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    try {
      const { isNews } = await library.keep(await readGame(line.trim()));
      result[isNews ? "added" : "known"]++;
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      result.problems.push({ line: index + 1, problem: messageOf(error) });
    }
  }
  return result;
}

/** The oldest first. */
export async function exportJournal(library: Library): Promise<string> {
  return (await library.games())
    .filter((game) => game.moves.length > 0)
    .sort((a, b) => a.started.localeCompare(b.started))
    .map((game) => JSON.stringify(game) + "\n")
    .join("");
}
