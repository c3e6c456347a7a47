// The steps of a solve, with each run of singles folded into one line.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../engine/answers";
import { msg, plural } from "../language";
import { conclusionsOf } from "../steps/progress";
import { Icon } from "../ui/icon";

export const isSingle = ({ family }: Step): boolean => family === "singles";

/** The numbers of the steps, with singles that follow one another together. */
function runsOf(steps: readonly Step[]): number[][] {
  const runs: number[][] = [];
  // Where there are only singles, nothing is left to stand out.
  const folds = !steps.every(isSingle);
  steps.forEach((step, index) => {
    const before = steps[index - 1];
    if (folds && before && isSingle(before) && isSingle(step)) runs.at(-1)?.push(index);
    else runs.push([index]);
  });
  return runs;
}

interface Props {
  steps: Step[];
  current: number;
  onChoose: (index: number) => void;
}

export function StepList({ steps, current, onChoose }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const [unfolded, setUnfolded] = useState<number[]>([]);
  const nearest = Math.min(current, steps.length - 1);
  useEffect(() => {
    const item = [...(list.current?.querySelectorAll<HTMLElement>('[tabindex="0"]') ?? [])].at(-1);
    if (!item || !list.current) return;
    list.current.scrollTop = item.offsetTop - (list.current.clientHeight - item.clientHeight) / 2;
  }, [nearest]);

  const line = (index: number) => {
    const step = steps[index];
    return (
      step && (
        <li key={index}>
          <button
            class={isSingle(step) ? "" : "notable"}
            data-number={index + 1}
            aria-current={index === current && "step"}
            tabIndex={index === nearest ? 0 : -1}
            onClick={() => onChoose(index)}
          >
            <b>{step.name}</b> <small>{conclusionsOf(step).join(" ")}</small>
          </button>
        </li>
      )
    );
  };
  const fold = (run: number[]) => {
    const [first = 0] = run;
    const isOpen = unfolded.includes(first);
    const toggle = () =>
      setUnfolded(isOpen ? unfolded.filter((each) => each !== first) : [...unfolded, first]);
    return (
      <li key={first}>
        <button
          class="singles-run"
          data-number={isOpen ? "" : first + 1}
          aria-expanded={isOpen}
          aria-current={!isOpen && run.includes(current) && "step"}
          tabIndex={run.includes(nearest) ? 0 : -1}
          onClick={toggle}
        >
          {plural("{count} single", "{count} singles", run.length)} <Icon name="forward" />
        </button>
        {isOpen && <ol>{run.map(line)}</ol>}
      </li>
    );
  };
  return (
    <ol ref={list} class="steps" aria-label={msg("Steps")}>
      {runsOf(steps).map((run) => (run.length > 1 ? fold(run) : run.map(line)))}
    </ol>
  );
}
