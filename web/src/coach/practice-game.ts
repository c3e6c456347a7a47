// Games that the coach cuts to fit the player, so that a technique is needed early.

import type { Profile } from "../engine/answers";
import { call } from "../engine/operations";
import { startGame } from "../game/opening";
import type { Deal, Game } from "../journal/game";
import { assess } from "./assess";

/** Without a technique, the puzzle is the one that the coach has planned. */
export async function gameFor(
  profile: Profile,
  technique: string | undefined,
  signal: AbortSignal,
  purpose?: Deal["purpose"],
): Promise<Game> {
  const request = { profile, technique, on: new Date().toISOString() };
  const { puzzle, solution, level, technique: planned } = await call("coach-next", request, signal);
  signal.throwIfAborted();
  return startGame({ puzzle, solution, level, needs: planned, purpose });
}

/** For a page that has not assessed the player yet. */
export const practiceGame = async (
  technique: string,
  signal: AbortSignal,
  purpose?: Deal["purpose"],
) => gameFor((await assess(signal)).profile, technique, signal, purpose);
