// A hint is fetched whole, and given away a stage at a time.

import { signal } from "@preact/signals";
import type { Advice, Step } from "../engine/answers";
import { call } from "../engine/operations";
import { after, progressOf } from "../help/progress";
import type { Action, Edit } from "../journal/game";
import type { Sheet, State } from "../journal/state";
import {
  type Candidate,
  candidateNamed,
  cellName,
  has,
  type Position,
  setOf,
  shapeOf,
  toLine,
} from "../rules";
import { messageOf } from "../ui/task";
import { asOneAct } from "./edits";

export type Hint =
  | { is: "asked" }
  | { is: "failed"; why: string }
  | { is: "shown"; advice: Advice; stage: number; position: Position };

interface Player {
  state: () => State;
  seesEliminations: () => boolean;
  act: (actions: Action[]) => void;
}

/** Whether the player has struck out all that the step does, or left it out of their centre marks. */
function isDone({ place, eliminate }: Step, sheet: Sheet, seesEliminations: boolean): boolean {
  const isGone = (name: string) => {
    const { cell, digit } = candidateNamed(shapeOf(sheet.grid), name);
    const noted = seesEliminations ? 0 : sheet.centre[cell];
    return has(sheet.eliminated[cell], digit) || (!!noted && !has(noted, digit));
  };
  return place.length === 0 && eliminate.every(isGone);
}

export class Hints {
  readonly current = signal<Hint | undefined>(undefined);
  private asking?: AbortController;
  private askedAt?: Sheet;

  constructor(private readonly player: Player) {}

  /** Asks for a hint, or shows more of the one that is open. */
  next(): void {
    const hint = this.current.peek();
    if (!hint || hint.is === "failed") void this.ask();
    else if (hint.is === "shown" && hint.stage < hint.advice.stages.length) {
      this.show({ ...hint, stage: hint.stage + 1 });
    }
  }

  dismiss(): void {
    this.asking?.abort();
    this.current.value = undefined;
  }

  /** Does what the last stage says. If that leaves nothing to see, it goes on to the next hint. */
  apply(): void {
    const hint = this.current.peek();
    if (hint?.is !== "shown") return;
    const { sheet } = this.player.state();
    const shape = shapeOf(sheet.grid);
    const { kind, mistakes = [], steps: [step] = [] } = hint.advice;
    const read = (names: string[] = []) => names.map((name) => candidateNamed(shape, name));
    const edit =
      (act: "place" | "eliminate") =>
      ({ cell, digit }: Candidate): Edit => ({ do: act, cell: cellName(shape, cell), digit });
    const left = read(step?.eliminate).filter(
      ({ cell, digit }) => !has(sheet.eliminated[cell], digit),
    );
    const edits = [
      ...read(step?.place).map(edit("place")),
      ...left.map(edit("eliminate")),
      ...mistakes.map(({ cell, digit }): Edit =>
        kind === "wrong-digit" ? { do: "erase", cell } : { do: "restore", cell, digit },
      ),
    ];
    const isNoted = left.some(
      ({ cell, digit }) => has(sheet.centre[cell], digit) || has(sheet.corner[cell], digit),
    );
    this.dismiss();
    this.player.act(asOneAct(edits).map((each) => ({ ...each, by: "hint" })));
    if (step?.place.length === 0 && !isNoted && !this.player.seesEliminations()) this.next();
  }

  /** Closes a hint that the board has moved past. */
  review(sheet: Sheet): void {
    const [hint, before] = [this.current.peek(), this.askedAt];
    if (!hint || !before) return;
    const step = hint.is === "shown" ? hint.advice.steps?.[0] : undefined;
    const isStale =
      toLine(sheet.grid) !== toLine(before.grid) ||
      before.eliminated.some((digits, cell) => digits & ~(sheet.eliminated[cell] ?? 0));
    if (isStale || (step && isDone(step, sheet, this.player.seesEliminations()))) this.dismiss();
  }

  private show(hint: Hint & { is: "shown" }): void {
    this.current.value = hint;
    this.player.act([{ do: "hint", stage: hint.stage, technique: hint.advice.technique }]);
  }

  private async ask(): Promise<void> {
    const { signal } = (this.asking = new AbortController());
    const { givens, solution, sheet } = this.player.state();
    const sees = this.player.seesEliminations();
    this.askedAt = sheet;
    this.current.value = { is: "asked" };

    // A wrong elimination that the player cannot see is not held against them.
    const eliminated = sheet.eliminated.map((digits, cell) =>
      sees ? digits : digits & ~setOf(solution.slice(cell, cell + 1)),
    );
    try {
      for (let position: Position = { grid: sheet.grid, eliminated }; ;) {
        const request = { puzzle: toLine(givens), ...progressOf(givens, position) };
        const advice = await call("hint", request, signal);
        signal.throwIfAborted();
        if (advice.verdict === "timeout") throw new Error("no hint was found in time.");
        const step = advice.steps?.[0];
        if (!step || !isDone(step, sheet, sees)) {
          this.show({ is: "shown", advice, stage: 1, position });
          return;
        }
        position = after(position, { eliminated: step.eliminate });
      }
    } catch (error) {
      if (!signal.aborted) this.current.value = { is: "failed", why: messageOf(error) };
    }
  }
}
