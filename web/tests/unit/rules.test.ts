import { expect, test } from "vitest";
import fixtures from "../../../tests/fixtures/rules.json";
import * as rules from "../../src/rules";

test.each(Object.entries(fixtures.boxes))("size %s has boxes of %s", (size, boxes) => {
  const shape = rules.shapeOf(rules.range(Number(size) ** 2));
  expect(`${shape.boxHeight}x${shape.boxWidth}`).toBe(boxes);
});

test.each(fixtures.grids)("candidates and clashes are the engine's in grid %#", (expected) => {
  const grid = rules.fromLine(expected.grid);
  const symbols = (cell: number) => rules.toLine(rules.candidates(grid, cell)) || "-";
  const name = (cell: number) => rules.cellName(rules.shapeOf(grid), cell);
  expect(rules.emptyCells(grid).map(symbols).join(" ")).toBe(expected.candidates);
  expect(rules.clashingCells(grid).map(name).join(" ")).toBe(expected.clashing);
});

test("only the board's own cells have names", () => {
  const shape = rules.shapeOf(rules.range(144));
  const cells = ["r1c1", "r12c11", "r0c1", "r1c13", "r1", ""].map((n) => rules.cellNamed(shape, n));
  expect(cells).toEqual([0, 142, undefined, undefined, undefined, undefined]);
});
