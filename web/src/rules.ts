// All that the page knows about Sudoku. Shared fixtures hold it to the engine, which does the rest.

import type { Variant } from "./variants/variant";

/** Counted from 0, row by row. */
export type Cell = number;
/** From 1 to the size of the board, or BLANK. */
export type Digit = number;
export type Grid = readonly Digit[];

/** Bit d stands for the digit d. */
export type DigitSet = number;

/** A grid in the middle of a solve. Its candidates are the plain ones, less those eliminated. */
export interface Position {
  grid: Grid;
  eliminated: readonly DigitSet[];
  /** Without one, the usual shape of that size. */
  shape?: Shape;
}

export interface Candidate {
  cell: Cell;
  digit: Digit;
}

export const BLANK = 0;
const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

export interface Shape {
  size: number;
  /** Of the usual boxes. Candidates and keys are laid out like them, whatever the puzzle's are. */
  boxHeight: number;
  boxWidth: number;
  digits: Digit[];
  rows: Cell[][];
  columns: Cell[][];
  /** Each box's cells, in reading order. */
  boxes: Cell[][];
  /** Those that a variant adds, by the names that steps give them. */
  houses: { name: string; cells: Cell[] }[];
  /** For each cell, the others whose digit must differ. */
  peers: Cell[][];
  variant?: Variant;
}

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export const has = (set: DigitSet | undefined, digit: Digit): boolean =>
  ((set ?? 0) & (1 << digit)) !== 0;
export const toggled = (set: DigitSet, digit: Digit): DigitSet => set ^ (1 << digit);
export const setOf = (digits: readonly Digit[]): DigitSet =>
  digits.reduce((set, digit) => set | (1 << digit), 0);
export const digitsIn = (set: DigitSet = 0): Digit[] =>
  set === 0 ? [] : range(32 - Math.clz32(set)).filter((digit) => has(set, digit));

function makeShape(size: number): Shape {
  // Boxes are as square as they can be, and wider than tall.
  const boxHeight = range(size).findLast((h) => h * h <= size && size % h === 0) ?? 1;
  const boxWidth = size / boxHeight;
  const isPrime = boxHeight === 1; // Only a variant has such a size, and it brings its own boxes.
  const row = (cell: Cell) => Math.floor(cell / size);
  const column = (cell: Cell) => cell % size;
  const box = (cell: Cell) =>
    row(cell) - (row(cell) % boxHeight) + Math.floor(column(cell) / boxWidth);
  const cells = range(size * size);
  const houses = (indexOf: (cell: Cell) => number) =>
    range(size).map((index) => cells.filter((cell) => indexOf(cell) === index));
  return {
    size,
    boxHeight: isPrime ? Math.ceil(size / 3) : boxHeight,
    boxWidth: isPrime ? 3 : boxWidth,
    digits: range(size).map((i) => i + 1),
    rows: houses(row),
    columns: houses(column),
    boxes: houses(box),
    houses: [],
    peers: cells.map((a) =>
      cells.filter((b) => a !== b && [row, column, box].some((house) => house(a) === house(b))),
    ),
  };
}

const shapes = new Map<number, Shape>();

export function shapeOf(grid: Grid): Shape {
  const shape = shapes.get(grid.length) ?? makeShape(Math.sqrt(grid.length));
  shapes.set(grid.length, shape);
  return shape;
}

export const symbolOf = (digit: Digit): string => SYMBOLS.charAt(digit);

/** BLANK for anything that is not a digit's symbol. */
export const digitOf = (symbol: string): Digit =>
  symbol.length === 1 ? Math.max(SYMBOLS.indexOf(symbol.toUpperCase()), BLANK) : BLANK;

const DIGIT_BY_CODE = range(128).map((code) => digitOf(String.fromCharCode(code)));

/** Reads a line that the engine wrote. What people type goes to the engine first. */
export function fromLine(line: string): Digit[] {
  // A plain loop, since every record of a long journal passes through here whenever it is read.
  const grid = [];
  for (let i = 0; i < line.length; i++) grid.push(DIGIT_BY_CODE[line.charCodeAt(i)] ?? BLANK);
  return grid;
}

export const toLine = (grid: Grid): string => grid.map(symbolOf).join("");

/** Whether it has a board's number of cells, and only that board's digits. */
export function isBoardLine(line: string, ofVariant = false): boolean {
  const size = Math.sqrt(line.length);
  if (size >= SYMBOLS.length || !/^[.0-9A-P]+$/.test(line)) return false;
  const hasBoxes = [2, 3, 5].some((height) => height < size && size % height === 0);
  const exists = hasBoxes || (ofVariant && (size === 5 || size === 7));
  return exists && fromLine(line).every((digit) => digit <= size);
}

