import { expect, test } from "vitest";
import { type Action, replay } from "../../src/game/journal";
import { toLine } from "../../src/rules";
import { TINY } from "../puzzles";

const after = (...actions: Action[]) =>
  replay({ ...TINY, moves: actions.map((action, ms) => ({ ms, ...action })) });
const place = (cell: string, digit: number): Action => ({ do: "place", cell, digit });

test("later moves overwrite and erase earlier ones", () => {
  const state = after(place("r1c1", 4), place("r1c1", 2), place("r1c2", 1), {
    do: "erase",
    cell: "r1c2",
  });
  expect(toLine(state.grid)).toBe("2.3434122143432.");
});

test("only the solution wins, and nothing moves afterwards", () => {
  const full = [place("r1c1", 1), place("r1c2", 2), place("r4c4", 4)];
  expect(after(...full).outcome).toBe("playing");
  const won = after(...full, place("r4c4", 1), { do: "erase", cell: "r1c1" }, { do: "give-up" });
  expect([won.outcome, toLine(won.grid)]).toEqual(["won", TINY.solution]);
});

test("a revealed cell is corrected and then fixed", () => {
  const state = after(place("r1c2", 1), { do: "reveal", cell: "r1c2" }, place("r1c2", 3));
  expect([state.grid[1], state.revealed]).toEqual([2, [1]]);
});

test("giving up shows the solution and credits the player with what was right", () => {
  const state = after(place("r1c1", 1), place("r1c2", 1), { do: "give-up" });
  expect([state.outcome, toLine(state.grid), state.revealed]).toEqual([
    "gave-up",
    TINY.solution,
    [1, 15],
  ]);
});

test("a check lasts until the board changes", () => {
  expect(after({ do: "check" }, { do: "guide", on: true }).checked).toBe(true);
  expect(after({ do: "check" }, place("r1c1", 1)).checked).toBe(false);
});

test("impossible and unknown moves change nothing", () => {
  const unknown = { do: "eliminate", cell: "r1c1", digit: 2 } as unknown as Action;
  const impossible = [place("r1c3", 1), place("r5c1", 1), place("r1c1", 5), place("r1c1", 0)];
  expect(after(...impossible, unknown)).toEqual(after());
});
