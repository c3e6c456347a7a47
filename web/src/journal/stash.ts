// A page that is closing, or going to the background, cannot wait for a transaction. It leaves its
// game in local storage, as a line of the journal, and the next page in sight takes it in.

import { anyVersion, discard, namesStartingWith, onStored, store } from "../storage";
import { divergence, type Game } from "./game";
import { wholeGame } from "./line";

const RECORDS = "game.";

/** A record that is damaged, or from a later version, is left where it is. */
export function stashed(): { name: string; game: Game }[] {
  return namesStartingWith(RECORDS).flatMap((name) => {
    const game = wholeGame(anyVersion(name)); // It has the game's own version.
    return game ? { name, game } : [];
  });
}

const isPartOf = (game: Game, old: Game) =>
  old.id === game.id &&
  old.moves.length <= game.moves.length &&
  divergence(old, game) === undefined;

/** Each has a name of its own, since two tabs may leave two versions of one game. */
export function stash(game: Game): void {
  const name = `${RECORDS}${game.id}.${Date.now()}`;
  if (!store(name, game)) return;
  for (const old of stashed()) {
    if (old.name !== name && isPartOf(game, old.game)) discard(old.name);
  }
}

export const onStashed = (listener: () => void): void => onStored(RECORDS, listener);
