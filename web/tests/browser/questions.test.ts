// Help from the position that the player is in.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Step } from "../../src/engine/answers";
import { EASY, HARD, PAIRED } from "../puzzles";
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
import { board, cell, cells, heard, journal, keys, more, play, set } from "./player";

const stepsOf = (...args: string[]) =>
  (JSON.parse(redgrid(...args, "--json")) as { steps: Step[] }).steps;

const hints = (page: Page) =>
  expect.poll(async () => (await journal(page))[0]?.moves.filter((move) => move.do === "hint"));

async function whyNot(page: Page, name: string, digit: number): Promise<void> {
  await cell(page, name).click();
  await more(page, "Why not?");
  await page.getByRole("dialog").getByLabel(String(digit), { exact: true }).click();
}

async function explain(page: Page): Promise<void> {
  await more(page, "Explain");
  await button(page, "Explain it").click();
  await page.getByRole("list", { name: "Steps" }).waitFor();
}

/** With r1c1 = 4, in the engine's words. */
const BEGUN = "4" + EASY.puzzle.slice(1);

test("Explain starts from the player's digits and marks, and leaves out their mistakes", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4 d Control+Digit8 Control+Digit7 d d 4");
  await explain(page);
  await page.getByText("This starts without your mistakes in r1c4.").waitFor();
  await board(page).toBe(BEGUN);
  await heard(page, "r1c2").toBe("blank, candidates 7 8");
  await keys(page, "ArrowRight");
  await expect.poll(() => page.url()).toContain("step=1");
  await page.reload();
  await page.getByText("1 / 48").waitFor();
  await keys(page, "End");
  await board(page).toBe(EASY.solution);
  await page.getByRole("link", { name: "From the givens" }).click();
  await board(page).toBe(EASY.puzzle);
});

test("Explain folds each run of singles, and skips to the next step that matters", async () => {
  const puzzle = redgrid("generate", "--level", "hard", "--seed", "1");
  const steps = stepsOf("explain", puzzle);
  const first = steps.findIndex(({ family }) => family !== "singles");
  expect(first).toBeGreaterThan(1);
  const page = await open(`#/explain?puzzle=${puzzle}`, PHONE);
  const rows = page.getByRole("list", { name: "Steps" }).getByRole("button");
  await expect.poll(() => rows.first().innerText()).toContain(`${first} singles`);
  const folded = await rows.count();
  expect(folded).toBeLessThan(steps.length / 2);
  await expectAccessible(page);
  await button(page, "Skip the singles").click();
  await status(page).toBe(steps[first]!.text);
  await rows.first().click();
  await expect.poll(() => rows.count()).toBe(folded + first);
  await rows.nth(2).click();
  await status(page).toContain(steps[1]!.place[0]!.slice(0, 4));
});

test("every open step is listed by technique, and the journal learns what was seen", async () => {
  const page = await play(PAIRED, PHONE);
  await more(page, "Steps from here");
  const all = stepsOf("hint", "--all", PAIRED);
  const { technique, name } = all[0]!;
  const own = all.filter((step) => step.technique === technique);
  const groups = page.locator(".instances");
  await expect.poll(() => groups.first().textContent()).toBe(`${name} ${own.length}`);
  await button(page, "Add extreme techniques").click();
  await expect.poll(() => groups.count()).toBe(new Set(all.map((step) => step.technique)).size);
  await groups.first().getByText(name).click();
  await expectAccessible(page);
  await groups.first().getByRole("button").last().click();

  const chosen = own.at(-1)!;
  await status(page).toBe(chosen.text);
  await page.reload();
  await status(page).toBe(chosen.text);
  await hints(page).toMatchObject([
    { stage: 1, told: [] },
    { stage: 2, technique, told: [...new Set(own.flatMap((step) => step.eliminate))] },
    { stage: 3, technique, told: chosen.eliminate },
  ]);
  await button(page, "Apply").click();
  await status(page).toContain("Removed");
});

test("of a technique's many steps a few are listed, and only those count as seen", async () => {
  const page = await play(EASY.puzzle, PHONE);
  const own = stepsOf("hint", "--all", "--technique", "hidden-single", EASY.puzzle);
  const results = [...new Set(own.flatMap((step) => step.place))];
  expect(results.length).toBeGreaterThan(8);
  await more(page, "Steps from here");
  const group = page.locator(".instances").first();
  await group.getByText("Hidden Single").click();
  const steps = group.getByRole("button", { name: /^r\d/ });
  await expect.poll(() => steps.allTextContents()).toEqual(results.slice(0, 8));
  await hints(page).toMatchObject([{ stage: 1 }, { stage: 2, told: results.slice(0, 8) }]);
  await group.getByText(/Show \d+ more/).click();
  await expect.poll(() => steps.count()).toBe(Math.min(own.length, 32));
  const result = await steps.last().textContent();
  await steps.last().click();
  await hints(page).toMatchObject([{}, {}, { stage: 2 }, { stage: 3, told: [result] }]);
});

