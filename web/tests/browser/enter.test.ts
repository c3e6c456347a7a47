// The page on which a player enters a puzzle of their own.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Diagnosis } from "../../src/engine/answers";
import { EASY, PAIRED, TINY } from "../puzzles";
import {
  button,
  expectAccessible,
  expectInSight,
  line,
  open,
  PHONE,
  SHORT_PHONE,
  SMALL_PHONE,
  status,
} from "./harness";
import { MINE, together } from "./pictures";
import {
  board,
  cell,
  cells,
  finish,
  heard,
  journal,
  keys,
  listed,
  play,
  selection,
} from "./player";

const draft = (page: Page) => expect.poll(() => line(page, "Your puzzle"));
const start = (givens: string, size = 9) => givens.padEnd(size * size, ".");

async function opened(hash = "#/enter", options = {}): Promise<Page> {
  const page = await open(hash, options);
  await status(page).not.toBe("");
  return page;
}

test("a typed puzzle is mended and played", async () => {
  const page = await open("#/enter", PHONE);
  await page.getByLabel("Size").selectOption("4");
  await page.getByRole("gridcell").first().click();
  await page.keyboard.type("..343412..434321");
  await cells(page, '[data-mark="differs"]').toBe("r1c1 r1c2 r3c1 r3c2");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Put/ }).first().click();
  await button(page, "Play it").click();
  await board(page).toMatch(/^....3412..434321$/);
});

test("after a size is chosen, by pointer or by keyboard, keys go to the board", async () => {
  const page = await opened();
  const size = page.getByLabel("Size");
  await size.focus();
  await keys(page, "ArrowUp ArrowUp 4 1");
  await draft(page).toBe(start("41", 6));

  await size.focus();
  await size.dispatchEvent("pointerdown");
  await size.selectOption("8");
  await keys(page, "Space 6");
  await draft(page).toBe(start(".6", 8));
});

test("typed givens outlast another size, a paste, emptying, another page and a reload", async () => {
  const page = await opened();
  await page.keyboard.type("53..7");
  const areThere = () => draft(page).toBe(start("53..7"));
  await page.getByLabel("Size").selectOption("4");
  await draft(page).toBe(start("", 4));
  expect(await button(page, "Undo").isDisabled()).toBe(true);
  await page.getByText("Your 9 × 9 puzzle is kept.").waitFor();
  await page.getByLabel("Size").selectOption("9");
  await areThere();

  await page.getByRole("textbox").fill(EASY.puzzle);
  await draft(page).toBe(EASY.puzzle);
  await button(page, "Empty the board").click();
  await page.reload();
  await draft(page).toBe(start(""));
  await button(page, "Undo").click();
  await keys(page, "Control+z");
  await areThere();

  await page.goto("#/history");
  await page.reload();
  await page.goto("#/enter");
  await areThere();
});

test("a text that cannot be read names its row, gets no verdict, and is kept", async () => {
  const page = await opened(`#/enter?puzzle=${EASY.puzzle}`);
  await status(page).toContain("exactly one solution");
  const text = PAIRED.replace(/.{9}/g, "$&\n").replace("283.95..4", "283.95.4");
  await page.getByRole("textbox").fill(text);
  for (const again of [false, true]) {
    if (again) await page.reload();
    expect(await page.getByRole("alert").textContent()).toMatch(/^Line 4, “283.95.4”: the row/);
    expect(await page.getByRole("textbox").inputValue()).toBe(text);
    await status(page).toContain("The board is as it was.");
    expect(await button(page, "Play it").isDisabled()).toBe(true);
  }

  await button(page, "4").click();
  await status(page).toContain("exactly one solution");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a file's other puzzles are still offered after a game of the first", async () => {
  const page = await opened();
  const buffer = Buffer.from(`${PAIRED}\n${EASY.puzzle}\n`);
  await page.locator("input[type=file]").setInputFiles({ name: "two.txt", mimeType: "", buffer });
  await button(page, "Play it").click();
  await board(page).toBe(PAIRED);
  await page.goBack();
  await page.getByLabel("Which of its 2 puzzles").selectOption("1");
  await draft(page).toBe(EASY.puzzle);
});

