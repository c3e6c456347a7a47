// The parts of a step's evidence that are worth drawing.

import type { NamedCandidate, Step } from "../engine/answers";
import { conclusionsOf } from "./progress";

/** Those of a colouring would cover most of the board. */
export const basesOf = (step: Step) => (step.family === "colouring" ? [] : step.base);

/** A chain may rest on so many that they would hide it. */
export const cluesOf = (step: Step) => (step.chains.length > 0 ? [] : (step.clues ?? []));

/** A clue's step lists every candidate that it keeps. Only those of one digit make a pattern to see. */
export function patternOf({ family, pattern, chains }: Step): NamedCandidate[] {
  if (family === "singles" || chains.length > 0) return [];
  if (family !== "killer" && family !== "clues") return pattern;
  const isOfOneDigit = pattern.every(({ digit }) => digit === pattern[0]?.digit);
  return isOfOneDigit && pattern.length > 1 ? pattern : [];
}

/** A step about a clue needs the candidates of these cells alone. Those of the rest would bury it. */
export function cellsOfClueStep(step: Step): Set<string> | undefined {
  if (!step.clues || step.chains.length > 0) return undefined;
  const changed = conclusionsOf(step).map((name) => name.replace(/[=-].*/, ""));
  const inPattern = step.pattern.map(({ cell }) => cell);
  return new Set([...step.cells, ...step.groups.flat(), ...inPattern, ...changed]);
}
