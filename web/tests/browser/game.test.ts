import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { EASY, TINY } from "../puzzles";
import { button, expectAccessible, line, open, PHONE, redgrid, status } from "./harness";

const cell = (page: Page, name: string) => page.getByRole("gridcell", { name: `${name} ` });
const board = (page: Page) => expect.poll(() => line(page));
const selection = (page: Page) =>
  expect.poll(() => page.getByRole("gridcell", { selected: true }).getAttribute("aria-label"));
const timer = (page: Page) => expect.poll(() => page.getByRole("timer").textContent());

async function play(puzzle: string, options = {}): Promise<Page> {
  const page = await open(`#/play?puzzle=${puzzle}`, options);
  await board(page).toBe(puzzle);
  return page;
}

test("a player starts a game, uses each control and wins", async () => {
  const page = await open("");
  await button(page, "New game").click();
  await page.getByLabel("Level").selectOption("Medium");
  await button(page, "Start").click();
  await page.getByRole("heading", { name: "Medium" }).waitFor();
  const puzzle = await line(page);
  const solution = redgrid("solve", puzzle);
  const first = puzzle.indexOf(".");

  await page.getByLabel("Board look").selectOption("Night");
  await expect.poll(() => page.locator("html").getAttribute("data-look")).toBe("night");

  await page.getByRole("gridcell").nth(first).click();
  await button(page, "Reveal cell").click();
  await board(page).toBe(puzzle.replace(".", solution.charAt(first)));

  await button(page, "Pause").click();
  await board(page).toBe(".".repeat(81));
  await button(page, "Carry on").click();

  await button(page, "Solve all").click();
  await button(page, "Cancel").click();
  await board(page).toContain(".");
  await button(page, "Solve all").click();
  await button(page, "Show the solution").click();
  await board(page).toBe(solution);
  await status(page).toContain("does not count as a win");

  await button(page, "Restart").click();
  await board(page).toBe(puzzle);
  await button(page, "Check").click();
  const empty = puzzle.split(".").length - 1;
  await status(page).toBe(`No clashes. ${empty} cells still empty.`);

  await button(page, "Guided fill").click();
  for (let left = empty; left > 0; left--) {
    await selection(page).toContain("blank");
    const label = await page.getByRole("gridcell", { selected: true }).getAttribute("aria-label");
    await page.keyboard.press(solution.charAt(9 * Number(label![1]) + Number(label![3]) - 10));
  }
  await status(page).toMatch(/^You solved it in [\d:]+\.$/);
});

test("check marks clashing and empty cells until the next move", async () => {
  const page = await play(TINY.puzzle);
  const marked = (mark: string) =>
    expect.poll(() =>
      page
        .getByRole("gridcell", { name: `marked ${mark}` })
        .evaluateAll((cells) => cells.map((c) => c.ariaLabel?.slice(0, 4))),
    );
  await page.keyboard.press("2");
  await button(page, "Check").click();
  await marked("clash").toEqual(["r1c1", "r3c1"]);
  await marked("empty").toEqual(["r1c2", "r4c4"]);
  await page.keyboard.press("Backspace");
  await marked("").toEqual([]);
});

test("guided fill goes box by box and says what fits", async () => {
  const page = await play(EASY.puzzle);
  await button(page, "Guided fill").click();
  await status(page).toBe("r1c1 can be 4 or 5.");
  await button(page, "4").click();
  await button(page, "Skip").click();
  await selection(page).toBe("r2c2 blank");
});

test("the keyboard alone plays, and leaves givens alone", async () => {
  const page = await play(TINY.puzzle);
  const keys = [
    "9",
    "1",
    "ArrowRight",
    "Numpad2",
    "ArrowRight",
    "1",
    "Delete",
    "ArrowUp",
    "p",
    "ArrowUp",
    "p",
  ];
  for (const key of keys) await page.keyboard.press(key);
  await selection(page).toBe("r4c3 2 given");
  await board(page).toBe("123434122143432.");
  await page.keyboard.press("Enter");
  await page.keyboard.press("1");
  await status(page).toContain("You solved it");
});

