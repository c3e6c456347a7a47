// A game on the screen: what is selected, which mode is on, and what each control does.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Gesture } from "../board/gestures";
import { nameOf } from "../board/symbols";
import type { Action, Game } from "../journal/game";
import { COLOUR_COUNT, isFixed, type State, undosToSafety } from "../journal/state";
import { preferences, symbolsOn } from "../preferences";
import { BLANK, type Cell, cellName, type Digit, range, type Shape, shapeOf } from "../rules";
import { counted } from "../ui/words";
import { erasing, type Mode, writing } from "./edits";
import { Hints } from "./hints";
import { Recorder } from "./recorder";
import { Selection } from "./selection";

export class Session {
  readonly recorder: Recorder;
  readonly state: ReadonlySignal<State>;
  readonly shape: Shape;
  readonly selection = new Selection();
  readonly hints = new Hints({
    state: () => this.state.peek(),
    seesEliminations: () => this.assists.peek().candidates,
    act: (actions) => this.act(...actions),
  });

  readonly chosenMode = signal<Mode>("digit");
  /** The mode of the modifier keys that are down. */
  readonly heldMode = signal<Mode | undefined>(undefined);
  readonly mode = computed(() => this.heldMode.value ?? this.chosenMode.value);
  /** With the digit chosen first: what a tap writes. BLANK is the eraser. */
  readonly inHand = signal<Digit | undefined>(undefined);
  readonly paused = signal(false);
  /** A sentence about the last act, until the next. */
  readonly remark = signal("");
  /** For a screen reader alone. */
  readonly announcement = signal({ text: "" });

  readonly assists = computed(() => preferences.value.assists);
  readonly symbols = computed(() => symbolsOn(this.state.peek().givens));
  readonly isActive = computed(() => this.state.value.outcome === "playing" && !this.paused.value);

  /** A long press adds to the selection that its own press has just replaced. */
  private beforePress: readonly Cell[] = [];

  constructor(game: Game) {
    this.recorder = new Recorder(game);
    this.state = this.recorder.state;
    this.shape = shapeOf(this.state.value.givens);
    this.selectNextEmpty(-1);
  }

  /** Returns how to stop. */
  attach(): () => void {
    const pauseIfHidden = () => {
      if (document.hidden && this.isActive.peek()) this.paused.value = true;
    };
    pauseIfHidden();
    document.addEventListener("visibilitychange", pauseIfHidden);
    let assists = this.assists.peek();
    const stops = [
      this.recorder.attach(),
      this.isActive.subscribe((active) => this.recorder.runClock(active)),
      this.state.subscribe(({ sheet }) => this.hints.review(sheet)),
      // An assist that is on only for a glance has still been seen.
      effect(() => {
        if (assists !== this.assists.value) untracked(() => this.act());
        assists = this.assists.value;
      }),
    ];
    return () => {
      document.removeEventListener("visibilitychange", pauseIfHidden);
      this.hints.dismiss();
      for (const stop of stops) stop();
    };
  }

  /** The journal first learns which assists are on, if that has changed. */
  act(...actions: Action[]): void {
    if (!this.isActive.value) return;
    const on = Object.entries(this.assists.value).flatMap(([name, isOn]) => (isOn ? name : []));
    const isNews = on.join() !== this.state.value.assists.join();
    batch(() => {
      this.remark.value = "";
      this.recorder.record(isNews ? [{ do: "assists", on }, ...actions] : actions);
    });
  }

  write(digit: Digit, mode = this.mode.value): void {
    if (digit > (mode === "colour" ? COLOUR_COUNT : this.shape.size)) return;
    const cells = this.selection.cells.value;
    const edits = writing(this.state.value, cells, digit, mode, this.assists.value);
    if (edits[0]?.do === "place") this.fill(edits[0]);
    else this.act(...edits);
    if (edits.length === 0 && cells.some((cell) => this.grid[cell] === BLANK)) {
      const name = nameOf(digit, this.symbols.value);
      this.remark.value = `No mark: ${name} is already in the same row, column or box.`;
    }
  }

  erase(): void {
    const cells = this.selection.cells.value;
    this.act(...erasing(this.state.value, cells, this.mode.value, this.assists.value));
  }

  /** A key of the pad. A long press writes a note. */
  pressPad(digit: Digit, isLong = false): void {
    if (!preferences.value.digitFirst) this.use(digit, isLong);
    else this.inHand.value = this.inHand.value === digit ? undefined : digit;
  }

  point(cell: Cell, { kind, adding }: Gesture): void {
    const { selection } = this;
    const inHand = preferences.value.digitFirst && !adding ? this.inHand.value : undefined;
    if (kind === "press") {
      this.beforePress = selection.cells.value;
      if (adding) selection.toggle(cell);
      else selection.set([cell]);
    } else if (kind === "drag") {
      selection.add(cell);
    } else if (inHand !== undefined) {
      if (kind !== "double") this.use(inHand, kind === "long");
    } else if (kind === "long") {
      selection.set(this.beforePress);
      selection.toggle(cell);
    } else if (kind === "double" && this.grid[cell] !== BLANK) {
      selection.set(
        range(this.grid.length).filter((other) => this.grid[other] === this.grid[cell]),
        cell,
      );
    }
  }

  reveal(): void {
    this.fill({ do: "reveal", cell: cellName(this.shape, this.selection.cursor.value) });
  }

  rewind(): void {
    const count = undosToSafety(this.state.value, this.assists.value.candidates);
    this.act({ do: "rewind", count });
    this.remark.value = count
      ? `Took back ${counted(count, "move")}. All is well here.`
      : "There is no mistake on the board.";
  }

  toggleGuide(): void {
    const { guided } = this.state.value;
    this.act({ do: "guide", on: !guided });
    if (!guided && this.grid[this.selection.cursor.value] !== BLANK) this.selectNextEmpty();
  }

  togglePause(): void {
    this.paused.value = this.isActive.value;
  }

  get canWrite(): boolean {
    return this.isActive.value && !isFixed(this.state.value, this.selection.cursor.value);
  }

  /** Goes box by box, and round again after the last. */
  selectNextEmpty(after: Cell = this.selection.cursor.value): void {
    const order = this.shape.boxes.flat();
    const next = order.indexOf(after) + 1;
    const onward = [...order.slice(next), ...order.slice(0, next)];
    this.selection.set(onward.filter((cell) => this.grid[cell] === BLANK).slice(0, 1));
  }

  private get grid() {
    return this.state.value.sheet.grid;
  }

  /** By touch, a second go with the same digit takes it out again. */
  private use(digit: Digit, isLong: boolean): void {
    const mode = isLong && this.mode.value === "digit" ? "centre" : this.mode.value;
    const [cell = 0, ...others] = this.selection.cells.value;
    const isAgain = mode === "digit" && others.length === 0 && this.grid[cell] === digit;
    if (digit === BLANK || (isAgain && this.canWrite)) this.erase();
    else this.write(digit, mode);
  }

  private fill(action: Action): void {
    if (!this.canWrite) return;
    batch(() => {
      this.act(action);
      if (this.state.value.guided) this.selectNextEmpty();
    });
  }
}
