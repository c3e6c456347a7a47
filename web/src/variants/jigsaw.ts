import type { Layout } from "../engine/answers";

/** Of a house, whose cells are as many as a row's. */
function isRectangle(cells: number[]): boolean {
  const size = cells.length;
  const rows = new Set(cells.map((cell) => Math.floor(cell / size)));
  return rows.size * new Set(cells.map((cell) => cell % size)).size === size;
}

export const isJigsaw = (layout?: Layout): boolean => layout?.boxes.every(isRectangle) === false;
