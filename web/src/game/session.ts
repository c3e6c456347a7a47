// A game on the screen: what is selected, which mode is on, and what each control does.

import { batch, computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import type { Gesture } from "../board/input";
import { nameOf } from "../board/symbols";
import type { Action, Game } from "../journal/game";
import { changedCells, COLOUR_COUNT, isFixed, undosToSafety, type State } from "../journal/state";
import { MOST_STROKES } from "../journal/strokes";
import { msg, plural } from "../language";
import { preferences, shunnedTechniques, symbolsOn } from "../preferences";
import { BLANK, cellName, range, type Cell, type Digit, type Shape } from "../rules";
import { isVisible } from "../visibility";
import { assistChanges, recordAssists } from "./assists";
import { UNCHECKED } from "./commentary";
import { erasing, writing, type Mode } from "./edits";
import { Hints } from "./hints";
import { leaveOpen, leftOpenIn } from "./left-open";
import { allowedOf, locksOf, type Lock } from "./locks";
import type { Asker } from "./questions";
import { Recorder } from "./recorder";
import { ClashFinder } from "./clashes";
import { Selection } from "./selection";
import { ChainTools } from "./chain-tools";

export class Session {
  readonly recorder: Recorder;
  readonly state: ReadonlySignal<State>;
  readonly clashFinder: ClashFinder;
  readonly chainTools: ChainTools;
  /** Redgrid does not know all the rules, so it neither helps nor judges. */
  readonly isUnchecked: boolean;
  readonly locks: readonly Lock[];
  readonly selection = new Selection();
  readonly hints = new Hints({
    asker: () => this.asker,
    record: (actions) => this.record(actions),
    say: (text) => (this.remark.value = text),
  });

  readonly chosenMode = signal<Mode>("digit");
  /** The mode of the modifier keys that are down. */
  readonly heldMode = signal<Mode | undefined>(undefined);
  readonly mode = computed(
    () => this.heldMode.value ?? (this.chainTools.ink.value ? "centre" : this.chosenMode.value),
  );
  /** Digits go to the pen of the chain tools, in place of the chosen mode. */
  readonly isDrawing = computed(() => !this.heldMode.value && !!this.chainTools.ink.value);
  /** With the digit chosen first: what a tap writes. BLANK is the eraser. */
  readonly inHand = signal<Digit | undefined>(undefined);
  readonly paused = signal(false);
  /** A sentence about the last act, until the next. */
  readonly remark = signal("");
  /** For a screen reader alone. */
  readonly announcement = signal({ text: "" });

  readonly assists = computed(() =>
    allowedOf(preferences.value.assists, this.isUnchecked ? ["assists"] : this.locks),
  );
  readonly symbols = computed(() => symbolsOn(this.state.peek().givens, this.shape));
  readonly isActive = computed(() => this.state.value.outcome === "playing" && !this.paused.value);
  readonly showsClashes = computed(() => this.state.value.checked || this.assists.value.clashes);

  /** A long press adds to the selection that its own press has just replaced. */
  private beforePress: readonly Cell[] = [];

  constructor(
    game: Game,
    readonly shape: Shape,
  ) {
    this.isUnchecked = game.unchecked === true;
    this.locks = locksOf(game);
    this.recorder = new Recorder(game, shape);
    this.state = this.recorder.state;
    const sheet = () => this.state.value.sheet;
    this.clashFinder = new ClashFinder(shape, sheet);
    this.chainTools = new ChainTools(game.id, sheet, () => this.assists.value);
    this.selectNextEmpty(-1);
    const { paused, hint } = leftOpenIn(game);
    this.paused.value = paused;
    if (hint) this.hints.reopen(hint);
  }

  /** Returns how to stop. */
  attach(): () => void {
    const { recorder, hints, paused } = this;
    const isTimed = computed(() => this.isActive.value && !recorder.isElsewhere.value);
    const stops = [
      isVisible.subscribe((visible) => {
        if (!visible && this.isActive.peek()) paused.value = true;
      }),
      recorder.attach(),
      this.clashFinder.attach(this.showsClashes),
      this.symbols.subscribe(() => hints.reword()),
      recordAssists(recorder, this.assists),
      isTimed.subscribe((running) => recorder.runClock(running)),
      this.state.subscribe(({ sheet }) => hints.review(sheet)),
      // A page is hidden as it reloads. The pause that comes of that is not one to come back to.
      effect(() => {
        if (isVisible.value)
          leaveOpen(recorder.game.value, { paused: paused.value, hint: hints.told });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      hints.dismiss();
    };
  }

  act(...actions: Action[]): void {
    if (this.isActive.value) this.record(actions);
  }

  choose(mode: Mode): void {
    this.chosenMode.value = mode;
    this.chainTools.take();
  }

  /** In the chosen mode or with the pen, unless another mode is named. */
  write(digit: Digit, named?: Mode): void {
    if (!named && this.chainTools.ink.value) {
      this.draw(digit);
      return;
    }
    const mode = named ?? this.chosenMode.value;
    if (digit > (mode === "colour" ? COLOUR_COUNT : this.shape.size)) return;
    const cells = this.selection.cells.value;
    const edits = writing(this.state.value, cells, digit, mode, this.assists.value);
    if (edits[0]?.do === "place") this.fill(edits[0]);
    else this.act(...edits);
    if (edits.length === 0 && cells.some((cell) => this.grid[cell] === BLANK)) {
      const name = nameOf(digit, this.symbols.value);
      this.remark.value = this.shape.variant
        ? msg("No mark: {digit} is already in a cell that must differ.", { digit: name })
        : msg("No mark: {digit} is already in the same row, column or box.", { digit: name });
    }
  }

  erase(): void {
    const cells = this.selection.cells.value;
    if (this.isDrawing.value) this.act(...this.chainTools.rubOut(cells));
    else this.act(...erasing(this.state.value, cells, this.mode.value, this.assists.value));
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

  hint(): void {
    if (this.isUnchecked) this.remark.value = UNCHECKED;
    else if (this.locks.includes("hints"))
      this.remark.value = msg("Your teacher has locked hints here.");
    else this.hints.next();
  }

  reveal(): void {
    this.fill({ do: "reveal", cell: cellName(this.shape, this.selection.cursor.value) });
  }

  step(way: "undo" | "redo"): void {
    const before = this.state.value.sheet;
    batch(() => {
      this.act({ do: way });
      this.selection.bringTo(changedCells(before, this.state.value.sheet));
    });
  }

  /** The cursor goes to where the mistake was. */
  rewind(): void {
    const count = undosToSafety(this.state.value, this.assists.value.candidates);
    this.consult({ do: "rewind", count });
    const { sheet, future } = this.state.value;
    if (count > 0 && future) this.selection.bringTo(changedCells(sheet, future.top));
    this.remark.value = count
      ? plural(
          "Took back {count} move. All is well here.",
          "Took back {count} moves. All is well here.",
          count,
        )
      : msg("There is no mistake on the board.");
  }

  check(): void {
    this.consult({ do: "check" });
  }

  toggleGuide(): void {
    const { guided } = this.state.value;
    this.consult({ do: "guide", on: !guided });
    if (!guided && this.grid[this.selection.cursor.value] !== BLANK) this.selectNextEmpty();
  }

  togglePause(): void {
    this.paused.value = this.isActive.value;
  }

  get asker(): Asker {
    return untracked(() => ({
      state: this.state.value,
      seesEliminations: this.assists.value.candidates,
      symbols: this.symbols.value,
      shunned: shunnedTechniques(),
    }));
  }

  get canWrite(): boolean {
    return this.isActive.value && !isFixed(this.state.value, this.selection.cursor.value);
  }

  /** Goes box by box, and round again after the last. */
  selectNextEmpty(after: Cell = this.selection.cursor.value): void {
    const { boxes, rows } = this.shape;
    const order = (boxes.length > 0 ? boxes : rows).flat();
    const next = order.indexOf(after) + 1;
    const onward = [...order.slice(next), ...order.slice(0, next)];
    this.selection.set(onward.filter((cell) => this.grid[cell] === BLANK).slice(0, 1));
  }

  private get grid() {
    return this.state.value.sheet.grid;
  }

  /** Even in a pause. The journal first learns which assists are on, if that has changed. */
  private record(actions: readonly Action[]): void {
    batch(() => {
      this.remark.value = "";
      this.recorder.isElsewhere.value = false;
      this.recorder.record([...assistChanges(this.assists.value, this.state.value), ...actions]);
    });
  }

  /** The answer is written where an open hint is, so that has to go. */
  private consult(action: Action): void {
    this.hints.dismiss();
    this.act(action);
  }

  /** By touch, a second go with the same digit takes it out again. */
  private use(digit: Digit, isLong: boolean): void {
    if (this.isDrawing.value) {
      if (digit === BLANK) this.erase();
      else this.draw(digit);
      return;
    }
    const mode = isLong && this.mode.value === "digit" ? "centre" : this.mode.value;
    const [cell = 0, ...others] = this.selection.cells.value;
    const isAgain = mode === "digit" && others.length === 0 && this.grid[cell] === digit;
    if (digit === BLANK || (isAgain && this.canWrite)) this.erase();
    else this.write(digit, mode);
  }

  private draw(digit: Digit): void {
    const edits = this.chainTools.draw(this.selection.cells.value, digit);
    this.act(...(edits ?? []));
    if (!edits) {
      const name = nameOf(digit, this.symbols.value);
      this.remark.value = msg("{digit} is not a candidate there.", { digit: name });
    } else if (this.state.value.sheet.strokes.length === MOST_STROKES) {
      this.remark.value = msg("There is no room for more colours and links.");
    }
  }

  private fill(action: Action): void {
    if (!this.canWrite) return;
    batch(() => {
      this.act(action);
      if (this.state.value.guided) this.selectNextEmpty();
    });
  }
}
