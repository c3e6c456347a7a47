// A hint is fetched whole, and given away a stage at a time.

import { computed, signal } from "@preact/signals";
import type { Action } from "../journal/game";
import type { Sheet } from "../journal/state";
import { plural } from "../language";
import { toLine } from "../rules";
import { messageOf } from "../ui/task";
import { drawingOf, remedyOf, toldBy, type Shown } from "./hint-stages";
import { following } from "./edits";
import { answerTo, isDone, type Asker, type Question } from "./questions";

/** How much of a hint the player has seen. One about a mistake has no technique. */
export interface Told {
  stage: number;
  technique?: string;
  question?: Question;
}

export type Hint =
  { is: "asked"; again?: Told } | { is: "failed"; why: string } | ({ is: "shown" } & Shown);

interface Player {
  asker: () => Asker;
  record: (actions: Action[]) => void;
  say: (text: string) => void;
}

export class Hints {
  readonly current = signal<Hint | undefined>(undefined);
  readonly drawing = computed(() => {
    const hint = this.current.value;
    return hint?.is === "shown" ? drawingOf(hint) : undefined;
  });
  private asking?: AbortController;
  private askedAt?: Sheet;

  constructor(private readonly player: Player) {}

  /** Asks for a hint, or shows more of the one that is open. */
  next(): void {
    const hint = this.current.peek();
    if (!hint || hint.is === "failed") this.ask({});
    else if (hint.is === "shown" && hint.stage < hint.advice.stages.length) {
      this.show({ ...hint, stage: hint.stage + 1 });
    }
  }

  /** The journal has counted the stage before already. */
  back(): void {
    const hint = this.current.peek();
    if (hint?.is === "shown") this.current.value = { ...hint, stage: Math.max(hint.stage - 1, 1) };
  }

  ask(question: Question): void {
    void this.fetch(question);
  }

  /** Shows a hint that was left open. The journal has counted it already. */
  reopen(told: Told): void {
    void this.fetch(told.question ?? {}, told);
  }

  /** Has an open hint put into words again. */
  reword(): void {
    const { told } = this;
    if (told) this.reopen(told);
  }

  get told(): Told | undefined {
    const hint = this.current.value;
    if (hint?.is !== "shown") return hint?.is === "asked" ? hint.again : undefined;
    return { stage: hint.stage, technique: hint.advice.technique, question: hint.question };
  }

  dismiss(): void {
    this.asking?.abort();
    this.current.value = undefined;
  }

  /** Does what the last stage says. */
  apply(): void {
    const hint = this.current.peek();
    if (hint?.is !== "shown") return;
    const { state, seesEliminations } = this.player.asker();
    const edits = following(
      remedyOf(hint, state.sheet.grid),
      hint.position,
      state.sheet,
      seesEliminations,
    );
    this.dismiss();
    this.player.record(edits);
    if (edits.some((edit) => edit.do === "note")) {
      const removed = edits.filter((edit) => edit.do === "eliminate");
      this.player.say(
        plural(
          "Removed {count} candidate, and marked what is left.",
          "Removed {count} candidates, and marked what is left.",
          removed.length,
        ),
      );
    }
  }

  /** Closes a hint that the board has moved past. */
  review(sheet: Sheet): void {
    const [hint, before] = [this.current.peek(), this.askedAt];
    if (!hint || !before || sheet === before) return;
    const step = hint.is === "shown" ? remedyOf(hint).steps?.[0] : undefined;
    const isStale =
      toLine(sheet.grid) !== toLine(before.grid) ||
      before.eliminated.some((digits, cell) => digits & ~(sheet.eliminated[cell] ?? 0));
    if (isStale || (step && isDone(step, this.player.asker()))) this.dismiss();
  }

  private show(hint: Hint & { is: "shown" }): void {
    const { advice, stage, question } = hint;
    this.current.value = hint;
    // Only a first stage counts as a hint, and to ask for more of one is not to take another.
    const counted = Math.min(stage + Number(question.goesOn ?? false), 3);
    this.player.record([
      { do: "hint", stage: counted, technique: advice.technique, told: toldBy(hint) },
    ]);
  }

  private async fetch(question: Question, again?: Told): Promise<void> {
    this.asking?.abort();
    const { signal } = (this.asking = new AbortController());
    const asker = this.player.asker();
    this.askedAt = asker.state.sheet;
    this.current.value = { is: "asked", again };
    try {
      const answer = await answerTo(question, asker, signal);
      signal.throwIfAborted();
      const { technique, stages } = answer.advice;
      const first = question.instance !== undefined && technique ? stages.length : 1;
      const stage = Math.min(again?.stage ?? first, stages.length);
      const hint = { is: "shown", ...answer, question, stage } as const;
      if (!again) this.show(hint);
      else this.current.value = again.technique === technique ? hint : undefined;
    } catch (error) {
      if (!signal.aborted) this.current.value = { is: "failed", why: messageOf(error) };
    }
  }
}
