// Plays a little of everything, and writes what the pages stored and shared to the folder RELEASE.
// tests/release/record.py runs it.

import { writeFileSync } from "node:fs";
import { test } from "vitest";
import { button, open, status } from "../browser/harness";
import { board, cell, finish, keys, listed, more, play, saved, set } from "../browser/player";
import { EASY, TINY } from "../puzzles";

const write = (name: string, content: Buffer | object) =>
  writeFileSync(
    `${process.env.RELEASE}/${name}`,
    Buffer.isBuffer(content) ? content : `${JSON.stringify(content)}\n`,
  );

test("records a release", async () => {
  const page = await play(TINY.puzzle);
  await finish(page, TINY.solution);
  await board(page).toBe(TINY.solution);

  await page.goto("#/drill?technique=naked-pair");
  await button(page, "I don’t know").click();
  await button(page, "Next").waitFor();
  await page.goto("#/coach");
  await page.getByText("From 1 game and 1 drill.").waitFor();

  await page.goto(`#/play?puzzle=${EASY.puzzle}`);
  await board(page).toBe(EASY.puzzle);
  await set(page, "Newsprint", "Show the timer");
  await keys(page, "4 ArrowRight Shift+8 Control+5 Control+z Control+y");
  await cell(page, "r2c2").click();
  await more(page, "Reveal cell");
  await more(page, "Check");
  await button(page, "Hint").click();
  await status(page).toContain("Single");
  await more(page, "Share");
  const shared = (label: string) => page.getByRole("textbox", { name: label }).inputValue();
  write("links.json", {
    puzzle: await shared("Link to the puzzle"),
    position: await shared("Link to this position"),
  });

  await page.goto("#/history");
  await listed(page, "In progress").toBe(1);
  write("journal.jsonl", await saved(page, "Export"));

  // The page is left with a move that the server never got.
  await page.route("**/api/v1/journal**", (route) => route.abort());
  await page.goto("#/play");
  await cell(page, "r9c9").click();
  await keys(page, "2");
  await page.goto("icon.svg");
  write("browser.json", await page.context().storageState({ indexedDB: true }));
});

test("records a variant in play", async () => {
  const rules = [{ rule: "cage", cells: ["r1c1", "r2c1"], value: 4 }];
  const puzzle = { format: "redgrid", version: 2, puzzle: "..3434122143432.", rules };
  const page = await open(`#/play?puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`);
  await board(page).toBe(puzzle.puzzle);
  await keys(page, "1");
  await page.goto("icon.svg");
  write("browser-variant.json", await page.context().storageState({ indexedDB: true }));
});
