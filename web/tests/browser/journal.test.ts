import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { EASY, TINY } from "../puzzles";
import {
  button,
  classAddress,
  expectAccessible,
  killServer,
  open,
  PHONE,
  startServer,
  status,
} from "./harness";
import { board, cell, heard, journal, keys, placements, play } from "./player";

const listed = (page: Page, list: string) =>
  expect.poll(() => page.getByRole("region", { name: list }).getByRole("link").count());

async function importText(page: Page, text: string | Buffer): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (
    await choosing
  ).setFiles({ name: "j.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) });
}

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

test("play goes on while the server is away, and hints and new games wait for it", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4");
  await placements(page).toEqual(["r1c1=4"]);
  await killServer();
  await keys(page, "d 8 h");
  await status(page).toBe("The hint is waiting for the server.");
  await page.getByText("Your moves are safe in this browser").waitFor();
  await button(page, "New game").click();
  await page.getByRole("dialog").getByText("Waiting for the server").waitFor();

  await startServer();
  await status(page).toContain("Hidden Single");
  await button(page, "Start").click();
  await board(page).not.toMatch(/^483/);
  await placements(page).toEqual(["r1c1=4 r1c2=8"]);
  await page.goBack();
  await board(page).toMatch(/^483/);
});

test("a server that has lost its data gets the games again", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4");
  await placements(page).toEqual(["r1c1=4"]);
  await killServer();
  await startServer("another");
  await keys(page, "d 8");
  await placements(page).toEqual(["r1c1=4 r1c2=8"]);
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

  await button(page, "Delete").click();
  await button(page, "Delete them all").click();
  await status(page).toBe("Your journal is deleted.");
  await phone.goto("#/history");
  await phone.getByText("No games yet").waitFor();
  expect(await journal(page)).toEqual([]);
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
  const downloading = page.waitForEvent("download");
  await button(page, "Export").click();
  const exported = readFileSync(await (await downloading).path(), "utf8");

  const other = await open("#/history", PHONE);
  const moves = [{ ms: 5200, do: "place", cell: "r1c2", digit: 8 }];
  const plain = JSON.stringify({ version: 1, started: "<b>then</b>", puzzle: EASY.puzzle, moves });
  await importText(other, `${exported}{"version":\n${plain}`);
  await status(other).toBe("Imported 2 games.Line 2: it is not a JSON object.");
  await importText(other, Buffer.from(`\ufeff${plain}\r\n${exported}`, "utf16le"));
  await status(other).toBe("Imported 0 games. You had 2 already.");
  await listed(other, "Finished").toBe(1);
  await other.getByText("<b>then</b>").waitFor();
  await expect.poll(() => journal(other)).toHaveLength(2);
  await expectAccessible(other);
});

test("without the browser's storage the server alone keeps the game", async () => {
  const page = await open("icon.svg");
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new Error("denied");
        },
      });
    }
  });
  await page.goto(`#/play?puzzle=${TINY.puzzle}`);
  expect(await page.getByRole("alert").textContent()).toContain("cannot store");
  await keys(page, "1");
  await placements(page).toEqual(["r1c1=1"]);
  await page.reload();
  await heard(page, "r1c1").toBe("1 entered");
});

test("when the browser's storage fills up, moves still reach the server", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4");
  await placements(page).toEqual(["r1c1=4"]);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await keys(page, "d 8");
  expect(await page.getByRole("alert").textContent()).toContain("cannot store");
  await placements(page).toEqual(["r1c1=4 r1c2=8"]);
});

test("games left in local storage are taken in, and damaged ones are left alone", async () => {
  const page = await open("icon.svg");
  const moves = [{ ms: 1, do: "place", cell: "r1c1", digit: 1 }];
  const whole = { version: 1, id: "a", started: "2026", ...TINY, ms: 1, moves };
  const damaged = {
    "redgrid.game.b": JSON.stringify(whole).slice(0, 50),
    "redgrid.game.c": JSON.stringify({ ...whole, version: 2 }),
  };
  const records = { ...damaged, "redgrid.game.a": JSON.stringify(whole) };
  await page.evaluate((all) => void Object.assign(localStorage, all), records);
  await page.goto("");
  await placements(page).toEqual(["r1c1=1"]);
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(
    damaged,
  );
});
