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

interface Operations {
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
    request: Partial<SearchSettings> & {
      puzzle: string;
      all?: boolean;
      max_nodes?: number;
      from?: number;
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
