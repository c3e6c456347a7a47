// Where games come from: the generator, a link, or the journal. Each is kept before it is shown.

import { lockedWorkOn } from "../classes/set-puzzle";
import type { Entry } from "../engine/answers";
import { call } from "../engine/operations";
import { beginGame, type Deal, type Edit, type Game } from "../journal/game";
import { library, ready, sync } from "../journal/journal";
import { withName } from "../journal/name";
import { changedCells, replay } from "../journal/state";
import { preferences } from "../preferences";
import { address, link } from "../route";
import {
  candidates,
  cellName,
  cellNamed,
  completes,
  fromLine,
  givensOf,
  isVariant,
  withPlaced,
  type Shape,
} from "../rules";
import { attempted, store, stored } from "../storage";
import type { Kind } from "../variants/kinds";
import { loadShape } from "../variants/shape";
import { dailyDeal } from "./daily";
import { asOneAct } from "./edits";

const LAST_PLAYED = "last-played";

/** The puzzle is for whoever else gets the address, and the id for this player. */
export const gameLink = ({ puzzle, id }: Pick<Game, "puzzle" | "id">): string =>
  link("play", { puzzle, game: id });

export function notePlayed(id: string): void {
  store(LAST_PLAYED, { id });
}

/** Without one, the newest unfinished game stands in. */
function lastPlayedId(): string | undefined {
  const { id } = stored(LAST_PLAYED);
  return typeof id === "string" ? id : undefined;
}

export async function startGame(deal: Deal, edits: readonly Edit[] = []): Promise<Game> {
  const met = (await library.summaries()).some(
    (old) => old.puzzle === deal.puzzle && old.moves > 0,
  );
  const game = {
    ...beginGame({ ...deal, repeat: deal.repeat ?? (met || undefined) }),
    moves: edits.map((edit) => ({ ms: 0, ...edit })),
  };
  await library.keep(game);
  return game;
}

export async function generateGame(
  { kind, size, level }: { kind: Kind; size: number; level: string },
  signal: AbortSignal,
): Promise<Game> {
  const rules = kind === "classic" ? undefined : [kind];
  const { puzzles } = await call("generate", { size, level, rules }, signal);
  return startGame({ ...puzzles[0], level });
}

/** The latest game of that day's puzzle, or else a new one. */
export async function dailyGame(day: string, signal: AbortSignal): Promise<Game> {
  const begun = (await library.summaries()).find(({ daily }) => daily === day);
  const game = begun && (await library.game(begun.id));
  return game ?? startGame(await dailyDeal(day, signal));
}

/** The moves that lead to a position from a file or a link. */
function editsTo({ puzzle = "", placed = "", candidates: lists }: Entry, shape: Shape): Edit[] {
  const written = fromLine(placed);
  const grid = withPlaced(puzzle, placed);
  const asNotes = !preferences.value.assists.candidates;
  return grid.flatMap((digit, index): Edit[] => {
    const cell = cellName(shape, index);
    if (written[index]) return [{ do: "place", cell, digit }];
    if (!lists) return [];
    const kept = fromLine(lists[index] ?? "");
    return candidates(grid, index, shape).flatMap((each): Edit[] => {
      if (!kept.includes(each)) return [{ do: "eliminate", cell, digit: each }];
      return asNotes ? [{ do: "note", kind: "centre", cell, digit: each, on: true }] : [];
    });
  });
}

/** Any mistakes are an act of their own, so that going back to before them keeps all the rest. */
function broughtIn(edits: readonly Edit[], shape: Shape, solution = ""): Edit[] {
  const right = fromLine(solution);
  const isMistake = (edit: Edit) => {
    const digit = right[cellNamed(shape, edit.cell) ?? 0];
    if (edit.do === "place") return digit !== undefined && edit.digit !== digit;
    return edit.do === "eliminate" && edit.digit === digit;
  };
  return [edits.filter((edit) => !isMistake(edit)), edits.filter(isMistake)]
    .flatMap(asOneAct)
    .map((edit) => ({ ...edit, by: "link" }));
}

