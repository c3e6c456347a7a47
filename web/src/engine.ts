// The one way to the engine: the operations of /api/v1/openapi.json that the pages use.

export interface BoardSize {
  size: number;
  levels: string[];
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

interface Operations {
  "skills-train": (request: Course & { epochs: number; state?: object }) => Training;
  "skills-outputs": (request: { network: object; candidates: number[][] }) => Outputs;
  /** For a proper puzzle. */
  "skills-solve": (request: { puzzle: string; trained: boolean; networks?: object[] }) => Attempt;
  convert: (request: { text: string; limit: number }) => {
    count: number;
    puzzles: { puzzle?: string; problem?: string }[];
  };
  levels: (request: object) => { sizes: BoardSize[] };
  generate: (request: { size: number; level: string }) => {
    puzzles: [{ puzzle: string; solution: string }];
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

/** Rejects with an Error whose message is meant for the user. Aborting cancels the engine's work. */
export async function call<Name extends keyof Operations>(
  operation: Name,
  request: Request<Name>,
  signal?: AbortSignal,
): Promise<Result<Name>> {
  const unreachable = (): never => {
    signal?.throwIfAborted();
    throw new Error("Redgrid's server does not answer. Is it still running?");
  };
  const response = await fetch(`api/v1/${operation}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal,
  }).catch(unreachable);
  const body: unknown = await response.json().catch(unreachable);
  if (!response.ok) throw new Error((body as { error: { message: string } }).error.message);
  return body as Result<Name>;
}

const IMPROPER = {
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
