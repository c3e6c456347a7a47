// Asks the engine which of a variant's rules the digits break. The page knows only who are peers.

import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Clash } from "../engine/answers";
import { call } from "../engine/operations";
import type { Sheet } from "../journal/state";
import {
  cellNamed,
  clashingCells,
  fromLine,
  toLine,
  type Cell,
  type Grid,
  type Shape,
} from "../rules";

export interface Clashes {
  cells: readonly Cell[];
  /** The rules that are broken, as clauses. A classic game has none. */
  broken: readonly { cells: readonly Cell[]; text: string }[];
  /** The engine has yet to see the latest digits. */
  isPending: boolean;
}

export class ClashFinder {
  private readonly answer = signal<{ grid: Grid; clashes: Clash[] }>({ grid: [], clashes: [] });

  constructor(
    private readonly shape: Shape,
    private readonly sheet: () => Sheet,
  ) {}

  /** While an answer is on its way, the last one holds wherever its cells are unchanged. */
  readonly found = computed((): Clashes => {
    const [{ shape }, { grid }, { grid: seen, clashes }] = [this, this.sheet(), this.answer.value];
    const broken = clashes
      .map(({ cells, text }) => ({
        cells: cells.flatMap((it) => cellNamed(shape, it) ?? []),
        text,
      }))
      .filter(({ cells }) => cells.every((cell) => grid[cell] === seen[cell]));
    const all = [...clashingCells(grid, shape), ...broken.flatMap(({ cells }) => cells)];
    const isPending = shape.variant !== undefined && toLine(grid) !== toLine(seen);
    return { cells: [...new Set(all)], broken, isPending };
  });

  /** Returns how to stop. */
  attach(isWanted: ReadonlySignal<boolean>): () => void {
    const puzzle = this.shape.variant?.puzzle;
    const line = computed(() => toLine(this.sheet().grid));
    return effect(() => {
      if (puzzle === undefined || !isWanted.value) return;
      const asking = new AbortController();
      const asked = line.value;
      // Making a request takes a millisecond, and the digit is to be drawn first.
      setTimeout(() => {
        call("clashes", { puzzle, grid: asked }, asking.signal).then(
          ({ clashes }) => (this.answer.value = { grid: fromLine(asked), clashes }),
          () => undefined, // The clashes of peers are still shown.
        );
      });
      return () => asking.abort();
    });
  }
}
