import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, expectAccessible, line, open, PHONE, status } from "./harness";

const PUZZLE = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/** The text of each page. */
function pagesOf(pdf: Buffer): string[] {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

async function makePdf(page: Page): Promise<string[]> {
  const saved = page.waitForEvent("download");
  await button(page, "Make the PDF").click();
  return pagesOf(readFileSync(await (await saved).path()));
}

test("the form makes a booklet with a section for each level, and answers", async () => {
  const page = await open("#/booklet", PHONE);
  await page.getByLabel("How many").fill("7");
  await page.getByLabel("Title").fill("Судоку <b>");
  await page.getByLabel("To a page").selectOption({ label: "2" });
  await page.getByLabel("Paper").selectOption("a4");
  const [title, ...pages] = await makePdf(page);

  expect(title).toContain("Судоку <b>");
  expect(pages.slice(1).map((text) => /Easy|Medium|Hard|Answers/.exec(text)?.[0])).toEqual([
    ...["Easy", "Easy", "Medium", "Hard"],
    "Answers",
  ]);
  await status(page).toContain("7 puzzles on 7 pages");
  await expectAccessible(page);
});

test("the user's own puzzles are printed, and a repeat is refused by its line", async () => {
  const page = await open("#/booklet");
  await page.getByLabel("My own").check();
  await page.getByLabel("Lines, grids or links").fill(`${PUZZLE}\n${PUZZLE}`);
  await button(page, "Make the PDF").click();
  expect(await page.getByRole("alert").textContent()).toMatch(/^Line 2: .* repeat of line 1/);

  await page.getByLabel("Lines, grids or links").fill(PUZZLE);
  await page.getByLabel("Answers at the back").uncheck();
  const pages = await makePdf(page);
  expect(pages).toHaveLength(1);
  expect(pages[0]?.replace(/\D/g, "")).toContain(PUZZLE.replaceAll(".", ""));
});

test("a game prints as its board alone on one page, even while it is paused", async () => {
  const page = await open(`#/play?puzzle=${PUZZLE}`, { colorScheme: "dark" });
  await page.locator('[data-cell="0"]').click();
  await page.keyboard.press("4");
  await page.getByRole("button", { name: "Pause" }).click();

  for (const landscape of [false, true]) {
    const pages = pagesOf(await page.pdf({ landscape }));
    expect(pages.map((text) => text.replace(/^\s*[A-Za-z]+|\s/g, ""))).toEqual([
      `4${PUZZLE.replaceAll(".", "")}`,
    ]);
  }
  await button(page, "Carry on").click();
  expect(await line(page)).toBe(`4${PUZZLE.slice(1)}`);
  expect(await page.locator(".printout").count()).toBe(0);
});

test("the menu prints the game", async () => {
  const page = await open(`#/play?puzzle=${PUZZLE}`);
  await button(page, "More").click();
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.getByRole("button", { name: /^Print/ }).click();
  await expect.poll(() => page.title()).toBe("printed");
});
