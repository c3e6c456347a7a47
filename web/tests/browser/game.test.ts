import { gzipSync } from "node:zlib";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { replay } from "../../src/journal/state";
import { EASY, TINY } from "../puzzles";
import {
  button,
  expectAccessible,
  expectInSight,
  line,
  open,
  openBlank,
  PHONE,
  redgrid,
  SHORT_PHONE,
  status,
} from "./harness";
import {
  board,
  cell,
  cells,
  finish,
  firstScripts,
  heard,
  hide,
  journal,
  keys,
  more,
  newGame,
  play,
  selection,
  set,
  timer,
} from "./player";

async function centre(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down, and takes it along the targets, or else waits for `held`. */
async function touch(page: Page, targets: Locator[], held?: () => Promise<void>) {
  const device = await page.context().newCDPSession(page);
  const points = await Promise.all(targets.map(centre));
  // All at once, or on a busy machine a drag would begin as a long press.
  await Promise.all(
    points.map((point, index) =>
      device.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      }),
    ),
  );
  await held?.();
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a player starts a game, uses each control and wins", async () => {
  const page = await open("");
  const puzzle = await newGame(page, "Medium");
  const solution = redgrid("solve", puzzle);
  const first = puzzle.indexOf(".");

  await set(page, "Night");
  await expect.poll(() => page.locator("html").getAttribute("data-look")).toBe("night");

  await page.getByRole("gridcell").nth(first).click();
  await more(page, "Reveal cell");
  await board(page).toBe(puzzle.replace(".", solution.charAt(first)));

  await button(page, "Pause").click();
  await board(page).toBe(".".repeat(81));
  await button(page, "Carry on").click();

  await more(page, "Solve all");
  await button(page, "Cancel").click();
  await board(page).toContain(".");
  await more(page, "Solve all");
  await button(page, "Show the solution").click();
  await board(page).toBe(solution);
  await status(page).toContain("does not count as a win");

  await more(page, "Restart");
  await board(page).toBe(puzzle);
  await more(page, "Check");
  const empty = puzzle.split(".").length - 1;
  await status(page).toBe(`No clashes. ${empty} cells still empty.`);

  await finish(page, solution);
  await status(page).toMatch(/^You solved it in [\d:]+\.$/);
});

test("check marks clashing and empty cells until the next move", async () => {
  const page = await play(TINY.puzzle);
  await set(page, "Circle clashes");
  await keys(page, "2");
  await heard(page, "r1c1").toBe("2 entered");
  await more(page, "Check");
  await cells(page, '[aria-label*="marked clash"]').toBe("r1c1 r3c1");
  await cells(page, '[aria-label*="marked empty"]').toBe("r1c2 r4c4");
  await keys(page, "Backspace");
  await cells(page, "[data-mark]").toBe("");
});

test("guided fill goes box by box and says what fits", async () => {
  const page = await play(EASY.puzzle);
  await more(page, "Guided fill");
  await status(page).toBe("r1c1 can be 4 or 5.");
  await button(page, "4").click();
  await button(page, "Skip").click();
  await selection(page).toBe("r2c2");
});

test("guided fill speaks after a check or a hint, and goes on through a check or a remark", async () => {
  const page = await play(EASY.puzzle);
  await more(page, "Check");
  await keys(page, "h");
  await status(page).toContain("Hidden Single");
  await more(page, "Guided fill");
  await status(page).toBe("r1c1 can be 4 or 5.");
  await more(page, "Check");
  await button(page, "Skip").click();
  await status(page).toBe("No clashes. 49 cells still empty. r1c2 can be 4, 5, 7 or 8.");
  await more(page, "Take me back");
  await status(page).toBe("There is no mistake on the board. r1c2 can be 4, 5, 7 or 8.");
});

test("undo, redo and taking back bring the cursor to what they change", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "5 s d 6 s Shift+ArrowLeft 2 End Control+z");
  await selection(page).toBe("r3c1");
  await button(page, "Undo").click();
  await selection(page).toBe("r2c2");
  await keys(page, "End Control+y");
  await selection(page).toBe("r2c2");
  await keys(page, "s Shift+ArrowLeft Control+y");
  await selection(page).toBe("r3c1 r3c2");
  await more(page, "Take me back");
  await selection(page).toBe("r1c1");
});