/** A classic puzzle is its line of givens. A variant is a line of JSON, which has them and rules. */
export const isVariant = (puzzle: string): boolean => puzzle.startsWith("{");

/** Empty if a variant's JSON is damaged. */
export function givensLine(puzzle: string): string {
  if (!isVariant(puzzle)) return puzzle;
  try {
    const { puzzle: line } = JSON.parse(puzzle) as { puzzle?: unknown };
    return typeof line === "string" ? line : "";
  } catch {
    return "";
  }
}

export const givensOf = (puzzle: string): Digit[] => fromLine(givensLine(puzzle));

/** The givens, and between them the digits of the line `placed`. */
export function withPlaced(puzzle: string, placed = ""): Digit[] {
  const written = fromLine(placed);
  return givensOf(puzzle).map((given, cell) => given || (written[cell] ?? BLANK));
}

export const sizeOf = (puzzle: string): number => Math.sqrt(givensLine(puzzle).length);

/** Only the engine can say whether a variant's rules make sense. */
export const isPuzzle = (text: string): boolean => isBoardLine(givensLine(text), isVariant(text));

export function cellName({ size }: Shape, cell: Cell): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** Undefined unless it is the name of a cell of this board. */
export function cellNamed({ size }: Shape, name: unknown): Cell | undefined {
  if (typeof name !== "string") return undefined;
  const parts = /^r(\d+)c(\d+)$/.exec(name);
  if (!parts) return undefined;
  const [row, column] = [Number(parts[1]), Number(parts[2])];
  if (Math.min(row, column) < 1 || Math.max(row, column) > size) return undefined;
  return (row - 1) * size + column - 1;
}

/** Reads what the engine wrote: "r1c2=5" or "r1c2-5". */
export function candidateNamed(shape: Shape, name: string): Candidate {
  const [cell = "", digit] = name.split(/[=-]/);
  return { cell: cellNamed(shape, cell) ?? 0, digit: Number(digit) };
}

/** The cells of "row 1", "column 2", "box 3" or one of a variant's own. */
export function houseNamed({ rows, columns, boxes, houses }: Shape, name: string): Cell[] {
  const extra = houses.find((house) => house.name === name);
  if (extra) return extra.cells;
  const [kind, number] = name.split(" ");
  return (kind === "row" ? rows : kind === "column" ? columns : boxes)[Number(number) - 1] ?? [];
}

export const peersOf = (grid: Grid, cell: Cell, shape = shapeOf(grid)): Cell[] =>
  shape.peers[cell] ?? [];

/** The digits that no peer holds. None for a filled cell. */
export function candidates(grid: Grid, cell: Cell, shape = shapeOf(grid)): Digit[] {
  if (grid[cell] !== BLANK) return [];
  let taken = 0;
  for (const peer of peersOf(grid, cell, shape)) taken |= 1 << (grid[peer] ?? BLANK);
  return shape.digits.filter((digit) => !has(taken, digit));
}

export const candidatesIn = ({ grid, eliminated, shape }: Position, cell: Cell): Digit[] =>
  candidates(grid, cell, shape).filter((digit) => !has(eliminated[cell], digit));

export function emptyCells(grid: Grid): Cell[] {
  return range(grid.length).filter((cell) => grid[cell] === BLANK);
}

/** The cells whose digit a peer holds too. */
export function clashingCells(grid: Grid, shape = shapeOf(grid)): Cell[] {
  const { rows, columns, boxes, peers, variant } = shape;
  if (variant) {
    return range(grid.length).filter(
      (cell) => grid[cell] !== BLANK && peers[cell]?.some((peer) => grid[peer] === grid[cell]),
    );
  }
  const clashing = new Set<Cell>();
  for (const house of [...rows, ...columns, ...boxes]) {
    const holders: Cell[] = [];
    for (const cell of house) {
      const digit = grid[cell] ?? BLANK;
      const first = (holders[digit] ??= cell);
      if (digit !== BLANK && first !== cell) clashing.add(first).add(cell);
    }
  }
  return [...clashing].sort((a, b) => a - b);
}

/** Whether it fills every cell, and keeps the givens. */
export const completes = (solution: Grid, puzzle: Grid): boolean =>
  solution.length === puzzle.length &&
  solution.every(
    (digit, cell) => digit !== BLANK && [BLANK, digit].includes(puzzle[cell] ?? BLANK),
  );

export const solves = (solution: Grid, puzzle: Grid): boolean =>
  completes(solution, puzzle) && clashingCells(solution).length === 0;
