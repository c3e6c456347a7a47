import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { KINDS, variantName } from "../../src/variants/kinds";
import { address, button, expectAccessible, line, open, PHONE, redgrid, status } from "./harness";
import { board, cell, cells, finish, heard, journal, keys, listed, more, set } from "./player";

const SOLUTION = "1234341221434321";
const cage = (value: number, names: string) => ({ rule: "cage", cells: names.split(" "), value });
const variant = (puzzle: string, rules: object[], notes = {}) =>
  JSON.stringify({ format: "redgrid", version: 2, puzzle, rules, ...notes });

/** Only its cages tell r1c1 from r1c2. */
const CAGED = variant("..3434122143432.", [cage(4, "r1c1 r2c1"), cage(5, "r1c2 r1c3")], {
  title: "<b>Two cages</b>",
  author: "A setter",
  text: "Mind the totals.",
});

const at = (page: string, puzzle: string) => `#/${page}?puzzle=${encodeURIComponent(puzzle)}`;
const rules = (page: Page) =>
  expect.poll(() => page.getByRole("region", { name: "Rules" }).innerText());

test("a Killer from New is played to the end on a phone, and outlasts a reload and Back", async () => {
  const page = await open("#/play", PHONE);
  await button(page, "New game").click();
  await page.getByLabel("Kind").selectOption("Killer");
  await button(page, "Start").click();
  await page.getByRole("heading", { name: "Killer Easy" }).waitFor();
  await board(page).toBe(".".repeat(81));
  await rules(page).toContain("cage");
  await page.getByText("This cage:").waitFor();
  await expectAccessible(page);

  const puzzle = new URLSearchParams(page.url().split("?")[1]).get("puzzle") ?? "";
  const solution = /\d{81}/.exec(redgrid("solve", puzzle))?.[0] ?? "";
  await cell(page, "r1c1").tap();
  await keys(page, solution.charAt(0));
  await expect.poll(async () => (await journal(page)).at(-1)).toMatchObject({ version: 2, puzzle });
  await page.reload();
  await board(page).toBe(solution.charAt(0).padEnd(81, "."));
  await finish(page, solution);
  await status(page).toMatch(/You solved it.*A personal best/);

  await page.getByRole("link", { name: "Review this game" }).click();
  await page.getByRole("heading", { name: "Review" }).waitFor();
  await page.goBack();
  await board(page).toBe(solution);
  await page.getByRole("link", { name: "History" }).click();
  await listed(page, "Finished").toBe(1);
  await page.getByText("Easy Killer 9 × 9").waitFor();
});

test("a setter's words stay text, each cell tells its clues, and a clash names its rule", async () => {
  const page = await open(at("play", CAGED));
  await rules(page).toMatch(/<b>Two cages<\/b> by A setter\s+Mind the totals/);
  await heard(page, "r1c1").toMatch(/^blank, .*cage at r1c1 \(4\)/);
  await keys(page, "2");
  await status(page).toMatch(/cage at r1c1 adds up to 2\+3=5, not 4/);
  await cells(page, "[data-mark=clash]").toContain("r2c1");
  await more(page, "Check");
  await status(page).toMatch(/digits clash.*not 4.*2 cells still empty/);
});

test("a jigsaw's cells, settings, keys and lessons speak of its regions", async () => {
  const jigsaw = { rule: "jigsaw", regions: "1122134213423344" };
  const page = await open(at("play", variant(".1..3..4......3.", [jigsaw])));
  await heard(page, "r1c4").toMatch(/region 2/);
  await set(page, "Shade row, column and region");
  await keys(page, "?");
  await page.getByText("Read out the row, column or region").waitFor();
  await keys(page, "Escape h");
  await page.getByRole("link", { name: /^About/ }).click();
  await page.getByText("In a jigsaw, each region counts as a box.").waitFor();
});

