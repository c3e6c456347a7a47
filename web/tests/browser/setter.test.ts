// The setter's tools on the page for a puzzle of one's own.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { withClue } from "../../src/enter/clues";
import { blank, draftOf, lineOf, type Draft } from "../../src/enter/draft";
import { BOARD_RULES, TOOL_GROUPS, type Placement } from "../../src/enter/tools";
import {
  button,
  expectAccessible,
  expectInSight,
  line,
  open,
  PHONE,
  redgrid,
  SHORT_PHONE,
  SMALL_PHONE,
  status,
} from "./harness";
import { board, keys } from "./player";

const TOOLS = "Add cages, lines and other rules";

const cell = (page: Page, name: string) =>
  page.getByRole("gridcell", { name: new RegExp(`^${name} `) });
const heard = (page: Page, name: string) =>
  expect.poll(() => cell(page, name).getAttribute("aria-label"));
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Its two solutions differ in whether r1c1 and r1c2 hold 1 2 or 2 1, and r3 follows. */
const AMBIGUOUS = "..343412..434321";

async function withTools(puzzle: string, options = {}): Promise<Page> {
  const page = await open(`#/enter?puzzle=${puzzle}`, options);
  await expect.poll(() => line(page, "Your puzzle")).toBe(puzzle);
  await button(page, TOOLS).click();
  return page;
}

test("by touch, a cage breaks a puzzle and a thermometer settles it", async () => {
  const page = await withTools(AMBIGUOUS, PHONE);
  await page.getByLabel("Show the true candidates").tap();
  await heard(page, "r1c1").toContain("candidates 1 2");

  for (const name of ["r1c1", "r1c2"]) await cell(page, name).tap();
  await page.getByLabel("Sum, if it has one").fill("7");
  await button(page, "Add it").tap();
  await status(page).toContain("broken");
  await button(page, "Remove: Cage 7 at r1c1").tap();
  await status(page).toContain("more than one solution");

  await page.getByLabel("Draw").selectOption("Thermometer");
  for (const name of ["r1c2", "r1c1"]) await cell(page, name).tap();
  await button(page, "Add it").tap();
  await status(page).toContain("exactly one solution");
  await heard(page, "r1c1").toContain("candidates 2,");
  await shows(page, /^Level: (Beginner|Easy)$/);
  await expectAccessible(page);

  await button(page, "Play it").tap();
  await page.getByLabel("Sudoku board").waitFor();
  await heard(page, "r1c1").toContain("thermometer");
  await page.goBack();
  await page.reload();
  await button(page, "Undo").tap();
  await status(page).toContain("more than one solution");
});

test.each([SHORT_PHONE, SMALL_PHONE])(
  "on a phone $viewport.height high, the size and a fault's whole line are in sight",
  async (phone) => {
    const page = await withTools(".".repeat(80) + "1", phone);
    await page.getByLabel("Draw").selectOption("Sandwich");
    await button(page, "Add it").tap();
    const fault = page.locator(".report.failure");
    await fault.waitFor();
    for (const target of [fault, page.getByLabel("Size")]) await expectInSight(target);
    await page.getByLabel("Size").selectOption("6");
    await expect.poll(() => line(page, "Your puzzle")).toBe(".".repeat(36));
  },
);

test("by keyboard, regions and cages are drawn, and the spare one is found and shared", async () => {
  const page = await withTools(AMBIGUOUS);
  await keys(page, "Shift+ArrowRight 3 Enter ArrowUp ArrowUp ArrowLeft Space 2 Enter");
  await status(page).toContain("exactly one solution");
  await page.getByLabel("Show the spare clues").check();
  await button(page, "Remove them").click();
  await shows(page, "Every given and clue is needed.");
  await keys(page, "Control+z");

  await page.getByLabel("Draw").selectOption("Jigsaw region");
  await page.getByRole("grid").focus();
  await keys(page, "ArrowUp ArrowUp Shift+ArrowRight Enter");
  await shows(page, "A region has 4 cells, and 2 are selected.");
  await keys(page, "Shift+ArrowDown Shift+ArrowLeft Enter");
  await status(page).toBe("3 regions are still to be drawn.");
  expect(await button(page, "Play it").isDisabled()).toBe(true);
  await keys(page, "Control+z Control+z Control+y");
  await status(page).toContain("exactly one solution");

  await button(page, "Share").click();
  const friend = await open(await page.getByRole("textbox", { name: "Link to the" }).inputValue());
  await board(friend).toBe(AMBIGUOUS);
  await heard(friend, "r1c2").toContain("cage");
});

test("a pasted puzzle with an unknown rule keeps its words, and is played", async () => {
  const page = await open("#/enter");
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  const words = { title: "<b>Mist</b>", author: "Ani", ruleset: "Fog hides the cells." };
  const killercage = [{ cells: ["R1C1", "R1C2"], value: "3" }];
  await page
    .getByRole("textbox")
    .fill(JSON.stringify({ size: 4, grid, ...words, killercage, lantern: [{ cell: "R1C1" }] }));
  await status(page).toContain("without hints or checking");
  await shows(page, "by Ani");
  expect(await page.locator(".byline").textContent()).toBe("<b>Mist</b> by Ani");
  expect(await page.getByRole("region", { name: "Rules" }).textContent()).toContain(words.ruleset);
  await button(page, "Play it").click();
  await board(page).toBe(".".repeat(16));
  await heard(page, "r1c2").toContain("cage");
});

test("the engine takes what each tool draws, and each rule of the whole board", () => {
  const selections: Partial<Record<Placement, number[]>> = {
    corner: [0, 1, 6, 7],
    diagonal: [0, 7],
  };
  let draft: Draft = { ...blank(6), rules: Object.keys(BOARD_RULES).map((rule) => ({ rule })) };
  const tools = TOOL_GROUPS.flatMap(([, group]) => group).filter((it) => it.placement !== "region");
  for (const tool of tools) {
    const newClue = { tool, cells: selections[tool.placement] ?? [0, 1], typed: "1" };
    draft = { ...draft, rules: withClue(draft, newClue) };
  }
  const { rules = [] } = draftOf(redgrid("convert", lineOf(draft)));
  const kinds = new Set(rules.map(({ rule }) => rule));
  expect(kinds).toEqual(new Set([...Object.keys(BOARD_RULES), ...tools.map(({ rule }) => rule)]));
});
