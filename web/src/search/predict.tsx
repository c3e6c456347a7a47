// Predict mode: the student says what the next step will be, before it is shown.

import { useState } from "preact/hooks";
import { useKeys } from "../ui/keys";
import { NodeButton } from "./solver-panels";
import { liveAt, type Search, type SearchNode } from "./trace";

type Question =
  { about: "next"; answer: SearchNode } | { about: "fate"; node: SearchNode; dies: boolean };

/** What can be asked at this step about the one after it. */
export function questionAt({ steps }: Search, step: number): Question | undefined {
  const next = steps[step + 1];
  if (next?.kind === "expand" && next.live > 0) return { about: "next", answer: next.node };
  if (step > 0 && (next?.kind === "kill" || next?.kind === "keep")) {
    return { about: "fate", node: next.node, dies: next.kind === "kill" };
  }
  return undefined;
}

/** The answer among rivals from the front and the back of the list, by number. */
function contenders(search: Search, step: number): SearchNode[] {
  const live = liveAt(search.queue, step, Infinity);
  return [...new Set([...live.slice(0, 3), ...live.slice(-2)])].sort((a, b) => a.id - b.id);
}

export function Predict({
  search,
  step,
  onAnswered,
}: {
  search: Search;
  step: number;
  onAnswered: () => void;
}) {
  // By the step asked at, so that going back and answering again does not count twice.
  const [results, setResults] = useState<ReadonlyMap<number, boolean>>(new Map());
  const [latest, setLatest] = useState<{ step: number; right: boolean }>();
  const question = questionAt(search, step);
  const answer = (right: boolean) => {
    if (!results.has(step)) setResults(new Map(results).set(step, right));
    setLatest({ step, right });
    onAnswered();
  };
  useKeys(({ key }) => {
    if (question?.about !== "fate" || !["y", "n"].includes(key)) return false;
    answer((key === "y") === question.dies);
    return true;
  });

  const score = [...results.values()].filter(Boolean).length;
  return (
    <section class="predict panel" aria-label="Predict" aria-live="polite">
      {latest?.step === step - 1 && (
        <strong class={latest.right ? "right" : "wrong"}>
          {latest.right ? "Right." : "Not so."}
        </strong>
      )}
      {question?.about === "next" && (
        <>
          <p>Which node is expanded next?</p>
          {contenders(search, step).map((node) => (
            <NodeButton
              key={node.id}
              node={node}
              step={step}
              onClick={() => answer(node === question.answer)}
            />
          ))}
        </>
      )}
      {question?.about === "fate" && (
        <>
          <p>Does node {question.node.id} die?</p>
          <button title="Y" onClick={() => answer(question.dies)}>
            Yes
          </button>
          <button title="N" onClick={() => answer(!question.dies)}>
            No
          </button>
        </>
      )}
      {!question && <p>Play runs on to the next question.</p>}
      <span class="aside">{`${score} of ${results.size} right`}</span>
    </section>
  );
}
