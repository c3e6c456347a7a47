import type { ComponentChildren } from "preact";
import { isAway } from "../engine";
import type { Task } from "./task";
import { capitalised } from "./words";

export const WAITING = "Waiting for the server. This goes on as soon as it is back.";

interface Props {
  task: Task<unknown>;
  /** What is being done. */
  label?: string;
  /** Other ways on, offered if the task fails. */
  children?: ComponentChildren;
}

/** Stands in for what a task will bring, or says why it did not. */
export function Waiting({ task, label = "Loading…", children }: Props) {
  if (task.error === undefined) {
    return (
      <p class="notice waiting" aria-live="polite">
        {isAway.value ? WAITING : label}
      </p>
    );
  }
  return (
    <div class="notice">
      <p role="alert">{capitalised(task.error)}</p>
      <div class="row">
        {children}
        <button type="button" onClick={task.retry}>
          Try again
        </button>
      </div>
    </div>
  );
}
