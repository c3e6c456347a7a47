import { expect, test } from "vitest";
import fixtures from "../../../tests/fixtures/journal.json";
import { type Action, beginGame, type Game } from "../../src/journal/game";
import { Library } from "../../src/journal/library";
import { readLine } from "../../src/journal/line";
import { memoryShelf } from "../../src/journal/shelf";
import { replay, undosToSafety } from "../../src/journal/state";
import { personalBests, summarise } from "../../src/journal/summary";
import { digitsIn, range, toLine } from "../../src/rules";
import { TINY } from "../puzzles";

const timed = (actions: Action[]) => actions.map((action, ms) => ({ ms, ...action }));
const after = (...actions: Action[]) => replay({ ...TINY, moves: timed(actions) });
const lineAfter = (...actions: Action[]) => toLine(after(...actions).sheet.grid);
const place = (cell: string, digit: number): Action => ({ do: "place", cell, digit });
const UNDO: Action = { do: "undo" };
const REDO: Action = { do: "redo" };
const WIN = [place("r1c1", 1), place("r1c2", 2), place("r4c4", 1)];

test.each(fixtures.games)("a line has the engine's id and time: %#", ({ line, id, ms }) => {
  expect(readLine(line)).toEqual({ ...JSON.parse(line), id, ms, puzzle: TINY.puzzle });
});

test.each(fixtures.damaged)(
  "a line is refused as the engine does: $problem",
  ({ line, problem }) => {
    expect(() => readLine(line)).toThrow(problem);
  },
);

test("later moves overwrite and erase earlier ones", () => {
  const moves = [place("r1c1", 4), place("r1c1", 2), place("r1c2", 1)];
  expect(lineAfter(...moves, { do: "erase", cell: "r1c2" })).toBe("2.3434122143432.");
});

test("only the solution wins, and nothing moves afterwards", () => {
  expect(after(...WIN.slice(0, 2), place("r4c4", 4)).outcome).toBe("playing");
  const won = after(...WIN, { do: "erase", cell: "r1c1" }, UNDO, { do: "give-up" });
  expect([won.outcome, toLine(won.sheet.grid)]).toEqual(["won", TINY.solution]);
});

test("a revealed cell is corrected, and then no move or undo changes it", () => {
  const state = after(place("r1c2", 1), { do: "reveal", cell: "r1c2" }, place("r1c2", 3), UNDO);
  expect([state.sheet.grid[1], state.revealed]).toEqual([2, [1]]);
});

test("giving up shows the solution and credits the player with what was right", () => {
  const state = after(place("r1c1", 1), place("r1c2", 1), { do: "give-up" });
  expect([state.outcome, toLine(state.sheet.grid), state.revealed]).toEqual([
    "gave-up",
    TINY.solution,
    [1, 15],
  ]);
});

test("a check lasts until the digits change", () => {
  expect(after({ do: "check" }, { do: "eliminate", cell: "r1c1", digit: 2 }).checked).toBe(true);
  expect(after({ do: "check" }, place("r1c1", 1)).checked).toBe(false);
});

test("impossible and unknown moves change nothing", () => {
  const strange = [
    { do: "dance" },
    { do: "place" },
    { do: "note", cell: {}, digit: "1" },
    { do: "erase", cell: { toString: 1 } },
    { do: "colour", cell: "r1c1", colour: 40, on: true },
    { do: "assists", on: 5 },
  ] as unknown as Action[];
  const impossible = [place("r1c3", 1), place("r5c1", 1), place("r1c1", 5), place("r1c1", 0)];
  expect(after(...impossible, ...strange, UNDO, REDO)).toEqual(after());
});

test("undo and redo have no limit, and a new move ends the redos", () => {
  const many = range(5000).map((i) => place("r1c1", 1 + (i % 4)));
  const undone = [...many, ...many.map(() => UNDO)];
  expect(lineAfter(...undone)).toBe(TINY.puzzle);
  expect(lineAfter(...undone, REDO, REDO, REDO)).toBe("3.3434122143432.");
  expect(lineAfter(...undone, place("r1c2", 2), REDO)).toBe(".23434122143432.");
});

test("an elimination takes the marks of its digit, and a new mark brings it back", () => {
  const note = (digit: number): Action => ({
    do: "note",
    kind: "centre",
    cell: "r1c1",
    digit,
    on: true,
  });
  const struck: Action[] = [note(1), note(2), { do: "eliminate", cell: "r1c1", digit: 2 }];
  expect(digitsIn(after(...struck).sheet.centre[0])).toEqual([1]);
  expect(digitsIn(after(...struck, note(2)).sheet.eliminated[0])).toEqual([]);
});

test("going back passes over mistakes that were mended, and eliminations out of sight", () => {
  const mended = [place("r1c1", 2), place("r1c1", 1)];
  expect(undosToSafety(after(...mended), true)).toBe(0);
  expect(undosToSafety(after(...mended, place("r1c2", 3), place("r4c4", 1)), true)).toBe(2);
  const struck = after({ do: "eliminate", cell: "r1c1", digit: 1 }, place("r4c4", 1));
  expect([undosToSafety(struck, true), undosToSafety(struck, false)]).toEqual([2, 0]);
});

test("a personal best is a first attempt, won without help", () => {
  const game = (id: string, ms: number, before: Action[] = [], more: Partial<Game> = {}) =>
    summarise({
      ...beginGame(TINY),
      id,
      level: "easy",
      moves: [...before, ...WIN].map((move) => ({ ms, ...move })),
      ...more,
    });
  const games = [
    game("slow", 90),
    game("best", 50),
    game("hinted", 10, [{ do: "hint", stage: 1 }]),
    game("told", 10, [{ do: "assists", on: ["wrong"] }]),
    game("again", 10, [], { repeat: true }),
    game("harder", 99, [], { level: "hard" }),
  ];
  expect(personalBests(games).map(({ id }) => id)).toEqual(["best", "harder"]);
});

test("a version that disagrees is forked once, however often it is kept", async () => {
  const library = new Library(memoryShelf());
  const game = { ...beginGame(TINY), moves: timed(WIN) };
  const other = (length: number) => ({
    ...game,
    moves: timed([WIN[0]!, UNDO, REDO].slice(0, length)),
  });
  for (const version of [game, other(1), other(2), other(3), other(2), game])
    await library.keep(version);
  expect(await library.games()).toMatchObject([
    game,
    { fork: { of: game.id, moves: 1 }, moves: other(3).moves },
  ]);
});