/** Whether it is being played, and its board is just what those edits make. */
function standsAt(game: Game, edits: readonly Edit[]): boolean {
  const now = replay(game);
  const wanted = replay({ ...game, moves: edits.map((edit) => ({ ms: 0, ...edit })) });
  return now.outcome === "playing" && changedCells(now.sheet, wanted.sheet).length === 0;
}

async function latestGameOf(puzzle: string): Promise<Game | undefined> {
  const latest = (await library.summaries()).find((game) => game.puzzle === puzzle);
  return latest && library.game(latest.id);
}

const isPosition = (parameters: URLSearchParams) =>
  parameters.has("placed") || parameters.has("candidates");

/** A rule may be unknown by name, or hide in a setter's words and drawings. Else it must be proper. */
async function dealOf(
  puzzle: string,
  shape: Shape,
  signal: AbortSignal,
): Promise<Deal | undefined> {
  if (!shape.variant?.layout.unknown_rules.length) {
    const solved = await call("solve", { puzzle }, signal);
    if (!solved.warning) {
      return solved.verdict === "unique" ? { puzzle, solution: solved.solution } : undefined;
    }
  }
  const { solution = "" } = JSON.parse(puzzle) as { solution?: string };
  const isWhole = completes(fromLine(solution), givensOf(puzzle));
  return { puzzle, solution: isWhole ? solution : "", unchecked: true };
}

/**
 * A bare puzzle resumes its latest game, and so do its givens while that is being played, unless a
 * hint on them is wanted. Any other position starts a game, unless the latest stands just there.
 * Undefined if the puzzle is improper.
 */
async function openEntry(
  entry: Entry,
  parameters: URLSearchParams,
  signal: AbortSignal,
): Promise<Game | undefined> {
  const { puzzle = "" } = entry;
  const locked = await lockedWorkOn(puzzle, signal);
  if (locked && !locked.search) return locked;
  const shape = await loadShape(puzzle, signal);
  const edits = editsTo(entry, shape);
  const played = await latestGameOf(puzzle);
  const named = (game: Game) => library.keep(withName(game, parameters.get("name") ?? ""));
  const carriesOn = (game: Game) =>
    edits.length > 0 || parameters.has("hint")
      ? standsAt(game, edits)
      : !isPosition(parameters) || replay(game).outcome === "playing";
  if (played && carriesOn(played)) return named(played);
  const needs = parameters.get("needs") ?? undefined;
  const deal = await dealOf(puzzle, shape, signal);
  if (!deal) return undefined;
  return named(await startGame({ ...deal, needs }, broughtIn(edits, shape, deal.solution)));
}

/** As text that `convert` reads. */
export function linkedText(parameters: URLSearchParams): string {
  const { puzzle = "", placed, candidates: lists, rules } = Object.fromEntries(parameters);
  if (!isPosition(parameters) && rules === undefined) return puzzle;
  const variant = isVariant(puzzle) && attempted(() => JSON.parse(puzzle) as object);
  if (variant) return JSON.stringify({ ...variant, placed, candidates: lists });
  const position = [...parameters].filter(([field]) => field !== "name" && field !== "hint");
  return address(link("play", Object.fromEntries(position)));
}

/** The game that an address asks for. Undefined unless its puzzle is one proper puzzle. */
export async function openGame(
  parameters: URLSearchParams,
  signal: AbortSignal,
): Promise<Game | undefined> {
  await ready;
  const day = parameters.get("daily");
  if (day !== null) return dailyGame(day, signal);
  const text = linkedText(parameters);
  const id = parameters.get("game") ?? (text ? undefined : lastPlayedId());
  const find = async () => {
    const asked = id ? await library.game(id) : undefined;
    if (asked && !asked.search) return asked;
    if (text) return latestGameOf(text);
    const unfinished = (await library.summaries()).find((game) => game.outcome === "playing");
    return unfinished && library.game(unfinished.id);
  };
  // What is not on this device may be on the server.
  const known = (await find()) ?? (await sync.fetch().then(find));
  if (known) return known;
  if (!text) return generateGame(preferences.value, signal);

  const {
    count,
    puzzles: [entry],
  } = await call("convert", { text, limit: 1, unknown_rules: true }, signal);
  if (count !== 1 || !entry?.puzzle) return undefined;
  return openEntry(entry, parameters, signal);
}
