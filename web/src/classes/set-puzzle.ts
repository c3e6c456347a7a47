// A puzzle that a teacher has set must not be given away by another page. This keeps an honest
// student from temptation, and no more: docs/classes.md says what cannot be prevented.

import { Refused } from "../engine/connection";
import { markOf } from "../exercise/marking";
import { locksOf } from "../game/locks";
import { isExercise, type Game } from "../journal/game";
import { library, ready } from "../journal/journal";
import { msg } from "../language";
import { workOf } from "./requests";

const NOT_FOUND = 404;
const PATIENCE_MS = 1500;

/** False once the student has left the class, or the work is deleted. In doubt it is true. */
const isStillSet = (assignment: string): Promise<boolean> =>
  workOf(assignment, AbortSignal.timeout(PATIENCE_MS)).then(
    (work) => work !== undefined,
    (error: unknown) => !(error instanceof Refused && error.status === NOT_FOUND),
  );

/** Work that is no longer set is the player's own. */
export async function asItStands(game: Game): Promise<Game> {
  if (!game.assignment || (await isStillSet(game.assignment))) return game;
  return { ...game, assignment: undefined, locked: undefined };
}

/** The unfinished work on this puzzle in which the player may not look ahead, if there is any. */
export async function lockedWorkOn(puzzle: string, signal: AbortSignal): Promise<Game | undefined> {
  await ready;
  const all = await library.summaries("all");
  for (const { id, assignment, outcome, puzzle: givens } of all) {
    const game =
      assignment && givens === puzzle && outcome === "playing" && (await library.game(id));
    if (!game) continue;
    const isLocked = isExercise(game)
      ? !(await markOf(game, signal)).finished
      : locksOf(game).includes("hints");
    if (isLocked && (await isStillSet(assignment))) return game;
  }
  return undefined;
}

export async function refuseIfLocked(puzzle: string, signal: AbortSignal): Promise<void> {
  if (await lockedWorkOn(puzzle, signal))
    throw new Error(msg("This puzzle is your class work. Finish that first."));
}
