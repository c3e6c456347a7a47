// A game while it is on the screen: turns what the player does into moves, and keeps them stored.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { BLANK, type Cell, cellName, type Digit, type Shape, shapeOf } from "../rules";
import { Clock } from "./clock";
import { type Action, apply, type Game, isFixed, replay } from "./journal";
import { store, storedGame } from "./store";

export class Session {
  readonly game: Signal<Game>;
  readonly state = computed(() => replay(this.game.value));
  readonly shape: Shape;
  readonly clock: Clock;
  readonly selected = signal<Cell>(0);
  readonly paused = signal(false);
  readonly isStored = signal(true);
  readonly isActive = computed(() => this.state.value.outcome === "playing" && !this.paused.value);

  constructor(game: Game) {
    this.game = signal(game);
    this.shape = shapeOf(this.state.value.grid);
    this.clock = new Clock(game.ms);
    this.selectNextEmpty(-1);
  }

  /** Runs the clock while the board can be seen, and follows other tabs. Returns how to stop. */
  attach(): () => void {
    const listening = new AbortController();
    const visible = signal(!document.hidden);
    const options = { signal: listening.signal };
    document.addEventListener(
      "visibilitychange",
      () => (visible.value = !document.hidden),
      options,
    );
    addEventListener("pagehide", () => this.save(), options);
    addEventListener("storage", () => this.catchUp(), options);
    const running = computed(() => visible.value && this.isActive.value);
    const stopTiming = effect(() => {
      this.clock.run(running.value);
      this.save();
    });
    return () => {
      listening.abort();
      stopTiming();
      this.clock.run(false);
      this.save();
    };
  }

  act(action: Action): void {
    this.catchUp();
    if (!this.isActive.value || apply(this.state.value, action) === this.state.value) return;
    const game = this.game.value;
    this.game.value = { ...game, moves: [...game.moves, { ms: this.clock.ms, ...action }] };
    this.save();
  }

  place(digit: Digit): void {
    if (digit > this.shape.size) return;
    this.fill({ do: "place", cell: this.selectedName, digit });
  }

  reveal(): void {
    this.fill({ do: "reveal", cell: this.selectedName });
  }

  erase(): void {
    this.act({ do: "erase", cell: this.selectedName });
  }

  toggleGuide(): void {
    const { guided, grid } = this.state.value;
    this.act({ do: "guide", on: !guided });
    if (!guided && grid[this.selected.value] !== BLANK) this.selectNextEmpty();
  }

  togglePause(): void {
    if (this.state.value.outcome === "playing") this.paused.value = !this.paused.value;
  }

  get canWrite(): boolean {
    return this.isActive.value && !isFixed(this.state.value, this.selected.value);
  }

  /** Goes box by box, and round again after the last. */
  selectNextEmpty(after: Cell = this.selected.value): void {
    const order = this.shape.boxes.flat();
    const next = order.indexOf(after) + 1;
    const onward = [...order.slice(next), ...order.slice(0, next)];
    this.selected.value =
      onward.find((cell) => this.state.value.grid[cell] === BLANK) ?? this.selected.value;
  }

  private get selectedName(): string {
    return cellName(this.shape, this.selected.value);
  }

  private fill(action: Action): void {
    if (!this.canWrite) return;
    batch(() => {
      this.act(action);
      if (this.state.value.guided) this.selectNextEmpty();
    });
  }

  /** Takes over the moves that another tab has added to this game. */
  private catchUp(): void {
    const stored = storedGame(this.game.peek().id);
    if (!stored) return;
    this.clock.advanceTo(stored.ms);
    if (stored.moves.length > this.game.peek().moves.length) this.game.value = stored;
  }

  private save(): void {
    this.catchUp();
    this.isStored.value = store({ ...this.game.peek(), ms: this.clock.ms });
  }
}
