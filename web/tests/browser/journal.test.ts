import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { range } from "../../src/rules";
import { EASY, PAIRED, TINY } from "../puzzles";
import { button, classAddress, expectAccessible, open, openBlank, PHONE, status } from "./harness";
import {
  board,
  cell,
  deleteJournal,
  heard,
  hide,
  importText,
  journal,
  keys,
  listed,
  placements,
  play,
  saved,
  timer,
} from "./player";

test("a reload straight after a key keeps the move, the notes and the undos", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "Shift+Digit5 d 8");
  await page.evaluate(() => {
    for (const code of ["KeyA", "Digit4"]) dispatchEvent(new KeyboardEvent("keydown", { code }));
    location.reload();
  });
  await status(page).toBe("");
  await page.reload();
  await board(page).toBe("48" + EASY.puzzle.slice(2));
  await keys(page, "Control+z");
  await heard(page, "r1c1").toBe("blank, corner 5");
  await placements(page).toEqual(["r1c2=8 r1c1=4"]);
});

test("a second tab shares the game", async () => {
  const page = await play(TINY.puzzle);
  await keys(page, "1");
  const other = await page.context().newPage();
  await other.goto("");
  await heard(other, "r1c1").toBe("1 entered");
  await keys(other, "2");
  await board(page).toBe("123434122143432.");
  await placements(page).toEqual(["r1c1=1 r1c2=2"]);
});

test("tabs that diverge fork the game, and each keeps its own", async () => {
  const page = await play(TINY.puzzle);
  await keys(page, "1");
  const other = await page.context().newPage();
  await other.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set: () => undefined }),
  );
  await other.goto("");
  await heard(other, "r1c1").toBe("1 entered");
  await keys(page, "d 2");
  await placements(page).toEqual(["r1c1=1 r1c2=2"]);
  await cell(other, "r4c4").click();
  await keys(other, "1");
  await status(other).toContain("went another way");
  await placements(page).toEqual(["r1c1=1 r1c2=2", "r1c1=1 r4c4=1"]);
  await other.reload();
  await board(other).toBe("1.34341221434321");
  await board(page).toBe("123434122143432.");
});

test("over plain HTTP a private link carries the journal, and deleting it reaches both devices", async () => {
  const baseURL = classAddress();
  const page = await play(TINY.puzzle, { baseURL });
  expect(await page.evaluate(() => [isSecureContext, document.cookie])).toEqual([false, ""]);
  await keys(page, "1");
  await page.getByRole("link", { name: "History" }).click();
  await button(page, "Other device").click();
  const link = await page.getByRole("textbox", { name: "Private link" }).inputValue();
  await button(page, "Copy: Private link").click();
  await page.getByText("Copied.").waitFor();
  await button(page, "Close").click();

  const phone = await open(link, { ...PHONE, baseURL });
  expect(await journal(phone)).toEqual([]);
  await button(phone, "Share it").click();
  await listed(phone, "In progress").toBe(1);
  await phone.getByRole("link", { name: "Play", exact: true }).click();
  await board(phone).toBe("1" + TINY.puzzle.slice(1));

  await deleteJournal(page);
  await phone.goto("#/history");
  await phone.getByText("No games yet").waitFor();
  expect(await journal(page)).toEqual([]);
});

async function privateLink(page: Page): Promise<string> {
  await page.getByRole("link", { name: "History" }).click();
  await button(page, "Other device").click();
  const link = await page.getByRole("textbox", { name: "Private link" }).inputValue();
  await button(page, "Close").click();
  return link;
}

test("a private link lasts until another is asked for", async () => {
  const page = await play(TINY.puzzle);
  const link = await privateLink(page);
  await button(page, "Other device").click();
  const shown = () =>
    expect.poll(() => page.getByLabel("Private link", { exact: true }).inputValue());
  await shown().toBe(link);
  await button(page, "Make another").click();
  await shown().not.toBe(link);
});

/** And goes to Play. */
async function follow(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await button(page, "Share it").click();
  await page.getByText("This device now shares that journal.").waitFor();
  await page.getByRole("link", { name: "Play", exact: true }).click();
}

