// Games are kept in the browser, each as a journal line under a key of its own.

import type { Game } from "./journal";

const PREFIX = "redgrid.game.";
const LAST_PLAYED = "redgrid.last-played";

const isLine = (line: unknown): line is string =>
  typeof line === "string" && line !== "" && Number.isInteger(Math.sqrt(line.length));

/** Undefined for what is damaged or from another version. Such a record is never overwritten. */
function decode(text: string | null): Game | undefined {
  try {
    const game = JSON.parse(text ?? "") as Partial<Record<keyof Game, unknown>>;
    const isWhole =
      game.version === 1 &&
      typeof game.id === "string" &&
      typeof game.started === "string" &&
      isLine(game.puzzle) &&
      isLine(game.solution) &&
      game.puzzle.length === game.solution.length &&
      typeof game.ms === "number" &&
      Array.isArray(game.moves) &&
      game.moves.every((move) => move instanceof Object);
    return isWhole ? (game as Game) : undefined;
  } catch {
    return undefined;
  }
}

/** The one played last, then the others from the newest. */
export function storedGames(): Game[] {
  try {
    const last = localStorage.getItem(LAST_PLAYED);
    const isLast = (game: Game) => Number(game.id === last);
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => decode(localStorage.getItem(key)) ?? [])
      .sort((a, b) => isLast(b) - isLast(a) || b.started.localeCompare(a.started));
  } catch {
    return [];
  }
}

/** False if the browser's storage is full or switched off. */
export function store(game: Game): boolean {
  try {
    localStorage.setItem(PREFIX + game.id, JSON.stringify(game));
    localStorage.setItem(LAST_PLAYED, game.id);
    return true;
  } catch {
    return false;
  }
}

export function storedGame(id: string): Game | undefined {
  try {
    return decode(localStorage.getItem(PREFIX + id));
  } catch {
    return undefined;
  }
}
