// The journal, as the coach sees it. The engine keeps nothing, so the page keeps the profiles that
// stand for the older games, and sends only the rest. They can always be rebuilt.

import { callPatiently } from "../engine";
import { library, ready } from "../journal/journal";
import type { Summary } from "../journal/summary";
import type { Assessment } from "./answers";

const KEY = "redgrid.coach";
const GAMES_A_CHECKPOINT = 20;
const CHECKPOINTS_KEPT = 3;
/** The latest games may yet be resumed, which would outdate a checkpoint. */
const UNSETTLED_GAMES = 5;
/** With a profile, a piece of this many characters fits a request. */
const LONGEST_PIECE = 800_000;

interface Checkpoint {
  count: number;
  /** Changes if any of the first `count` games does. */
  mark: string;
  profile?: object;
}

function markOf(games: readonly Summary[]): string {
  let hash = 0x811c9dc5;
  for (const { id, moves, ms } of games) {
    const text = `${id} ${moves} ${ms};`;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x1000193);
  }
  return `${games.length}:${hash}`;
}

function storedCheckpoints(games: readonly Summary[]): Checkpoint[] {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "[]") as Checkpoint[];
    return stored.filter(({ count, mark }) => mark === markOf(games.slice(0, count)));
  } catch {
    return [];
  }
}

function store(checkpoints: readonly Checkpoint[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(checkpoints.slice(-CHECKPOINTS_KEPT)));
  } catch {
    // The next visit only takes longer.
  }
}

export const forgetProfiles = (): void => store([]);

/** At least one. A game that no request could hold is left out. */
async function piecesOf(games: readonly Summary[]): Promise<[string, ...string[]]> {
  const pieces: [string, ...string[]] = [""];
  let room = LONGEST_PIECE;
  for (const game of await Promise.all(games.map(({ id }) => library.game(id)))) {
    const line = game ? `${JSON.stringify(game)}\n` : "";
    const length = JSON.stringify(line).length;
    if (length > LONGEST_PIECE) continue;
    if (length > room) {
      pieces.push("");
      room = LONGEST_PIECE;
    }
    pieces.push(`${pieces.pop() ?? ""}${line}`);
    room -= length;
  }
  return pieces;
}

async function takeIn(
  games: readonly Summary[],
  profile: object | undefined,
  signal: AbortSignal,
): Promise<Assessment> {
  const on = new Date().toISOString();
  const [first, ...rest] = await piecesOf(games);
  let assessment = await callPatiently("coach-assess", { journal: first, profile, on }, signal);
  for (const journal of rest) {
    const request = { journal, profile: assessment.profile, on };
    assessment = await callPatiently("coach-assess", request, signal);
  }
  return assessment;
}

async function continueFrom(
  checkpoints: Checkpoint[],
  games: readonly Summary[],
  signal: AbortSignal,
): Promise<Assessment> {
  let { count, profile }: Checkpoint = checkpoints.at(-1) ?? { count: 0, mark: "" };
  while (count + GAMES_A_CHECKPOINT + UNSETTLED_GAMES <= games.length) {
    ({ profile } = await takeIn(games.slice(count, count + GAMES_A_CHECKPOINT), profile, signal));
    count += GAMES_A_CHECKPOINT;
    checkpoints.push({ count, mark: markOf(games.slice(0, count)), profile });
    store(checkpoints);
  }
  return takeIn(games.slice(count), profile, signal);
}

/** As of today. */
export async function assess(signal: AbortSignal): Promise<Assessment> {
  await ready;
  const games = (await library.summaries("with drills")).filter(({ moves }) => moves > 0).reverse();
  const checkpoints = storedCheckpoints(games);
  if (checkpoints.length === 0) forgetProfiles();
  try {
    return await continueFrom([...checkpoints], games, signal);
  } catch (error) {
    if (signal.aborted || checkpoints.length === 0) throw error;
    return continueFrom([], games, signal); // Another version of the engine made them.
  }
}