test("a mistake comes before the list of steps, and before the answer to why not", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "5");
  await more(page, "Steps from here");
  await status(page).toBe("One of your digits is wrong.");
  await keys(page, "Escape");
  await whyNot(page, "r3c2", 5);
  await status(page).toBe("One of your digits is wrong.");
  await hints(page).toHaveLength(2);
});

test("hints keep to the chosen techniques, and offer the others when those run out", async () => {
  const page = await play(EASY.puzzle, PHONE);
  const choose = async (...labels: string[]) => {
    await button(page, "Settings").click();
    await page.getByText("Techniques for hints").click();
    for (const label of labels) await page.getByLabel(label, { exact: true }).click();
    expect(await page.getByLabel("Cage Sets").count()).toBe(0);
    await expectAccessible(page);
    await button(page, "Close").click();
    await button(page, "Hint").click();
  };
  await choose("Hidden Single");
  await status(page).toContain("Naked Single");
  await hints(page).toMatchObject([{ stage: 1, technique: "naked-single", told: [] }]);
  await keys(page, "Escape");
  await choose("All techniques", "All techniques");
  await status(page).toBe("No technique is chosen for hints in Settings.");
  await page.reload();
  await choose("BUG+1");
  await status(page).toBe("None of the techniques that were tried applies here.");
  await button(page, "Use any technique").click();
  await status(page).toContain("Hidden Single");
});

test("why not names the digit in the way, and gives a right one away only when asked", async () => {
  const page = await play(EASY.puzzle, PHONE);
  await whyNot(page, "r1c1", 3);
  await status(page).toBe("r1c1 cannot be 3, because row 1 already has one in r1c3.");
  await expectAccessible(page);
  await whyNot(page, "r2c2", 6);
  await status(page).toContain("Nothing rules out 6 in r2c2 yet.");
  await button(page, "Tell me anyway").click();
  await status(page).toBe("6 is right in r2c2.");
  await hints(page).toMatchObject([
    { stage: 1, told: [] },
    { stage: 1, told: [] },
    { stage: 2, told: ["r2c2=6"] },
  ]);
});

test("on the smallest phone, the pad stays clear of the tools under an answer to why not", async () => {
  const page = await play(EASY.puzzle, SMALL_PHONE);
  await whyNot(page, "r1c1", 3);
  await status(page).toContain("r1c1 cannot be 3");
  const key = (await button(page, "9").boundingBox())!;
  expect(key.y + key.height).toBeLessThanOrEqual((await button(page, "More").boundingBox())!.y);
});

test("why not goes through the steps, even for a digit that is written, and applies their end", async () => {
  const page = await play(EASY.puzzle);
  await set(page, "Automatic candidates");
  await keys(page, "5");
  await whyNot(page, "r1c1", 5);
  const anyway = button(page, "Tell me anyway");
  await anyway.or(button(page, "Next step")).waitFor();
  if (await anyway.isVisible()) await anyway.click();
  await status(page).toMatch(/steps? shows? that r1c1 cannot be 5/);
  const count = parseInt((await page.getByRole("status").textContent()) ?? "");
  for (let step = 0; step < count; step++) await button(page, "Next step").click();
  const last = await page.getByRole("status").textContent();
  await page.reload();
  await status(page).toBe(last);
  await button(page, "Apply").click();
  await heard(page, "r1c1").toBe("blank, candidates 4");
  await board(page).toBe(EASY.puzzle);
});

test("a Killer has all these kinds of help", async () => {
  const puzzle = redgrid("generate", "--rules", "killer", "--level", "easy", "--seed", "1");
  const page = await open(`#/play?puzzle=${encodeURIComponent(puzzle)}`);
  const step = stepsOf("hint", "--all", puzzle).find(({ eliminate }) => eliminate.length > 0)!;
  const [name = "", digit] = step.eliminate[0]!.split("-");
  await whyNot(page, name, Number(digit));
  await status(page).toContain(`${name} cannot be ${digit}`);
  await more(page, "Steps from here");
  await page.getByText(step.name).first().click();
  await page.locator(".instances button").first().click();
  await status(page).toBe(step.text);
  await keys(page, "Escape");

  const right = /\d{81}/.exec(redgrid("solve", puzzle))![0].charAt(0);
  await cell(page, "r1c1").click();
  await keys(page, right);
  await more(page, "Share");
  const sites = page.locator(".other-sites a");
  await expect.poll(() => sites.allTextContents()).toEqual(["SudokuPad"]);
  const read = redgrid("convert", "--to", "json", (await sites.getAttribute("href"))!);
  expect(read).toContain(right.padEnd(81, "."));
  expect(read).toContain("cage");
  await keys(page, "Escape");
  await explain(page);
  expect(await line(page)).toBe(right.padEnd(81, "."));
});