test("the page, which must name games without the server, names each kind as the engine does", async () => {
  for (const kind of Object.keys(KINDS).slice(1)) {
    const puzzle = redgrid("generate", "--rules", kind, "--level", "easy", "--seed", "1");
    const request = { method: "POST", body: JSON.stringify({ puzzle }) };
    const answer = await fetch(new URL("api/v1/layout", address), request);
    expect(await answer.json()).toMatchObject({ kind: variantName(puzzle) });
  }
});

test("a shared position opens elsewhere with its rules", async () => {
  const page = await open(at("play", CAGED));
  await line(page);
  await keys(page, "1");
  await more(page, "Share");
  const shared = await page.getByRole("textbox", { name: "Link to this position" }).inputValue();
  expect(shared).toContain("v=2&rules=");
  const other = await open(shared);
  await board(other).toBe("1.3434122143432.");
  await rules(other).toContain("Mind the totals.");
});

test("a pasted f-puzzles link is played", async () => {
  const page = await open("#/play");
  await line(page);
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    redgrid("convert", "--to", "fpuzzles-link", CAGED),
  );
  await rules(page).toContain("by A setter");
});

test("a puzzle with an unknown rule is played without hints or checking", async () => {
  const page = await open(at("play", variant(".".repeat(16), [{ rule: "fog" }])));
  await status(page).toContain("hints and checking are off");
  await keys(page, "1 ArrowRight 1");
  await cells(page, "[data-mark]").toBe("");
  await button(page, "Hint").click();
  await status(page).toContain("hints and checking are off");
  await expect.poll(async () => (await journal(page)).length).toBe(1);
  await page.reload();
  await board(page).toBe("11".padEnd(16, "."));
});

test("such a puzzle is won by the solution that its setter states", async () => {
  const puzzle = variant(`.${SOLUTION.slice(1)}`, [{ rule: "fog" }], { solution: SOLUTION });
  const page = await open(at("play", puzzle));
  await line(page);
  await keys(page, "2");
  await status(page).toContain("not the setter’s solution");
  await keys(page, "1");
  await status(page).toContain("You solved it");
});

test("Explain leads into a game of the same variant, and Search refuses it", async () => {
  const page = await open(`${at("explain", CAGED)}&step=1`);
  await rules(page).toContain("Mind the totals.");
  const position = await line(page);
  await page.getByRole("link", { name: "Play from here" }).click();
  await button(page, "Hint").waitFor();
  await board(page).toBe(position);
  await page.goto(at("search", CAGED));
  await page.getByText("classic puzzles only").waitFor();
});

test("a Killer technique has a lesson and drills, which the coach counts", async () => {
  const page = await open("#/techniques");
  await page.getByRole("link", { name: "Only Set of a Cage" }).click();
  await rules(page).toContain("cage");
  await button(page, "Drills").click();
  await button(page, "I don’t know").click();
  await button(page, "Next").waitFor();
  expect(await page.locator(".cell .candidates").count()).toBeLessThan(30);
  await page.goto("#/coach");
  await page.getByRole("region", { name: "Killer" }).getByText("missed 1").waitFor();
});

test("a caged cell's corner and centre marks keep clear of each other, however many", async () => {
  const puzzle = redgrid("generate", "--rules", "killer", "--level", "easy", "--seed", "1");
  const page = await open(`#/play?puzzle=${encodeURIComponent(puzzle)}`);
  await cell(page, "r1c1").click();
  const marks = cell(page, "r1c1").locator("small");
  for (let digit = 1; digit <= 9; digit++) {
    await keys(page, `Shift+Digit${digit} Control+Digit${digit}`);
    await heard(page, "r1c1").toMatch(new RegExp(`corner.*${digit}, centre.*${digit}, `));
    const boxes = await marks.evaluateAll((all) =>
      all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect),
    );
    // A digit's ink leaves a little of its line free, above and below.
    const meet = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.25 * Math.min(a.height, b.height);
    expect(boxes.length).toBeGreaterThanOrEqual(digit);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b)))).toEqual([]);
  }
});
