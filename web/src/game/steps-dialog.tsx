// Every step that is open now, by technique.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Step, Technique } from "../engine/answers";
import { useLadder } from "../engine/techniques";
import { msg } from "../language";
import { conclusionsOf } from "../steps/progress";
import { Dialog } from "../ui/dialog";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import "./help.css";
import { instancesOf, type Question } from "./questions";
import type { Session } from "./session";

interface ListProps {
  session: Session;
  onAsk: (question: Question) => void;
}

const FIRST_LISTED = 8;

/** The steps' numbers. Those that only repeat an earlier one's result come last. */
function mostVariedFirst(results: readonly string[]): number[] {
  const isRepeat = results.map((result, number) => results.indexOf(result) < number);
  return [...results.keys()].sort((a, b) => Number(isRepeat[a]) - Number(isRepeat[b]));
}

/** Folded, it gives away only that the technique applies. */
function Instances({ session, onAsk, steps }: ListProps & { steps: Step[] }) {
  const [isOpen, setOpen] = useState(false);
  const [count, setCount] = useState(FIRST_LISTED);
  const { technique, name } = steps[0] ?? {};
  const results = steps.map((step) => conclusionsOf(step).join(" "));
  const listed = isOpen ? mostVariedFirst(results).slice(0, count) : [];
  const more = Math.min(steps.length - count, 3 * count);
  useEffect(() => {
    const told = steps.filter((_, instance) => listed.includes(instance)).flatMap(conclusionsOf);
    if (isOpen) session.act({ do: "hint", stage: 2, technique, told: [...new Set(told)] });
  }, [isOpen, count]);
  return (
    <details class="instances" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name} <small>{steps.length}</small>
      </summary>
      {listed.map((instance) => (
        <button key={instance} type="button" onClick={() => onAsk({ technique, instance })}>
          {results[instance]}
        </button>
      ))}
      {isOpen && more > 0 && (
        <button type="button" class="quiet" onClick={() => setCount(count + more)}>
          {msg("Show {number} more", { number: more })}
        </button>
      )}
    </details>
  );
}

/** The extreme techniques are slow and apply nearly everywhere, so they wait until they are wanted. */
function StepList({ session, onAsk, ladder }: ListProps & { ladder: Technique[] }) {
  const asker = useMemo(() => session.asker, []);
  const [wantsAll, setWantsAll] = useState(false);
  const task = useTask(
    async (signal) => {
      const find = (techniques: Technique[]) =>
        instancesOf(
          techniques.map(({ id }) => id),
          asker,
          signal,
        );
      const usual = ladder.filter(({ level }) => level !== "extreme");
      const first = wantsAll ? undefined : await find(usual);
      const isAll = !first?.mistakes && !first?.steps?.length;
      const found = first && !isAll ? first : await find(ladder);
      signal.throwIfAborted();
      if (found.mistakes) onAsk({});
      else if (!wantsAll) session.act({ do: "hint", stage: 1, told: [] });
      return { ...found, isAll };
    },
    [wantsAll],
  );
  if (!task.value) return <Waiting task={task} label={msg("Looking…")} />;
  const { steps = [], over_budget: cutShort = [], isAll } = task.value;
  const names = ladder.flatMap(({ id, name }) => (cutShort.includes(id) ? name : []));
  return (
    <>
      <div>
        {ladder.map(({ id }) => {
          const own = steps.filter(({ technique }) => technique === id);
          return own.length > 0 && <Instances key={id} {...{ session, onAsk }} steps={own} />;
        })}
        {steps.length === 0 && <p>{msg("No technique on the ladder goes further.")}</p>}
      </div>
      {names.length > 0 && (
        <p class="aside">
          {msg("The search was cut short for: {techniques}.", { techniques: names.join(", ") })}
        </p>
      )}
      {!isAll && (
        <button type="button" onClick={() => setWantsAll(true)}>
          {msg("Add extreme techniques")}
        </button>
      )}
    </>
  );
}

export function StepsDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const ladder = useLadder(session.shape.variant !== undefined);
  const ask = (question: Question) => {
    onClose();
    session.hints.ask(question);
  };
  return (
    <Dialog title={msg("Steps from here")} wide onClose={onClose}>
      {ladder.value ? (
        <StepList session={session} onAsk={ask} ladder={ladder.value} />
      ) : (
        <Waiting task={ladder} />
      )}
    </Dialog>
  );
}