test("Share opens the position on three other sites", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4 d Control+Digit8 Control+Digit7");
  await more(page, "Share");
  const href = async (name: string) =>
    (await page.getByRole("link", { name }).getAttribute("href")) ?? "";
  // Two characters a cell, in base 36: 9 + a placed digit, 18 + a mask of candidates, or a given.
  expect(await href("SudokuWiki")).toMatch(
    /^https:\/\/www\.sudokuwiki\.org\/sudoku\.htm\?bd=S9B0d5u03\w{156}$/,
  );
  expect(await href("Sudoku Exchange")).toBe(
    `https://sudokuexchange.com/play/?s=${BEGUN.replaceAll(".", "0")}`,
  );
  expect(await href("SudokuPad")).toContain("https://sudokupad.app/fpuzzles");
  expect(redgrid("convert", "--to", "line", await href("SudokuPad"))).toBe(BEGUN);
  await expectAccessible(page);
});

test("on a short phone, no stage of a hint pushes the tools off the screen", async () => {
  for (const puzzle of [EASY.puzzle, PAIRED, HARD]) {
    const page = await play(puzzle, SHORT_PHONE);
    for (const [press, next] of [
      ["Hint", "Show where"],
      ["Show where", "Show why"],
      ["Show why", "Apply"],
    ] as const) {
      await button(page, press).click();
      await button(page, next).waitFor();
      for (const name of ["Undo", "Redo", "More", next]) await expectInSight(button(page, name));
    }
  }
});

test("candidates are coloured and linked, which is undone, reloaded and sent to the server", async () => {
  const page = await play(EASY.puzzle, SHORT_PHONE);
  expect(await button(page, "Strong link").count()).toBe(0);
  await button(page, "Hint").tap();
  await button(page, "Show where").waitFor();
  await more(page, "Chain tools");
  const pick = async (name: string, digit: string) => {
    await cell(page, name).tap();
    await button(page, digit).tap();
  };
  await button(page, "Paint striped blue").tap();
  await pick("r1c1", "3");
  await status(page).toBe("3 is not a candidate there.");
  await pick("r1c1", "4");
  await heard(page, "r1c1").toBe("blank, candidates 4, 4 striped blue");
  await button(page, "Strong link").tap();
  await pick("r1c1", "4");
  await pick("r1c1", "5");
  await button(page, "Weak link").tap();
  await pick("r3c2", "5");
  const linked = "blank, candidates 5, 5 linked weakly to 5 in r1c1";
  await heard(page, "r3c2").toBe(linked);
  const links = () => expect.poll(() => page.locator(".own-links .link").count());
  await links().toBe(2);
  await expectAccessible(page);
  for (const name of ["9", "More"]) await expectInSight(button(page, name));

  await page.reload();
  await heard(page, "r3c2").toBe(linked);
  await button(page, "Undo").tap();
  await links().toBe(1);
  await button(page, "Redo").tap();
  await pick("r3c2", "1"); // The pen was put down by the reload.
  await links().toBe(1);
  await button(page, "Undo").tap();
  await button(page, "Clear colours and links").tap();
  await heard(page, "r1c1").toBe("blank");
  await button(page, "Undo").tap();
  await links().toBe(2);

  const last = async () => (await journal(page))[0]?.moves.slice(-4).map((move) => move.do);
  await expect.poll(last).toEqual(["paint", "link", "link", "undo"]);
  const other = await open("#/techniques", {
    storageState: { cookies: await page.context().cookies(), origins: [] },
  });
  await other.goto(page.url());
  await heard(other, "r3c2").toBe(linked);
  await hints(other).toHaveLength(1);
});

test("the filter picks out one digit, or the cells with two candidates", async () => {
  const page = await play(EASY.puzzle);
  await more(page, "Chain tools");
  const filter = page.getByLabel("Filter the candidates");
  await button(page, "Strong link").click();
  await status(page).toContain("Select a cell");
  await filter.selectOption("Only 4");
  await button(page, "Fill them in").click();
  const blanks = '[aria-label*="blank"]';
  await heard(page, "r1c1").toBe("blank, candidates 4 5");
  const labels = await page
    .locator(`.cell${blanks}`)
    .evaluateAll((all) => all.map((one) => one.ariaLabel ?? ""));
  const where = (pattern: RegExp) =>
    labels.flatMap((label) => (pattern.test(label) ? label.slice(0, 4) : [])).join(" ");
  await cells(page, `.strong${blanks}`).toBe(where(/candidates.*4/));
  await filter.selectOption("Two left");
  await page.reload();
  await cells(page, ".strong").toBe(where(/candidates \d \d$/));
  await more(page, "Hide chain tools");
  await cells(page, ".filtered").toBe("");
});