test("Play it carries on an unfinished game, and begins a finished one again", async () => {
  const page = await play(TINY.puzzle);
  const playIt = async () => {
    await page.goto(`#/enter?puzzle=${TINY.puzzle}`);
    await button(page, "Play it").click();
  };
  await keys(page, "1");
  await playIt();
  await board(page).toBe(`1${TINY.puzzle.slice(1)}`);
  await finish(page, TINY.solution);
  await status(page).toContain("You solved it");
  await playIt();
  await board(page).toBe(TINY.puzzle);
  await keys(page, "1");
  await expect.poll(async () => (await journal(page)).filter((g) => g.repeat)).toHaveLength(1);
});

test("a full grid is not played, and a finished position is played from its givens", async () => {
  const page = await opened(`#/enter?puzzle=${TINY.solution}`);
  await status(page).toContain("solved already");
  expect(await button(page, "Play it").isDisabled()).toBe(true);
  const link = `http://class.test/#/play?puzzle=${TINY.puzzle}&placed=12.............1&v=1`;
  await page.getByRole("textbox").fill(link);
  await button(page, "Play it").click();
  await board(page).toBe(TINY.puzzle);
});

const WIKIPEDIA =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SYMMETRIC =
  "......9.7...42.18....7.5.261..9.4....5.....4....5.7..992.1.8....34.59...5.7......";

/** With `text` in place of as many cells, from this index on. */
const mistyped = (puzzle: string, at: number, text: string) =>
  puzzle.slice(0, at) + text + puzzle.slice(at + text.length);

test.each([
  ["Put 9 in r1c7", SYMMETRIC, mistyped(SYMMETRIC, 6, "4")],
  ["Put 6 in r7c2", WIKIPEDIA, mistyped(WIKIPEDIA, 55, "1")],
  ["Move r1c6 to r1c7", SYMMETRIC, mistyped(SYMMETRIC, 5, "9.")],
  ["Swap r2c4 and r2c5", SYMMETRIC, mistyped(SYMMETRIC, 12, "24")],
])("%s is among the repairs, of which a phone lists every one", async (label, right, typed) => {
  const page = await opened(`#/enter?puzzle=${typed}`, PHONE);
  const offered = page.getByRole("region", { name: "Repairs" });
  const response = await page.request.post("api/v1/check", { data: { puzzle: typed, why: true } });
  const { repairs = [], swaps = [] } = (await response.json()) as Diagnosis;
  await expect.poll(() => offered.locator("button").count()).toBe(repairs.length + swaps.length);
  expect(await offered.getByRole("button").count()).toBeLessThanOrEqual(6);

  if (!(await button(page, label).isVisible())) await offered.getByText("more, row by row").tap();
  await button(page, label).tap();
  await draft(page).toBe(right);
  await button(page, "Undo").tap();
  await draft(page).toBe(typed);
});

test("Enter after a pasted puzzle keeps the repair that was made on the board", async () => {
  const page = await opened();
  await page.getByRole("textbox").fill("..343412..434321");
  await page.getByRole("button", { name: /^Put/ }).first().click();
  await draft(page).not.toBe("..343412..434321");
  const repaired = await line(page, "Your puzzle");
  const read = page.waitForResponse("**/convert");
  await page.getByRole("textbox").press("End");
  await page.getByRole("textbox").press("Enter");
  await read;
  await page.reload();
  await draft(page).toBe(repaired);
});