test.each([{}, SHORT_PHONE])("the pad can be in calculator order: %#", async (device) => {
  const page = await play(EASY.puzzle, device);
  await set(page, "Pad in calculator order");
  const rows = () =>
    page.locator(".key").evaluateAll((all) => {
      const tops = all.map((key) => key.getBoundingClientRect().top);
      return [...new Set(tops)].map((top) =>
        all.flatMap((key, i) => (tops[i] === top ? key.textContent : [])).join(""),
      );
    });
  await expect.poll(rows).toEqual(["789", "456", "123"]);
  await button(page, "4").click();
  await heard(page, "r1c1").toBe("4 entered");
  await expectInSight(button(page, "Hint"));
});

test("the keyboard alone plays, leaves givens alone, and is told what happens", async () => {
  const page = await play(TINY.puzzle);
  const announced = () => expect.poll(() => page.locator(".unseen").textContent());
  await keys(page, "9 1 d Numpad2");
  await announced().toBe("r1c2 2 entered.");
  await keys(page, "ArrowRight 1 Delete w p ArrowUp p r");
  await selection(page).toBe("r4c3");
  await announced().toBe("r4c1 4 given. r4c2 3 given. r4c3 2 given. r4c4 blank.");
  await board(page).toBe("123434122143432.");
  await keys(page, "Enter 1");
  await status(page).toMatch(/You solved it/);
});

test("modifiers and modes write marks and colours, and one undo takes back one act", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "Shift+Digit4 Control+Digit5 Control+Shift+Digit2");
  await heard(page, "r1c1").toBe("blank, corner 4, centre 5, striped blue");
  await keys(page, "Shift+ArrowRight x 5 c 4 v 1 z");
  await heard(page, "r1c1").toBe("blank, corner 4 5, centre 4 5, plain yellow, striped blue");
  await heard(page, "r1c2").toBe("blank, corner 5, centre 4, plain yellow");
  await keys(page, "Control+z Control+z Control+z Control+y");
  await heard(page, "r1c2").toBe("blank, corner 5");
  await set(page, "Full candidate view");
  await heard(page, "r1c1").toBe("blank, candidates 5, corner 4 5, striped blue");
});

test("Shift with the number pad, as Windows sends it, writes a corner mark", async () => {
  const page = await play(EASY.puzzle);
  await page.evaluate(() => {
    const event = { code: "Numpad4", key: "ArrowLeft", modifierNumLock: true };
    dispatchEvent(new KeyboardEvent("keydown", event));
  });
  await heard(page, "r1c1").toBe("blank, corner 4");
});

test("a wrong digit destroys no notes, and the player can go back to before it", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "Control+Digit4 Control+Digit5 d Control+Digit5 Control+Digit8 a 5");
  await heard(page, "r1c2").toBe("blank, centre 8");
  await keys(page, "Delete");
  await heard(page, "r1c1").toBe("blank, centre 4 5");
  await heard(page, "r1c2").toBe("blank, centre 5 8");
  await keys(page, "d 8 a 5 s d 6");
  await more(page, "Take me back");
  await status(page).toContain("Took back 2 moves");
  await board(page).toBe(".8" + EASY.puzzle.slice(2));
});

test("a mouse selects by drag, modifier and double click", async () => {
  const page = await play(TINY.puzzle);
  await cell(page, "r1c1").dragTo(cell(page, "r3c3"));
  await selection(page).toBe("r1c1 r2c2 r3c3");
  await cell(page, "r2c2").click({ modifiers: ["Control"] });
  await cell(page, "r4c1").click({ modifiers: ["Shift"] });
  await selection(page).toBe("r1c1 r3c3 r4c1");
  await cell(page, "r1c3").dblclick();
  await selection(page).toBe("r1c3 r2c1 r3c4 r4c2");
});