test("a phone plays by touch", async () => {
  const page = await play(EASY.puzzle, PHONE);
  await cell(page, "r9c9").tap();
  await button(page, "7").tap();
  await board(page).toBe(EASY.puzzle.slice(0, 80) + "7");
  await button(page, "Erase").tap();
  await board(page).toBe(EASY.puzzle);
  await expectAccessible(page);
});

test.each(["Paper", "Newsprint", "Night", "High contrast"])(
  "the %s look is accessible",
  async (look) => {
    const page = await play(TINY.puzzle);
    await page.keyboard.press("2");
    await page.getByLabel("Board look").selectOption(look);
    await button(page, "Check").click();
    await expectAccessible(page);
  },
);

test("the timer leaves pauses out, and survives a reload with the moves", async () => {
  const page = await open("icon.svg");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(`#/play?puzzle=${TINY.puzzle}`);
  await expect.poll(() => page.clock.runFor(100).then(() => button(page, "Pause").count())).toBe(1);
  await page.clock.fastForward("02:00:00");
  await page.keyboard.press("1");
  await page.keyboard.press("p");
  await page.clock.fastForward("05:00:00");
  await page.clock.resume();
  await page.reload();
  await board(page).toBe("1" + TINY.puzzle.slice(1));
  await timer(page).toMatch(/^2:0\d:\d\d$/);

  const stored = await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("redgrid.game."))
      .map((key): unknown => JSON.parse(localStorage.getItem(key)!)),
  );
  expect(stored).toMatchObject([
    { version: 1, puzzle: TINY.puzzle, moves: [{ do: "place", cell: "r1c1", digit: 1 }] },
  ]);
});

test("a second tab shares the game, and a new game does not lose it", async () => {
  const page = await play(TINY.puzzle);
  await page.keyboard.press("1");
  const other = await page.context().newPage();
  await other.goto("");
  await cell(other, "r1c2").click();
  await other.keyboard.press("2");
  await board(page).toBe("123434122143432.");

  await button(other, "New game").click();
  await other.getByLabel("Size").selectOption("6");
  await button(other, "Start").click();
  await board(other).toHaveLength(36);
  await other.goBack();
  await board(other).toBe("123434122143432.");
});

test("a damaged record and one from a later version are passed over and kept", async () => {
  const page = await open("icon.svg");
  const whole = { version: 1, id: "a", started: "2026", ...TINY, ms: 0, moves: [] };
  const records = {
    "redgrid.game.a": JSON.stringify(whole).slice(0, 50),
    "redgrid.game.b": JSON.stringify({ ...whole, version: 2 }),
    "redgrid.game.c": JSON.stringify({ ...whole, puzzle: "123" }),
  };
  await page.evaluate((all) => void Object.assign(localStorage, all), records);
  await page.goto("");
  await board(page).toHaveLength(81);
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(
    records,
  );
});

test.each([
  [".".repeat(16), "more than one solution"],
  ["11" + ".".repeat(14), "givens of this puzzle clash"],
  ["12.." + "..3." + ".".repeat(7) + "3", "no solution"],
  ["<b>12</b>", "puzzle"],
])("the link to %s is refused with a reason", async (puzzle, reason) => {
  const page = await open(`#/play?puzzle=${puzzle}`);
  expect(await page.getByRole("alert").textContent()).toContain(reason);
  expect(await page.locator("main b").count()).toBe(0);
});

test("a link may write its blanks as zeros", async () => {
  await board(await open(`#/play?puzzle=${EASY.puzzle.replaceAll(".", "0")}`)).toBe(EASY.puzzle);
});

test("without the server it says so, and can try again", async () => {
  const page = await play(TINY.puzzle);
  await page.route("**/generate", (route) => route.abort(), { times: 1 });
  await button(page, "New game").click();
  await button(page, "Start").click();
  expect(await page.getByRole("alert").textContent()).toContain("does not answer");
  await button(page, "Try again").click();
  await board(page).toHaveLength(81);
});