test.each([SMALL_PHONE, SHORT_PHONE])(
  "on a phone $viewport.height high, the pad alone types givens and then the player's digits",
  async (phone) => {
    const page = await opened("#/enter", phone);
    const tap = async (symbols: string) => {
      for (const symbol of symbols) await button(page, symbol === "." ? "Erase" : symbol).tap();
    };
    await tap("..3.2");
    await draft(page).toBe(start("..3.2"));
    await selection(page).toBe("r1c6");
    await expectInSight(button(page, "Erase"));
    await expectInSight(button(page, "Play it"));

    await page.getByLabel("Size").selectOption("4");
    await tap(TINY.puzzle);
    await button(page, "My digits").tap();
    await tap("1.1");
    await cells(page, ".entered").toBe("r1c1 r4c4");
    await expectInSight(button(page, "Get a hint"));
    await button(page, "Get a hint").tap();
    await board(page).toBe("1.34341221434321");
    await button(page, "Show where").waitFor();
  },
);

test("the givens, the player's digits and the notes each outlast a change to the others", async () => {
  const notes = Array.from(EASY.puzzle, (_, at) => (at === 1 ? "78" : "123456789")).join(".");
  const page = await opened(
    `#/enter?puzzle=${EASY.puzzle}&placed=${start("4")}&candidates=${notes}`,
  );
  await heard(page, "r1c2").toBe("blank, candidates 7 8");

  await cell(page, "r1c3").click();
  await keys(page, "9");
  await status(page).toBe("r1c3 is a given. To change it, choose Givens.");
  await cell(page, "r2c3").click();
  await keys(page, "7");
  await heard(page, "r1c2").toBe("blank, candidates 8");

  await button(page, "Givens").click();
  await cell(page, "r1c1").click();
  await keys(page, "5");
  await heard(page, "r1c1").toMatch(/^5 given/);
  await keys(page, "ArrowLeft Delete");
  await heard(page, "r1c1").toBe("4 entered");
  await button(page, "Make r1c1 a given").click();
  await heard(page, "r1c1").toBe("4 given");
  await button(page, "Make r1c1 my digit").click();

  await button(page, "My digits").click();
  await keys(page, "Delete ArrowDown ArrowRight ArrowRight Delete");
  await page.reload();
  await draft(page).toBe(EASY.puzzle);
  await button(page, "Play it").click();
  await board(page).toBe(EASY.puzzle);
  const struck = async () =>
    (await journal(page)).map(({ moves }) =>
      moves.flatMap((move) => (move.do === "eliminate" ? `${move.cell}-${move.digit}` : [])),
    );
  await expect.poll(struck).toEqual([["r1c2-5"]]);
});

test("a full board with a mistake is played on as it is", async () => {
  const page = await opened(`#/enter?puzzle=${TINY.puzzle}&placed=12.............2`);
  await status(page).toBe("Your digit in r4c4 is wrong.");
  await button(page, "Get a hint").click();
  await board(page).toBe("1234341221434322");
  await button(page, "Take me back").waitFor();
});

test("a named position is one game, and the digits that came with it are not the player's work", async () => {
  const name = "<b>Tuesday</b> & 100%";
  const page = await opened(`#/enter?puzzle=${EASY.puzzle}&placed=${MINE}`);
  const playAs = async (text: string) => {
    await page.getByText("Give it a name").click();
    await page.getByLabel("Name").fill(text);
    await button(page, "Play it").click();
    await board(page).toBe(together(MINE));
    await page.getByRole("heading", { name: text }).waitFor();
  };
  await playAs("Monday");
  await page.goBack();
  await playAs(name);
  await finish(page, EASY.solution);
  await status(page).toMatch(/^You solved it in [\d:]+\.$/);

  await page.getByRole("link", { name: "History" }).click();
  await listed(page, "Finished").toBe(1);
  await listed(page, "In progress").toBe(0);
  const told = await page.getByRole("region", { name: "Finished" }).getByRole("link").innerText();
  expect(told).toContain(name);
  expect(told).toMatch(/11 digits brought in\s+Solved in [\d:]+, with help/);
  expect(await page.getByText("Personal bests").count()).toBe(0);

  const own = async () =>
    (await journal(page))[0]?.moves.filter((move) => move.do === "place" && !move.by).length;
  await expect.poll(own).toBe(together(MINE).split(".").length - 1);
  expect(await journal(page)).toMatchObject([{ version: 1, puzzle: EASY.puzzle }]);
});
