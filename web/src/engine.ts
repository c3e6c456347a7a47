// The one way to the engine: the operations of /api/v1/openapi.json that the pages use.

import { signal } from "@preact/signals";
import type { CoachOperations } from "./coach/answers";

export interface BoardSize {
  size: number;
  levels: string[];
}

export interface NamedCandidate {
  cell: string;
  digit: number;
}

/** That a digit is in one of some cells, or in none. With no cells it is a dead end. */
export interface Claim {
  digit: number;
  cells: string[];
  holds: boolean;
  causes: number[];
  house?: string;
  set?: string[];
}

export interface Step {
  technique: string;
  name: string;
  family: string;
  place: string[];
  eliminate: string[];
  text: string;
  pattern: NamedCandidate[];
  fins: NamedCandidate[];
  base: string[];
  cover: string[];
  cells: string[];
  groups: string[][];
  chains: Claim[][];
}

/** What has been done to a puzzle, as "r1c2=5" and "r1c2-5". */
export interface Progress {
  placed?: string[];
  eliminated?: string[];
}

export interface Focus {
  houses: string[];
  cells: string[];
}

export interface Advice {
  verdict: string;
  kind: "wrong-digit" | "crossed-out" | "step" | "solved" | "stuck";
  technique?: string;
  stages: string[];
  focus?: Focus;
  mistakes?: NamedCandidate[];
  steps?: Step[];
}

export interface Technique {
  id: string;
  name: string;
  family: string;
  level: string;
  lesson: string;
}

export interface Example {
  puzzle: string;
  position: Progress;
  step: Step;
  practice: boolean;
}

export interface Diagnosis {
  verdict: "unique" | "multiple" | "none" | "invalid" | "timeout";
  why?: string;
  clashes?: { cells: string[] }[];
  conflict?: string[];
  repairs?: NamedCandidate[];
  solutions?: string[];
  differences?: string[];
  settling_given?: NamedCandidate;
}

/** One record of a file or link. */
export interface Entry {
  line: number;
  puzzle?: string;
  placed?: string;
  candidates?: string[];
  problem?: string;
}

export interface SearchSettings {
  strategy: "depth-first" | "breadth-first" | "least-cost";
  branching: "first" | "fewest";
  bounding: "clashes" | "forward" | "singles";
}

export interface Death {
  reason: string;
  cause: "clash" | "no-candidate" | "no-place";
  cells: string[];
}

export type TraceEvent = { node: number } & (
  | { event: "expand"; cell: string }
  | { event: "branch"; parent: number; cell: string; digit: number; cost: number }
  | { event: "propagate"; place: string[]; cost: number }
  | ({ event: "kill" } & Death)
  | { event: "solution"; grid: string }
);

export interface Trace {
  puzzle: string;
  cost: number;
  end: "solved" | "exhausted" | "budget";
  total: number;
  events: TraceEvent[];
}

export interface Narration {
  seed: number;
  solution: string;
  events: (
    | { event: "place"; cell: string; digit: number; free: string[] }
    | { event: "dead-end"; digit: number; row: number; restart: number }
    | { event: "remove"; cell: string; digit: number; second_solution?: string }
  )[];
}

export interface Course {
  skill: string;
  model: "tuple" | "pooling" | "paper";
  task: "localisation" | "detection";
  seed: number;
}

type Scores = Record<"precision" | "recall" | "f1", number>;

export interface Training {
  epoch: number;
  finished: boolean;
  best_epoch?: number;
  measure: string;
  samples: number;
  weights: number;
  curve: Record<"epoch" | "training" | "validation" | "test", number>[];
  accuracy: { slices: number; detection: Scores; localisation?: Scores };
  network: object;
  state: object;
}

export interface Outputs {
  outputs: number[];
  firing: boolean[];
  detected: boolean;
  exact: boolean[];
  present: boolean;
}

export interface Attempt {
  verdict: string;
  grid: string;
  broken: boolean;
  first_degrees_of_freedom: number;
  degrees_of_freedom: number;
  skills_used: Record<string, number>;
  steps: { wrong: boolean; eliminate: string[]; degrees_of_freedom: number }[];
}

export interface PageDesign {
  title: string;
  paper: string;
  per_page?: number;
  answers: boolean;
  large_print: boolean;
}

interface Made {
  puzzle: string;
  solution: string;
}

