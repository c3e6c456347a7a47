// The journal, as the coach sees it. The engine keeps nothing, so the page keeps the profiles that
// stand for the older games, and sends only the rest. They can always be rebuilt.

import type { Assessment, Profile } from "../engine/answers";
import { call } from "../engine/operations";
import { library, ready } from "../journal/journal";
import type { Summary } from "../journal/summary";
import { range } from "../rules";
import { discard, isObject, store, stored } from "../storage";

const RECORD = "coach";
const GAMES_A_CHECKPOINT = 20;
const CHECKPOINTS_KEPT = 3;
/** The latest games may yet be resumed, which would outdate a checkpoint. */
const UNSETTLED_GAMES = 5;
/** In characters. A longer game goes alone. */
const LONGEST_PIECE = 800_000;
/** With a profile, this many characters fit a request. */
const LONGEST_GAME = 6_000_000;
/** The engine gets through these well within a request's time. */
const MOST_GAMES_A_PIECE = 250;

interface Checkpoint {
  count: number;
  /** Changes if any of the first `count` games does. */
  mark: string;
  profile: Profile;
}

function hashOf(games: readonly Summary[]): string {
  let hash = 0x811c9dc5;
  for (const { id, moves, ms } of games) {
    const text = `${id} ${moves} ${ms};`;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x1000193);
  }
  return `${games.length}:${hash}`;
}

/** Those that still stand for the first of these games. */
function storedCheckpoints(games: readonly Summary[]): Checkpoint[] {
  const { checkpoints } = stored(RECORD);
  const holds = (each: unknown): each is Checkpoint =>
    isObject(each) &&
    isObject(each.profile) &&
    typeof each.count === "number" &&
    each.mark === hashOf(games.slice(0, each.count));
  return Array.isArray(checkpoints) ? checkpoints.filter(holds) : [];
}

export const forgetProfiles = (): void => discard(RECORD);

/** A game that no request could hold is left out. */
async function* piecesOf(games: readonly Summary[]): AsyncGenerator<string> {
  let piece = { text: "", games: 0, length: 0 };
  for await (const game of library.each(games.map(({ id }) => id))) {
    const line = `${JSON.stringify(game)}\n`;
    const { length } = JSON.stringify(line);
    if (length > LONGEST_GAME) continue;
    const isFull = piece.length + length > LONGEST_PIECE || piece.games === MOST_GAMES_A_PIECE;
    if (isFull && piece.text) {
      yield piece.text;
      piece = { text: "", games: 0, length: 0 };
    }
    piece = { text: piece.text + line, games: piece.games + 1, length: piece.length + length };
  }
  if (piece.text) yield piece.text;
}

async function takeIn(
  games: readonly Summary[],
  first: Profile | undefined,
  signal: AbortSignal,
): Promise<Assessment> {
  const on = new Date().toISOString();
  let assessment: Assessment | undefined;
  for await (const journal of piecesOf(games)) {
    const profile = assessment?.profile ?? first;
    assessment = await call("coach-assess", { journal, profile, on }, signal);
  }
  return assessment ?? call("coach-assess", { profile: first, on }, signal);
}

async function continueFrom(
  checkpoints: Checkpoint[],
  games: readonly Summary[],
  signal: AbortSignal,
): Promise<Assessment> {
  let { count, profile }: Partial<Checkpoint> & { count: number } = checkpoints.at(-1) ?? {
    count: 0,
  };
  const settled = range(Math.floor((games.length - UNSETTLED_GAMES) / GAMES_A_CHECKPOINT));
  const due = settled.slice(-CHECKPOINTS_KEPT).map((index) => (index + 1) * GAMES_A_CHECKPOINT);
  for (const next of due.filter((each) => each > count)) {
    ({ profile } = await takeIn(games.slice(count, next), profile, signal));
    count = next;
    checkpoints.push({ count, mark: hashOf(games.slice(0, count)), profile });
    store(RECORD, { checkpoints: checkpoints.slice(-CHECKPOINTS_KEPT) });
  }
  return takeIn(games.slice(count), profile, signal);
}

/** As of today. */
export async function assess(signal: AbortSignal): Promise<Assessment> {
  await ready;
  const games = (await library.summaries("with drills")).filter(({ moves }) => moves > 0).reverse();
  const checkpoints = storedCheckpoints(games);
  if (checkpoints.length === 0) store(RECORD, { checkpoints });
  try {
    return await continueFrom([...checkpoints], games, signal);
  } catch (error) {
    if (signal.aborted || checkpoints.length === 0) throw error;
    return continueFrom([], games, signal); // Another version of the engine made them.
  }
}
