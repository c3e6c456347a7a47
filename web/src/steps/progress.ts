// Positions, as the engine and as links write them.

import type { Progress, Step } from "../engine/answers";
import { link } from "../route";
import {
  BLANK,
  candidateNamed,
  candidates,
  candidatesIn,
  cellName,
  digitsIn,
  givensOf,
  range,
  setOf,
  shapeOf,
  toLine,
  type Grid,
  type Position,
  type Shape,
} from "../rules";

export function startOf(puzzle: string, shape?: Shape): Position {
  const grid = givensOf(puzzle);
  return { grid, eliminated: grid.map(() => 0), shape };
}

export function after(position: Position, { placed = [], eliminated = [] }: Progress): Position {
  const next = { ...position, grid: [...position.grid], eliminated: [...position.eliminated] };
  const read = (name: string) => candidateNamed(shapeOf(next.grid), name);
  for (const { cell, digit } of placed.map(read)) next.grid[cell] = digit;
  for (const { cell, digit } of eliminated.map(read)) {
    next.eliminated[cell] = (next.eliminated[cell] ?? 0) | setOf([digit]);
  }
  return next;
}

export const afterStep = (position: Position, { place, eliminate }: Step): Position =>
  after(position, { placed: place, eliminated: eliminate });

export const conclusionsOf = ({ place, eliminate }: Step): string[] => [...place, ...eliminate];

export function progressOf(givens: Grid, { grid, eliminated }: Position): Required<Progress> {
  const name = (cell: number) => cellName(shapeOf(grid), cell);
  return {
    placed: grid.flatMap((digit, cell) => (digit === givens[cell] ? [] : `${name(cell)}=${digit}`)),
    eliminated: eliminated.flatMap((digits, cell) =>
      grid[cell] === BLANK ? digitsIn(digits).map((digit) => `${name(cell)}-${digit}`) : [],
    ),
  };
}

/** Even with nothing placed it is a position, and no bare puzzle. */
export function positionLink(givens: Grid, position: Position, page = "play"): string {
  const { grid, shape } = position;
  const placed = grid.map((digit, cell) => (givens[cell] === BLANK ? digit : BLANK));
  const lists = range(grid.length).map((cell) => candidatesIn(position, cell));
  const isNarrowed = lists.some((list, cell) => list.length < candidates(grid, cell, shape).length);
  return link(page, {
    puzzle: shape?.variant?.puzzle ?? toLine(givens),
    placed: toLine(placed),
    candidates: isNarrowed ? lists.map(toLine).join(".") : undefined,
    v: shape?.variant ? undefined : 1,
  });
}
