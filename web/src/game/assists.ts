// An assist that is on only for a glance has still been seen, so the journal hears of it without
// waiting for a move.

import { effect, untracked, type ReadonlySignal } from "@preact/signals";
import type { Action } from "../journal/game";
import { apply, type State } from "../journal/state";
import type { Assists } from "../preferences";
import { isVisible } from "../visibility";
import type { Recorder } from "./recorder";

/** What tells the journal which assists are on. Nothing if it knows. */
export function assistChanges(assists: Assists, state: State): Action[] {
  const on = Object.entries(assists).flatMap(([name, isOn]) => (isOn ? name : []));
  return on.join() === state.assists.join() ? [] : [{ do: "assists", on }];
}

/** Returns how to stop. */
export function recordAssists(recorder: Recorder, assists: ReadonlySignal<Assists>): () => void {
  let known = assists.peek();
  let isStopped = false;
  const changes = () => assistChanges(known, recorder.state.peek());
  // With the last move's time, two windows on one game write the same move, and do not fork it.
  const record = () => recorder.record(changes(), recorder.game.peek().moves.at(-1)?.ms ?? 0);

  // Help that was switched on in another game counts as soon as it shows these moves. Other
  // differences wait for a move, so that merely opening a game adds nothing to it.
  void recorder.refresh().then(() => {
    const state = recorder.state.peek();
    const isHelp = !state.helped && changes().reduce(apply, state).helped;
    if (isHelp && state.past && !isStopped) record();
  });
  const stop = effect(() => {
    if (!isVisible.value || known === assists.value) return;
    known = assists.value;
    untracked(record);
  });
  return () => {
    isStopped = true;
    stop();
  };
}