test("after a private link, Play opens the game that the other device played last", async () => {
  const laptop = await play(TINY.puzzle);
  await keys(laptop, "1");
  await laptop.goto(`#/play?puzzle=${EASY.puzzle}`);
  await board(laptop).toBe(EASY.puzzle);
  await keys(laptop, "4");
  await placements(laptop).toHaveLength(2);
  await laptop.goBack();
  await heard(laptop, "r1c1").toBe("1 entered");
  await keys(laptop, "2");

  const phone = await play(PAIRED);
  await keys(phone, "7");
  await follow(phone, await privateLink(laptop));
  await board(phone).toBe("123434122143432.");
  await placements(laptop).toHaveLength(3);
});

test("a game left open follows another device, and adds no idle time to it", async () => {
  const laptop = await openBlank();
  await laptop.clock.install();
  await laptop.goto(`#/play?puzzle=${EASY.puzzle}`);
  await board(laptop).toBe(EASY.puzzle);
  await keys(laptop, "4");
  const link = await privateLink(laptop);
  await laptop.goBack();
  await heard(laptop, "r1c1").toBe("4 entered");
  await laptop.clock.fastForward("02:00:00");
  await hide(laptop);
  await hide(laptop, false);
  await button(laptop, "Carry on").click();
  await timer(laptop).toMatch(/^2:0\d:/);

  const phone = await openBlank();
  await follow(phone, link);
  await heard(phone, "r1c1").toBe("4 entered");
  await keys(phone, "8");
  await placements(phone).toEqual(["r1c1=4 r1c2=8"]);
  await laptop.clock.fastForward("00:05");
  await heard(laptop, "r1c2").toBe("8 entered");
  await status(laptop).toContain("elsewhere");
  await laptop.clock.fastForward("02:00:00");
  await keys(laptop, "s 6");
  await placements(laptop).toEqual(["r1c1=4 r1c2=8 r2c2=6"]);
  await timer(laptop).toMatch(/^\d:\d\d$/);
  expect((await journal(laptop))[0]!.ms).toBeLessThan(600_000);
});

test("History asks before it ends a game", async () => {
  const page = await play(TINY.puzzle, PHONE);
  await keys(page, "1");
  await page.getByRole("link", { name: "History" }).click();
  await button(page, "End game").tap();
  await page.getByRole("dialog").getByText("2 cells to go").waitFor();
  await expectAccessible(page);
  await keys(page, "Enter");
  await listed(page, "In progress").toBe(1);
  await button(page, "End game").tap();
  await button(page, "End it").tap();
  await listed(page, "Finished").toBe(1);
});

test("history shows a win as a personal best, and the journal survives export and import", async () => {
  const page = await open("");
  await button(page, "New game").click();
  await page.getByLabel("4 × 4").click();
  await button(page, "Start").click();
  await board(page).toHaveLength(16);
  await expect.poll(async () => (await keys(page, "1"), journal(page))).toHaveLength(1);
  const { solution, puzzle } = (await journal(page))[0]!;
  for (const [index, given] of Array.from(puzzle).entries()) {
    if (given !== ".") continue;
    await page.getByRole("gridcell").nth(index).click();
    await keys(page, solution.charAt(index));
  }
  await status(page).toContain("A personal best.");
  await page.goto("#/history");
  await page.getByRole("region", { name: "Personal bests" }).getByText("4 × 4").waitFor();
  const exported = String(await saved(page, "Export"));

  const other = await open("#/history", PHONE);
  const moves = [{ ms: 5200, do: "place", cell: "r1c2", digit: 8 }];
  const plain = JSON.stringify({ version: 1, started: "<b>then</b>", puzzle: EASY.puzzle, moves });
  await importText(other, `${exported}{"version":\n${plain}`);
  await status(other).toBe("Imported 2 games.Line 2: it is not a JSON object.");
  await importText(other, Buffer.from(`\ufeff${plain}\r\n${exported}`, "utf16le"));
  await status(other).toBe("Imported 0 games. You had 2 already.");
  await importText(other, Buffer.from(range(100_000).map((i) => (i * i) % 251)));
  await status(other).toBe("This file is not a journal.");
  await listed(other, "Finished").toBe(1);
  await other.getByText("<b>then</b>").waitFor();
  await expect.poll(() => journal(other)).toHaveLength(2);
  await expectAccessible(other);
});
