// What each release left in a browser, and the links that it shared. See tests/release/record.py.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { BrowserContextOptions } from "playwright-core";
import { describe, expect, test } from "vitest";
import type { Game } from "../../src/journal/game";
import { EASY } from "../puzzles";
import { address, open } from "./harness";
import { board, heard, importText, journal, listed, saved } from "./player";

const FOLDER = "../tests/release";

const gamesIn = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((game) => JSON.parse(game) as Game);

describe.each(readdirSync(FOLDER).filter((name) => /^\d/.test(name)))("release %s", (release) => {
  const text = (name: string) => readFileSync(`${FOLDER}/${release}/${name}`, "utf8");
  /** As if that release had run at this test's address. */
  const moved = (name: string): unknown =>
    JSON.parse(text(name).replaceAll(/http:\/\/127\.0\.0\.1:\d+/g, new URL(address).origin));

  test("the browser's storage opens whole", async () => {
    const storageState = moved("browser.json") as BrowserContextOptions["storageState"];
    const page = await open("", { storageState });
    await heard(page, "r1c1").toBe("4 entered");
    await heard(page, "r1c2").toBe("blank, corner 8, centre 5");
    await heard(page, "r2c2").toBe("6 revealed");
    await heard(page, "r9c9").toBe("2 entered"); // The server never got this move.
    expect(await page.locator("html").getAttribute("data-look")).toBe("newsprint");
    expect(await page.getByRole("timer").count()).toBe(0);

    await page.goto("#/history");
    await listed(page, "In progress").toBe(1);
    await listed(page, "Finished").toBe(1);
    await expect.poll(() => journal(page)).toHaveLength(3);
    const games = await journal(page);
    for (const { id, moves } of gamesIn(text("journal.jsonl"))) {
      expect(games.find((game) => game.id === id)?.moves.slice(0, moves.length)).toEqual(moves);
    }
    await page.goto("#/coach");
    await page.getByText("From 2 games and 1 drill.").waitFor();
  });

  if (existsSync(`${FOLDER}/${release}/browser-variant.json`)) {
    test("a variant in play opens with its rules", async () => {
      const storageState = moved("browser-variant.json") as BrowserContextOptions["storageState"];
      const page = await open("", { storageState });
      await heard(page, "r1c1").toMatch(/^1 entered, .*cage at r1c1 \(4\)/);
    });
  }

  test("an exported journal is imported whole", async () => {
    const page = await open("#/history");
    await importText(page, text("journal.jsonl"));
    await listed(page, "Finished").toBe(1);
    expect(gamesIn(String(await saved(page, "Export")))).toEqual(gamesIn(text("journal.jsonl")));
  });

  test("shared links open the puzzle and the position", async () => {
    const links = moved("links.json") as { puzzle: string; position: string };
    await board(await open(links.puzzle)).toBe(EASY.puzzle);
    const page = await open(links.position);
    await heard(page, "r1c1").toBe("4 entered");
    await heard(page, "r1c2").toBe("blank, centre 5");
    await heard(page, "r2c2").toBe("6 entered");
  });
});
