// What each stage of an answer draws, gives away, and leaves for Apply to do.

import type { Advice, Focus, Step } from "../engine/answers";
import { candidateNamed, cellName, shapeOf, type Position } from "../rules";
import { afterStep, conclusionsOf } from "../steps/progress";
import type { Remedy } from "./edits";
import type { Answer, Question } from "./questions";

export interface Shown extends Answer {
  question: Question;
  stage: number;
}

interface Drawing extends Pick<Advice, "mistakes"> {
  position: Position;
  /** The position is not quite the board's: it has a digit put back, or some steps taken. */
  isSupposed?: boolean;
  /** Where to look. With one, the step is not drawn yet. */
  focus?: Focus;
  step?: Step;
}

export function drawingOf({ advice, position, stage }: Shown): Drawing | undefined {
  const { objection, focus, mistakes, steps = [] } = advice;
  if (objection) {
    if (stage === 1) return { position, focus };
    const taken = steps.slice(0, stage - 2);
    return {
      position: taken.reduce(afterStep, position),
      isSupposed: true,
      step: steps[taken.length],
    };
  }
  if (stage === 1) return undefined;
  return { position, step: steps[0], ...(stage === 2 ? { focus } : { mistakes }) };
}

/** A digit that is shown to be wrong is struck out, and erased too if it is written. */
export function remedyOf(
  { advice, position, question: { whyNot = "" } }: Shown,
  written = position.grid,
): Remedy {
  if (advice.objection !== "steps") return advice;
  const { cell, digit } = candidateNamed(shapeOf(written), whyNot);
  return {
    kind: "wrong-digit",
    mistakes: written[cell] === digit ? [{ cell: cellName(shapeOf(written), cell), digit }] : [],
    steps: [{ place: [], eliminate: [whyNot.replace("=", "-")] }],
  };
}

/** For the coach, which can work out what an ordinary hint has told, but not one that was chosen. */
export function toldBy(shown: Shown): string[] | undefined {
  if (!shown.isChosen) return undefined;
  const { step } = drawingOf(shown) ?? {};
  if (step) return conclusionsOf(step);
  const { objection } = shown.advice;
  if (objection === "right") return [shown.question.whyNot ?? ""];
  return objection === "steps" ? remedyOf(shown).steps?.[0]?.eliminate : [];
}