test("a phone plays cell first, with drags and long presses", async () => {
  const page = await play(EASY.puzzle, PHONE);
  await cell(page, "r9c9").tap();
  await button(page, "2").tap();
  await heard(page, "r9c9").toBe("2 entered");
  expect(await button(page, "2").getAttribute("title")).toBe("3 left");
  await button(page, "Erase").tap();
  await touch(page, [cell(page, "r1c1"), cell(page, "r1c2")]);
  await touch(page, [cell(page, "r3c1")], () => selection(page).toBe("r1c1 r1c2 r3c1"));
  await touch(page, [button(page, "5")], () =>
    cells(page, '[aria-label$="centre 5"]').toBe("r1c1 r1c2 r3c1"),
  );
  await board(page).toBe(EASY.puzzle);
  await heard(page, "r1c1").toBe("blank, centre 5");
  await expectAccessible(page);
});

test.each([EASY, TINY])("a short phone shows every control at once: %#", async ({ puzzle }) => {
  const page = await play(puzzle, SHORT_PHONE);
  await expectInSight(button(page, "Hint"));
});

test("a phone's menu leads to the other pages, and closes at any tap", async () => {
  const page = await play(TINY.puzzle, PHONE);
  const link = page.getByRole("link", { name: "Techniques" });
  for (const target of [page.getByRole("heading", { name: "Redgrid" }), link]) {
    await button(page, "Menu").tap();
    await link.waitFor();
    await target.tap();
    await link.waitFor({ state: "hidden" });
  }
  await page.getByRole("heading", { name: "Techniques" }).waitFor();
});

test("a wide masthead shows a player's pages, and groups the others in a menu", async () => {
  const page = await play(TINY.puzzle);
  const pages = page.getByRole("navigation", { name: "Pages" });
  const shown = await pages.getByRole("link").allInnerTexts();
  expect(shown).toEqual(["Play", "Coach", "History", "Course", "Techniques"]);
  await button(page, "Menu").click();
  await pages.getByRole("group", { name: "In a class" }).getByText("Lab").waitFor();
  await expectAccessible(page);
  await keys(page, "Escape");
  await pages.getByText("Lab").waitFor({ state: "detached" });
});

test("a phone wins digit first", async () => {
  const page = await play(TINY.puzzle, PHONE);
  await set(page, "Digit first, then cells");
  await button(page, "2").tap();
  await touch(page, [cell(page, "r1c2")], () => heard(page, "r1c2").toBe("blank, centre 2"));
  await cell(page, "r1c2").tap();
  await button(page, "1").tap();
  await cell(page, "r1c1").tap();
  await cell(page, "r4c4").tap();
  await status(page).toContain("You solved it");
});

test("each assist can be switched", async () => {
  const page = await play(EASY.puzzle);
  const shown = () =>
    expect.poll(() =>
      Promise.all(
        [".cell.light", ".cell.strong", "[data-mark]", "[role=timer]"].map((it) =>
          page.locator(it).count(),
        ),
      ),
    );
  const title = () => expect.poll(() => page.getByRole("heading", { level: 2 }).textContent());
  await title().toMatch(/^Easy SE \d\.\d/);
  await keys(page, "3");
  await shown().toEqual([19, 5, 2, 1]);
  await set(
    page,
    "Shade row, column and box",
    "Highlight the same digit",
    "Circle clashes",
    "Show the timer",
  );
  await shown().toEqual([0, 0, 0, 0]);
  await set(page, "Automatic candidates", "Cross out wrong digits", "Show the rating");
  await title().toBe("Sudoku ");
  await heard(page, "r1c1").toBe("3 entered, marked wrong");
  await keys(page, "d Control+Digit7");
  await heard(page, "r1c2").toBe("blank, candidates 4 5 8");
});

test.each([
  ["Paper", "Digits", "2"],
  ["Newsprint", "Letters", "B"],
  ["Night", "Shapes", "square"],
  ["High contrast", "Digits", "2"],
])("the %s look with %s is accessible", async (look, symbols, two) => {
  const page = await play(TINY.puzzle);
  await set(page, look, symbols);
  await keys(page, "2 Control+Shift+Digit1 ArrowRight Shift+Digit2");
  await more(page, "Check");
  await heard(page, "r1c1").toBe(`${two} entered, plain yellow, marked clash`);
  await expectAccessible(page);
});

test("the dialogs are accessible on a phone", async () => {
  const page = await play(TINY.puzzle, PHONE);
  for (const [name = "", item] of [
    ["Settings"],
    ["New game"],
    ["More"],
    ["More", "Share"],
    ["More", "Keys"],
  ]) {
    await (item ? more(page, item) : button(page, name).click());
    await expectAccessible(page);
    await keys(page, "Escape");
  }
});

