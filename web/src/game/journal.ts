// A game is its puzzle and its moves. Everything on the screen follows from replaying them.

import { BLANK, type Cell, cellNamed, type Digit, fromLine, type Grid, shapeOf } from "../rules";

export type Action =
  | { do: "place"; cell: string; digit: Digit }
  | { do: "erase" | "reveal"; cell: string }
  | { do: "check" | "give-up" }
  | { do: "guide"; on: boolean };

/** `ms` is playing time since the game began, pauses left out. */
export type Move = { ms: number } & Action;

/** One line of a journal. A move's number is its place in the list. */
export interface Game {
  version: 1;
  id: string;
  started: string;
  puzzle: string;
  solution: string;
  level?: string;
  /** The playing time so far. */
  ms: number;
  moves: readonly Move[];
}

export interface State {
  givens: Grid;
  solution: Grid;
  grid: Grid;
  revealed: readonly Cell[];
  /** Whether guided fill is on. */
  guided: boolean;
  /** Whether the board has been checked since it last changed. */
  checked: boolean;
  outcome: "playing" | "won" | "gave-up";
}

export function beginGame({
  puzzle,
  solution,
  level,
}: Pick<Game, "puzzle" | "solution" | "level">): Game {
  // Not randomUUID, which browsers withhold over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const started = new Date().toISOString();
  return { version: 1, id, started, puzzle, solution, level, ms: 0, moves: [] };
}

export const isFixed = (state: State, cell: Cell): boolean =>
  state.givens[cell] !== BLANK || state.revealed.includes(cell);

function write(state: State, cell: Cell, digit: Digit): State {
  if (state.grid[cell] === digit) return state;
  const grid = state.grid.with(cell, digit);
  const won = grid.every((placed, index) => placed === state.solution[index]);
  return { ...state, grid, checked: false, outcome: won ? "won" : "playing" };
}

/** An action that is impossible, unknown or without effect gives back the very same state. */
export function apply(state: State, action: Action): State {
  if (state.outcome !== "playing") return state;
  const shape = shapeOf(state.grid);
  const named = "cell" in action ? cellNamed(shape, action.cell) : undefined;
  const cell = named !== undefined && !isFixed(state, named) ? named : undefined;

  switch (action.do) {
    case "place":
      if (cell === undefined || !shape.digits.includes(action.digit)) return state;
      return write(state, cell, action.digit);
    case "erase":
      return cell === undefined ? state : write(state, cell, BLANK);
    case "reveal":
      if (cell === undefined) return state;
      return {
        ...write(state, cell, state.solution[cell] ?? BLANK),
        revealed: [...state.revealed, cell],
      };
    case "check":
      return state.checked ? state : { ...state, checked: true };
    case "guide":
      return { ...state, guided: action.on };
    case "give-up": {
      const revealed = state.grid.flatMap((digit, index) =>
        digit !== state.solution[index] || state.revealed.includes(index) ? [index] : [],
      );
      return { ...state, grid: state.solution, revealed, checked: false, outcome: "gave-up" };
    }
    default:
      return state;
  }
}

export function replay(game: Pick<Game, "puzzle" | "solution" | "moves">): State {
  const givens = fromLine(game.puzzle);
  return game.moves.reduce<State>(apply, {
    givens,
    solution: fromLine(game.solution),
    grid: givens,
    revealed: [],
    guided: false,
    checked: false,
    outcome: game.puzzle === game.solution ? "won" : "playing",
  });
}
