// The puzzle that is being entered, and all that it has been, so that no slip loses what was typed.

import { sizeOf, type Cell } from "../rules";
import { kept } from "../ui/kept";
import { blank, gridOf, isDraft, type Draft } from "./draft";

const FIRST = blank(9);

/** In characters of JSON. A history that outgrew the browser's storage would all be lost. */
const MOST_KEPT = 1_000_000;

/** The latest drafts that there is room for, and at least two. */
function trimmed(drafts: Draft[]): Draft[] {
  let room = MOST_KEPT;
  const tooOld = drafts.findLastIndex((draft) => (room -= JSON.stringify(draft).length) < 0);
  return drafts.slice(Math.max(Math.min(tooOld + 1, drafts.length - 2), 0));
}

const areDrafts = (value: unknown) => Array.isArray(value) && value.every(isDraft);
const areSame = (a: Draft, b: Draft) => JSON.stringify(a) === JSON.stringify(b);
const sizeIn = (draft: Draft) => sizeOf(draft.puzzle);
const isBlank = (draft: Draft) => areSame(draft, blank(sizeIn(draft)));

export type Words = "title" | "author" | "text";

export function keptDrafts() {
  const history = kept<Draft[]>("enter.drafts", [], areDrafts);
  const undone = kept<Draft[]>("enter.undone", [], areDrafts);
  /** The field whose typing made the latest draft. */
  const typing = kept("enter.typing", "");
  const place = kept<Cell>("enter.cursor", 0);
  const draft = history.value.at(-1) ?? FIRST;
  const moveTo = (cell: Cell) => (place.value = Math.max(cell, 0));

  const write = (next: Draft, field = "") => {
    if (areSame(next, draft)) return;
    const goesOn = field !== "" && field === typing.value;
    history.value = trimmed([...(goesOn ? history.value.slice(0, -1) : history.value), next]);
    undone.value = [];
    typing.value = field;
  };
  const travel = (past: Draft[], future: Draft[]) => {
    history.value = past;
    undone.value = future;
    typing.value = "";
    const before = gridOf(draft);
    const first = gridOf(past.at(-1) ?? FIRST).findIndex((digit, cell) => digit !== before[cell]);
    if (first >= 0) moveTo(first);
  };

  // A fresh board of another size is a start. Choosing the old size brings its draft back.
  const previous = history.value.at(-2) ?? FIRST;
  const isStart = isBlank(draft) && sizeIn(previous) !== sizeIn(draft);

  return {
    draft,
    cursor: Math.min(place.value, draft.puzzle.length - 1),
    canUndo: history.value.length > 0 && !isStart,
    canRedo: undone.value.length > 0,
    /** The size of the draft that this fresh board has just put out of sight. */
    sizeSetAside: isStart && !isBlank(previous) ? sizeIn(previous) : undefined,
    moveTo,
    write: (next: Draft) => write(next),
    /** A run of typing in one field is undone as a whole. */
    type: (field: Words, words: string) => write({ ...draft, [field]: words || undefined }, field),
    /** What was last on a board of this size. */
    latestOf: (size: number): Draft =>
      history.value.findLast((each) => sizeIn(each) === size) ?? blank(size),
    undo: () => travel(history.value.slice(0, -1), [...undone.value, draft]),
    redo: () => travel([...history.value, ...undone.value.slice(-1)], undone.value.slice(0, -1)),
  };
}