test("a new game starts at Enter, and says when a size lacks the level", async () => {
  const page = await play(EASY.puzzle, PHONE);
  const note = () => expect.poll(() => page.getByRole("dialog").getByRole("status").textContent());
  await button(page, "New game").click();
  await page.getByLabel("Hard").waitFor();
  expect(await page.locator(":focus").textContent()).toBe("Start");
  await page.getByLabel("Hard").click();
  await page.getByLabel("4 × 4").click();
  await note().toBe("There is no hard 4 × 4 puzzle, so this one will be easy.");
  await page.getByLabel("9 × 9").click();
  await note().toBe("");
  await keys(page, "Enter");
  await page.getByRole("heading", { name: "Hard" }).waitFor();
});

test("on 16x16 a letter of the board writes itself", async () => {
  const page = await open("");
  await button(page, "New game").click();
  await page.getByLabel("16 × 16").click();
  await button(page, "Start").click();
  await board(page).toHaveLength(256);
  await keys(page, "c");
  await expect
    .poll(() => page.locator(".cursor").getAttribute("aria-label"))
    .toContain(" C entered");
});

test("everyone gets the same daily puzzle, and a new one tomorrow", async () => {
  const daily = async (time: string) => {
    const page = await play(TINY.puzzle);
    await page.clock.setFixedTime(time);
    await button(page, "New game").click();
    await page.getByRole("button", { name: "Daily puzzle" }).click();
    await page.getByRole("heading", { name: "Daily" }).waitFor();
    return line(page);
  };
  const monday = await daily("2026-01-05T09:00:00");
  expect(await daily("2026-01-05T23:00:00")).toBe(monday);
  expect(await daily("2026-01-06T09:00:00")).not.toBe(monday);
});

test("the timer leaves pauses out, leaving the tab pauses, and a reload keeps the time", async () => {
  const page = await openBlank();
  await page.clock.install();
  await page.goto(`#/play?puzzle=${TINY.puzzle}`);
  await board(page).toBe(TINY.puzzle);
  await page.clock.fastForward("02:00:00");
  await hide(page);
  await board(page).toBe(".".repeat(16));
  await page.clock.fastForward("05:00:00");
  await page.reload();
  await timer(page).toMatch(/^2:0\d:\d\d$/);
});

test("a pause outlasts a reload and another page, and a reload alone starts none", async () => {
  const page = await play(TINY.puzzle);
  await keys(page, "1 p");
  await page.reload();
  await button(page, "Carry on").waitFor();
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await button(page, "Carry on").click();
  await page.reload();
  await heard(page, "r1c1").toBe("1 entered");
});

test("help is recorded without a move, when switched on in a pause or in another game", async () => {
  const page = await play(TINY.puzzle);
  const helped = () =>
    expect.poll(async () => (await journal(page)).map((game) => replay(game).helped));
  await keys(page, "2");
  await page.goto(`#/play?puzzle=${EASY.puzzle}`);
  await board(page).toBe(EASY.puzzle);
  await keys(page, "5 p");
  await helped().toEqual([false, false]);
  await set(page, "Cross out wrong digits");
  await helped().toEqual([false, true]);
  await page.goBack();
  await heard(page, "r1c1").toBe("2 entered, marked wrong");
  await helped().toEqual([true, true]);
});

test("a link may write its blanks as zeros", async () => {
  await board(await open(`#/play?puzzle=${EASY.puzzle.replaceAll(".", "0")}`)).toBe(EASY.puzzle);
});

test("the first load has under 150 KB of compressed script", async () => {
  const page = await play(EASY.puzzle);
  const bytes = gzipSync(await firstScripts(page)).length;
  expect(bytes).toBeGreaterThan(1000);
  expect(bytes).toBeLessThan(150_000);
});

test("Escape closes the menu of pages, and leaves the game running", async () => {
  const page = await play(EASY.puzzle, PHONE);
  await button(page, "Menu").click();
  await keys(page, "Escape");
  await page.getByRole("link", { name: "Course" }).waitFor({ state: "hidden" });
  await board(page).toBe(EASY.puzzle);
});
