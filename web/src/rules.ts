// All that the page knows about Sudoku. Shared fixtures hold it to the engine, which does the rest.

/** Counted from 0, row by row. */
export type Cell = number;
/** From 1 to the size of the board, or BLANK. */
export type Digit = number;
export type Grid = readonly Digit[];

export const BLANK = 0;
const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

export interface Shape {
  size: number;
  boxHeight: number;
  boxWidth: number;
  digits: Digit[];
  /** Each box's cells, in reading order. */
  boxes: Cell[][];
  /** For each cell, the others that share a house with it. */
  peers: Cell[][];
}

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

function makeShape(size: number): Shape {
  // Boxes are as square as they can be, and wider than tall.
  const boxHeight = range(size).findLast((h) => h * h <= size && size % h === 0) ?? 1;
  const boxWidth = size / boxHeight;
  const row = (cell: Cell) => Math.floor(cell / size);
  const column = (cell: Cell) => cell % size;
  const box = (cell: Cell) =>
    row(cell) - (row(cell) % boxHeight) + Math.floor(column(cell) / boxWidth);
  const cells = range(size * size);
  return {
    size,
    boxHeight,
    boxWidth,
    digits: range(size).map((i) => i + 1),
    boxes: range(size).map((index) => cells.filter((cell) => box(cell) === index)),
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

/** Reads a line that the engine wrote. What people type goes to the engine first. */
export const fromLine = (line: string): Digit[] => Array.from(line, digitOf);
export const toLine = (grid: Grid): string => grid.map(symbolOf).join("");

export function cellName({ size }: Shape, cell: Cell): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** Undefined unless it is the name of a cell of this board. */
export function cellNamed({ size }: Shape, name: string): Cell | undefined {
  const [row = 0, column = 0] = /^r(\d+)c(\d+)$/.exec(name)?.slice(1).map(Number) ?? [];
  if (Math.min(row, column) < 1 || Math.max(row, column) > size) return undefined;
  return (row - 1) * size + column - 1;
}

export const peersOf = (grid: Grid, cell: Cell): Cell[] => shapeOf(grid).peers[cell] ?? [];

/** The digits that no peer holds. None for a filled cell. */
export function candidates(grid: Grid, cell: Cell): Digit[] {
  if (grid[cell] !== BLANK) return [];
  const taken = new Set(peersOf(grid, cell).map((peer) => grid[peer]));
  return shapeOf(grid).digits.filter((digit) => !taken.has(digit));
}

export function emptyCells(grid: Grid): Cell[] {
  return range(grid.length).filter((cell) => grid[cell] === BLANK);
}

/** The cells whose digit a peer holds too. */
export function clashingCells(grid: Grid): Cell[] {
  return range(grid.length).filter(
    (cell) => grid[cell] !== BLANK && peersOf(grid, cell).some((peer) => grid[peer] === grid[cell]),
  );
}