interface Operations extends CoachOperations {
  "skills-train": (request: Course & { epochs: number; state?: object }) => Training;
  "skills-outputs": (request: { network: object; candidates: number[][] }) => Outputs;
  /** For a proper puzzle. */
  "skills-solve": (request: { puzzle: string; trained: boolean; networks?: object[] }) => Attempt;
  convert: (request: ({ text: string } | { bytes: string }) & { limit: number }) => {
    count: number;
    puzzles: Entry[];
  };
  check: (request: { puzzle: string; why: true }) => Diagnosis;
  /** For a proper puzzle. */
  hint: (request: { puzzle: string } & Progress) => Advice;
  explain: (request: { puzzle: string }) => { verdict: string; steps: Step[] };
  rate: (request: { puzzle: string; scale?: "se" }) => {
    level?: string;
    minutes?: number;
    rough?: boolean;
    er?: number;
  };
  techniques: (request: object) => { techniques: Technique[] };
  example: (request: { technique: string; seed?: number }) => Example;
  levels: (request: object) => { sizes: BoardSize[] };
  generate: (request: {
    count?: number;
    size?: number;
    level?: string;
    needs?: string;
    seed?: number;
  }) => {
    puzzles: [Made, ...Made[]];
  };
  print: (request: PageDesign & { puzzles: string; on_fault: "stop" | "skip" | "keep" }) => {
    pdf: string;
    puzzles: number;
    pages: number;
    warnings: string[];
  };
  solve: (request: {
    puzzle: string;
  }) =>
    | { verdict: "unique"; solution: string }
    | { verdict: "multiple" | "none" | "invalid" | "timeout" };
  trace: (
    request: SearchSettings & {
      puzzle: string;
      all: boolean;
      from: number;
      limit: number;
    },
  ) => Trace;
  narrate: (request: { size: number; seed?: number }) => Narration;
}

type Request<Name extends keyof Operations> = Parameters<Operations[Name]>[0];
type Result<Name extends keyof Operations> = ReturnType<Operations[Name]>;

/** False on the offline site, which hides whatever only the server can do. */
export const HAS_SERVER = import.meta.env.MODE !== "site";

/** The offline site puts its workers in the network's place. */
export const transport = {
  fetch: (path: string, request: { method: string; body?: string; signal: AbortSignal }) =>
    fetch(`api/v1/${path}`, request),
};

const PATIENCE_MS = 60_000;
const RETRY_MS = 1500;

/** The request may well succeed later. */
export class Unreachable extends Error {}

/** Whether the last request went unanswered. */
export const isAway = signal(false);

/** Rejects with an Error whose message is meant for the user. Aborting cancels the engine's work. */
export async function send<Answer>(
  method: "POST" | "DELETE",
  path: string,
  body?: string,
  signal?: AbortSignal,
): Promise<Answer> {
  const unreachable = (): never => {
    signal?.throwIfAborted();
    isAway.value = true;
    throw new Unreachable("Redgrid's server does not answer. Is it still running?");
  };
  // The server gives up after ten seconds, so a longer silence is the network's.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const abort = () => patience.abort();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  try {
    const request = { method, body, signal: patience.signal };
    const response = await transport.fetch(path, request).catch(unreachable);
    const answer: unknown = await response.json().catch(unreachable);
    isAway.value = false;
    if (response.ok) return answer as Answer;
    const { message } = (answer as { error: { message: string } }).error;
    throw response.status === 503 ? new Unreachable(message) : new Error(message);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

export function call<Name extends keyof Operations>(
  operation: Name,
  request: Request<Name>,
  signal?: AbortSignal,
): Promise<Result<Name>> {
  return send("POST", operation, JSON.stringify(request), signal);
}

/** Like `call`, but waits for a server that is away. */
export async function callPatiently<Name extends keyof Operations>(
  operation: Name,
  request: Request<Name>,
  signal: AbortSignal,
): Promise<Result<Name>> {
  for (;;) {
    try {
      return await call(operation, request, signal);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

export const IMPROPER = {
  multiple: "This puzzle has more than one solution.",
  none: "This puzzle has no solution, although no two of its givens clash.",
  invalid: "Two givens of this puzzle clash.",
  timeout: "This puzzle took too long to solve.",
};

/** Reads a puzzle in any format. Rejects, with the reason, unless it has exactly one solution. */
export async function readProperPuzzle(
  text: string,
  signal: AbortSignal,
): Promise<{ puzzle: string; solution: string }> {
  const { count, puzzles } = await call("convert", { text, limit: 1 }, signal);
  const { puzzle, problem = "There is no puzzle in this." } = puzzles[0] ?? {};
  if (puzzle === undefined) throw new Error(problem);
  if (count > 1) throw new Error("This holds more than one puzzle.");
  const solved = await call("solve", { puzzle }, signal);
  if (solved.verdict !== "unique") throw new Error(IMPROPER[solved.verdict]);
  return { puzzle, solution: solved.solution };
}
