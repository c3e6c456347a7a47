// From what a setter selects and types to the puzzle's JSON.

import { expect, test } from "vitest";
import { faultIn, removalsAt, withClue } from "../../src/enter/clues";
import { blank, changed, draftOf, isDraft, lineOf, type Draft } from "../../src/enter/draft";
import { toolNamed } from "../../src/enter/tools";

/** Cells are written as their row and column: "11 12". */
const newClue = (id: string, cells: string, typed = "", size = 9) => ({
  tool: toolNamed(id)!,
  cells: cells.split(" ").map((cell) => (Number(cell[0]) - 1) * size + Number(cell[1]) - 1),
  typed,
});
const names = (cells: string) => cells.split(" ").map((cell) => `r${cell[0]}c${cell[1]}`);

function drawn(size: number, ...clues: [id: string, cells: string, typed?: string][]): Draft {
  return clues.reduce((draft, [id, cells, typed]) => {
    const next = newClue(id, cells, typed, size);
    expect(faultIn(next, draft)).toBeUndefined();
    return changed(draft, { rules: withClue(draft, next) });
  }, blank(size));
}

test.each([
  ["cage", "21 11 12", "15", "11 12 21", { rule: "cage", value: 15 }],
  ["cage", "11 12", "", "11 12", { rule: "cage" }],
  ["thermometer", "33 22 21", "", "33 22 21", { rule: "thermometer" }],
  ["arrow", "11 12 13", "2", "11 12 13", { rule: "arrow", value: 2 }],
  ["xv-5", "21 11", "", "11 21", { rule: "xv", value: 5 }],
  ["quadruple", "22 11 21 12", "119", "11 12 21 22", { rule: "quadruple", digits: [1, 1, 9] }],
  ["sandwich", "92 82", "0", "92 82 72 62 52 42 32 22 12", { rule: "sandwich", value: 0 }],
  ["little-killer", "17 28", "9", "17 28 39", { rule: "little-killer", value: 9 }],
  ["little-killer", "91", "4", "91", { rule: "little-killer", value: 4 }],
])("a %s on %s with '%s' is the clue on %s", (id, selected, typed, cells, clue) => {
  expect(drawn(9, [id, selected, typed]).rules).toEqual([{ ...clue, cells: names(cells) }]);
});

test.each([
  ["difference", "19 21", "", "side by side"],
  ["difference", "11 22", "", "side by side"],
  ["quadruple", "19 21 29 31", "1", "around a corner"],
  ["quadruple", "11 12 21 22", "10", "each from 1 to 9"],
  ["thermometer", "11", "", "from the bulb"],
  ["renban", "18 19 21", "", "must touch"],
  ["arrow", "11 12", "2", "from 1 to 1"],
  ["cage", "11 12", "18", "to 17"],
  ["cage", "11 12 13", "5", "from 6 to 24"],
  ["cage", "11 22", "5", "must join"],
  ["cage", "11 12 13 14 15 16 17 18 19 29", "", "at most 9"],
  ["cage", "11", "1e1", "Type a number"],
  ["clone", "11 12 55", "", "its copy"],
  ["jigsaw", "11 12", "", "9 cells, and 2 are"],
  ["sandwich", "22 23", "5", "at the edge"],
  ["sandwich", "11 22", "5", "at the edge"],
  ["sandwich", "11 12", "", "Type a number"],
  ["little-killer", "12 13", "5", "on its diagonal"],
])("a %s on %s with '%s' is refused", (id, cells, typed, reason) => {
  expect(faultIn(newClue(id, cells, typed), blank(9))).toContain(reason);
});

test("a clue drawn again replaces itself, and each marked cell is a clue", () => {
  const draft = drawn(4, ["cage", "11 12", "3"], ["odd", "11 44"], ["cage", "12 11", "4"]);
  expect(removalsAt(draft, 0).map(({ label }) => label)).toEqual([
    "Cage 4 at r1c1",
    "Odd digit at r1c1",
  ]);
  expect(removalsAt(draft, 0)[1]?.rules).toEqual([
    { rule: "odd", cells: ["r4c4"] },
    { rule: "cage", cells: ["r1c1", "r1c2"], value: 4 },
  ]);
});

test("a cage replaces those that it overlaps", () => {
  const { rules } = drawn(4, ["cage", "11 12"], ["cage", "13 14"], ["cage", "12 22"]);
  expect(rules?.map(({ cells }) => cells)).toEqual([names("13 14"), names("12 22")]);
});

test("the last region is what the others leave, and a region replaces those it overlaps", () => {
  const three = ["11 12 13 21", "14 24 23 22", "31 32 41 42"].map((cells): [string, string] => [
    "jigsaw",
    cells,
  ]);
  expect(drawn(4, ...three).rules).toEqual([{ rule: "jigsaw", regions: "1112122233443344" }]);
  expect(drawn(4, ...three, ["jigsaw", "31 32 33 41"]).rules).toEqual([
    { rule: "jigsaw", regions: "1112122233343444" },
  ]);
});

test("half-drawn regions reach the engine as extra regions on a board without boxes", () => {
  const draft = drawn(4, ["region-sum", "12 13"], ["jigsaw", "11 12 13 21"]);
  expect(JSON.parse(lineOf(draft))).toMatchObject({
    rules: [{ rule: "no-boxes" }, { rule: "extra-region", cells: names("11 12 13 21") }],
  });
});

test("a puzzle without rules or words is a plain line, and one with them is read back", () => {
  expect(lineOf({ puzzle: "1...............", rules: [], title: "" })).toBe("1...............");
  const line =
    '{"format":"redgrid","version":2,"puzzle":"................","rules":[{"rule":"fog"}],' +
    '"title":"<b>Mist</b>","solution":"1234341221434321","drawings":{"line":[]}}';
  expect(lineOf(draftOf(line))).toBe(line);
  expect(lineOf(changed(draftOf(line), { rules: [] }))).not.toContain("solution");
});

test("stored drafts of release 0.1 are whole, and damaged ones are not", () => {
  const { puzzle } = blank(4);
  expect([{ puzzle }, { puzzle, placed: puzzle, candidates: ["12"] }].every(isDraft)).toBe(true);
  const damaged = [null, {}, { puzzle: ".".repeat(25) }, { puzzle, title: 1 }];
  const clues = [null, {}, { rule: "cage", cells: 3 }].map((clue) => ({ puzzle, rules: [clue] }));
  expect([...damaged, ...clues].filter(isDraft)).toEqual([]);
});
