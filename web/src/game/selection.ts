import { batch, signal } from "@preact/signals";
import type { Cell } from "../rules";

/** The chosen cells, and the one among them that the keyboard moves from. */
export class Selection {
  readonly cursor = signal<Cell>(0);
  readonly cells = signal<readonly Cell[]>([0]);

  set(cells: readonly Cell[], cursor = cells.at(-1)): void {
    if (cursor === undefined) return;
    batch(() => {
      this.cells.value = cells;
      this.cursor.value = cursor;
    });
  }

  add(cell: Cell): void {
    this.set([...this.cells.value.filter((other) => other !== cell), cell]);
  }

  /** The last cell stays. */
  toggle(cell: Cell): void {
    if (!this.cells.value.includes(cell)) this.add(cell);
    else this.set(this.cells.value.filter((other) => other !== cell));
  }
}
