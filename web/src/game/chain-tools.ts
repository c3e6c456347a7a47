// The tools for hard puzzles: a pen that colours and links candidates, and a filter.

import { computed, signal } from "@preact/signals";
import type { Edit } from "../journal/game";
import type { Sheet } from "../journal/state";
import { isSameCandidate, strokeBetween, type Ink, type Stroke } from "../journal/strokes";
import { preferences } from "../preferences";
import {
  BLANK,
  candidatesIn,
  cellName,
  has,
  shapeOf,
  type Candidate,
  type Cell,
  type Digit,
} from "../rules";
import { kept } from "../ui/kept";
import { asOneAct, type Aids } from "./edits";

/** A digit, "pairs" for the cells with two candidates, or "" for no filter. */
export type Filter = `${Digit}` | "pairs" | "";

function moveFor(sheet: Sheet, from: Candidate, to: Candidate, ink?: Ink): Edit {
  const name = ({ cell }: Candidate) => cellName(shapeOf(sheet.grid), cell);
  const start = { cell: name(from), digit: from.digit };
  if (typeof ink === "number") return { do: "paint", ...start, colour: ink };
  if (isSameCandidate(from, to)) return { do: "paint", ...start, colour: 0 };
  return { do: "link", ...start, to_cell: name(to), to_digit: to.digit, kind: ink };
}

export class ChainTools {
  private readonly chosenInk = signal<Ink | undefined>(undefined);
  private readonly lastEnd = signal<Candidate | undefined>(undefined);
  private readonly chosenFilter;

  readonly isOn = computed(() => preferences.value.chainTools);
  /** While there is some, digits draw in it and are not written. */
  readonly ink = computed(() => (this.isOn.value ? this.chosenInk.value : undefined));
  /** Where the next link starts. */
  readonly anchor = computed(() => {
    const end = this.lastEnd.value;
    return typeof this.ink.value === "string" && end && this.stands(end) ? end : undefined;
  });
  /** A stroke is only hidden when its candidate goes, so it is there again if that comes back. */
  readonly strokes = computed(() =>
    this.sheet().strokes.filter(({ from, to }) => this.stands(from) && this.stands(to)),
  );

  constructor(
    gameId: string,
    private readonly sheet: () => Sheet,
    private readonly aids: () => Aids,
  ) {
    this.chosenFilter = kept<Filter>(`filter.${gameId}`, "");
  }

  get filter(): Filter {
    return this.isOn.value ? this.chosenFilter.value : "";
  }

  set filter(filter: Filter) {
    this.chosenFilter.value = filter;
  }

  /** From one kind of link to the other, a chain goes on. */
  take(ink?: Ink): void {
    this.chosenInk.value = ink;
    if (typeof ink !== "string") this.lastEnd.value = undefined;
  }

  /** Ends the chain, or else puts the pen down. */
  letGo(): void {
    if (this.anchor.value) this.lastEnd.value = undefined;
    else this.take();
  }

  /** The same stroke again rubs it out. Undefined if none of the cells has that candidate. */
  draw(cells: readonly Cell[], digit: Digit): Edit[] | undefined {
    const [sheet, ink, from] = [this.sheet(), this.ink.value, this.anchor.value];
    const targets = cells.map((cell) => ({ cell, digit })).filter((each) => this.stands(each));
    const to = targets.at(-1);
    if (!to) return undefined;
    const isInked = (a: Candidate, b = a) => strokeBetween(sheet.strokes, a, b)?.ink === ink;
    if (typeof ink === "number") {
      const colour = targets.every((each) => isInked(each)) ? undefined : ink;
      const changing = targets.filter((each) => !colour || !isInked(each));
      return asOneAct(changing.map((each) => moveFor(sheet, each, each, colour)));
    }
    const isAgain = from && isSameCandidate(from, to);
    this.lastEnd.value = isAgain ? undefined : to;
    return from && !isAgain ? [moveFor(sheet, from, to, isInked(from, to) ? undefined : ink)] : [];
  }

  /** Whatever touches these cells, or else all. */
  rubOut(cells?: readonly Cell[]): Edit[] {
    const sheet = this.sheet();
    const touches = ({ from, to }: Stroke) =>
      !cells || cells.includes(from.cell) || cells.includes(to.cell);
    this.lastEnd.value = undefined;
    return asOneAct(sheet.strokes.filter(touches).map(({ from, to }) => moveFor(sheet, from, to)));
  }

  /** Whether it is among its cell's marks. A cell without centre marks may be any of its digits. */
  private stands({ cell, digit }: Candidate): boolean {
    const [sheet, { candidates: isAutomatic, tidy }] = [this.sheet(), this.aids()];
    if (sheet.grid[cell] !== BLANK || has(sheet.eliminated[cell], digit)) return false;
    if ((isAutomatic || tidy) && !candidatesIn(sheet, cell).includes(digit)) return false;
    const centre = sheet.centre[cell];
    return isAutomatic || !centre || has(centre, digit) || has(sheet.corner[cell], digit);
  }
}
