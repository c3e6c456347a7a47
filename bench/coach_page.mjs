#!/usr/bin/env node
// How long the Coach page takes to show the skill map for a journal, such as `coach.py --keep` writes.
// Times are on the clock, and include the server's work.

import { readFileSync } from "node:fs";
import { withBrowser } from "./browser.mjs";

const [journal] = process.argv.slice(2);
const VISITS = 9;

/** Runs in the page. */
async function visit() {
  const start = performance.now();
  location.hash = "#/coach";
  while (!document.querySelector(".gauge")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

await withBrowser(async (browser, address) => {
  const games = readFileSync(journal, "utf8").trim().split("\n").length;
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(`${address}#/history`);
  await page.locator("[type=file]").setInputFiles(journal);
  await page.getByText(`${games.toLocaleString("en")} games, `).waitFor();
  await page.waitForTimeout(5000); // For the games to reach the server.

  const times = [];
  for (let visits = 0; visits <= VISITS; visits++) {
    await page.goto(`${address}#/techniques`);
    await page.reload();
    await page.getByText("X-Wing", { exact: true }).waitFor();
    times.push(Math.round(await page.evaluate(visit)));
  }
  const [first, ...later] = times;
  later.sort((a, b) => a - b);
  console.log(`${games} games: first visit ${first} ms; later ones ${later.join(", ")} ms`);
});
