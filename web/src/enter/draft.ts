// A puzzle as it is being set, which is Redgrid's JSON but for regions that may be half drawn.

import type { Entry } from "../engine/answers";
import { isBoardLine, isVariant, toLine, withPlaced, type Grid } from "../rules";
import { isObject } from "../storage";
import { isLike } from "../ui/kept";
import { areCorners, type Corners } from "./perspective";
import { isHalfDrawn, standIns } from "./regions";

/** An item of the JSON's `rules`. */
export interface Clue {
  rule: string;
  cells?: string[];
  value?: number;
  digits?: number[];
  /** Of a jigsaw: a symbol for each cell. */
  regions?: string;
  rows?: number;
  columns?: number;
}

export interface Draft extends Pick<Entry, "placed" | "candidates"> {
  /** The givens, as a line. */
  puzzle: string;
  rules?: Clue[];
  title?: string;
  author?: string;
  text?: string;
  solution?: string;
  drawings?: unknown;
  /** The board for which `candidates` were written, once it has changed. */
  noted?: string;
  /** The picture that it was read from, and where the grid is in that. */
  photo?: { id: string; corners: Corners };
  /** The cells that are still to be compared with the picture. */
  doubts?: string[];
}

export const LARGEST_WITH_RULES = 9;

export const hasUsualBoxes = (size: number): boolean => size !== 5 && size !== 7;

export function blank(size: number): Draft {
  const puzzle = ".".repeat(size * size);
  return hasUsualBoxes(size) ? { puzzle } : { puzzle, rules: [{ rule: "no-boxes" }] };
}

/** Reads a puzzle that the engine wrote. */
export function draftOf(line: string): Draft {
  if (!isVariant(line)) return { puzzle: line };
  const { puzzle, rules, title, author, text, solution, drawings } = JSON.parse(line) as Draft;
  return { puzzle, rules, title, author, text, solution, drawings };
}

/** As the engine's operations take it: a line of digits, unless there is more to say. */
export function lineOf(draft: Draft): string {
  const { puzzle, rules = [], title, author, text, solution, drawings } = draft;
  if (rules.length === 0 && ![title, author, text, drawings].some(Boolean)) return puzzle;
  const notes = Object.entries({ title, author, text, solution, drawings });
  return JSON.stringify({
    format: "redgrid",
    version: 2,
    puzzle,
    rules: isHalfDrawn(rules) ? standIns(rules) : rules,
    ...Object.fromEntries(notes.filter(([, note]) => note)),
  });
}

/** A classic puzzle that has only been given a name stays a line of digits. */
export function puzzleOf(draft: Draft): string {
  const nameless = lineOf({ ...draft, title: undefined });
  return isVariant(nameless) ? lineOf(draft) : nameless;
}

export const gridOf = ({ puzzle, placed }: Draft): Grid => withPlaced(puzzle, placed);

type Change = Pick<Partial<Draft>, "puzzle" | "rules" | "placed" | "doubts">;

/** A stated solution belongs to the puzzle as it came, so it does not outlast a change to that. */
export function changed(draft: Draft, change: Change): Draft {
  const next = { ...draft, ...change };
  const isSamePuzzle = next.puzzle === draft.puzzle && next.rules === draft.rules;
  return {
    ...next,
    rules: next.rules?.length ? next.rules : undefined,
    solution: isSamePuzzle ? draft.solution : undefined,
    noted: draft.candidates && (draft.noted ?? toLine(gridOf(draft))),
  };
}

function isClue(value: unknown): boolean {
  const model = { rule: "", cells: [""], value: 0, digits: [0], regions: "" };
  return isObject(value) && "rule" in value && isLike({ ...model, ...value }, model);
}

/** For what comes back from storage. */
export function isDraft(value: unknown): boolean {
  const notes = { title: "", author: "", text: "", solution: "" };
  const progress = { placed: "", candidates: [""], noted: "", doubts: [""], photo: { id: "" } };
  const model = { puzzle: "", rules: [], ...progress, ...notes };
  if (!isObject(value) || !isLike({ ...model, ...value }, model)) return false;
  const { puzzle = "", rules = [], photo } = value as Partial<Draft>;
  if (photo && !areCorners(photo.corners)) return false;
  return isBoardLine(puzzle, rules.length > 0) && rules.every(isClue);
}
