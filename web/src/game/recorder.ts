// A game while it is open: turns actions into moves, keeps them, and follows other tabs.

import { batch, effect, type Signal, signal } from "@preact/signals";
import { type Action, divergence, type Game } from "../journal/game";
import { library } from "../journal/journal";
import { stash } from "../journal/stash";
import { apply, replay, type State } from "../journal/state";
import { Clock } from "./clock";

export class Recorder {
  readonly game: Signal<Game>;
  readonly state: Signal<State>;
  readonly clock: Clock;
  /** The journal was deleted elsewhere. Only a new move brings this game back. */
  private isDeleted = false;

  constructor(game: Game) {
    this.game = signal(game);
    this.state = signal(replay(game));
    this.clock = new Clock(game.ms);
  }

  /** Returns how to stop. */
  attach(): () => void {
    const leave = () => {
      if (!this.isDeleted) stash(this.timed);
    };
    addEventListener("pagehide", leave);
    const stopFollowing = library.version.subscribe(() => void this.catchUp());
    const stopTiming = effect(() => {
      if (this.state.value.outcome !== "playing") this.clock.run(false);
    });
    return () => {
      removeEventListener("pagehide", leave);
      stopFollowing();
      stopTiming();
      this.runClock(false);
    };
  }

  runClock(running: boolean): void {
    this.clock.run(running);
    if (!running && !this.isDeleted) void this.save();
  }

  /** Leaves out what has no effect. The board changes at once, and the journal soon after. */
  record(actions: readonly Action[]): void {
    const game = this.game.peek();
    const ms = this.clock.ms;
    const moves = [...game.moves];
    let state = this.state.peek();
    for (const action of actions) {
      const next = apply(state, action);
      if (next !== state) moves.push({ ms, ...action });
      state = next;
    }
    if (moves.length === game.moves.length) return;
    batch(() => {
      this.game.value = { ...game, moves, ms };
      this.state.value = state;
    });
    this.isDeleted = false;
    void this.save();
  }

  private get timed(): Game {
    return { ...this.game.peek(), ms: this.clock.ms };
  }

  private async save(game = this.timed): Promise<void> {
    this.follow(await library.keep(game));
  }

  private async catchUp(): Promise<void> {
    const { id } = this.game.peek();
    const stored = await library.game(id);
    const game = this.game.peek();
    if (game.id !== id) return;
    if (!stored) this.isDeleted = true;
    else if (divergence(stored, game) === undefined) this.follow(stored);
    else await this.save(game);
  }

  /** Takes over a stored version's id and further moves, unless play has since gone another way. */
  private follow(stored: Game): void {
    const game = this.game.peek();
    if (divergence(stored, game) !== undefined) return;
    this.clock.advanceTo(stored.ms);
    batch(() => {
      if (stored.moves.length > game.moves.length) {
        this.game.value = stored;
        this.state.value = replay(stored);
      } else if (stored.id !== game.id) {
        this.game.value = { ...stored, moves: game.moves };
      }
    });
  }
}
