#!/usr/bin/env node
// How long the Coach page takes to show the skill map for a journal, such as `coach.py --keep` writes.
// It prints the time on the clock, and the CPU time of the page's main thread.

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

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const times = { clock: [], "main thread": [] };
  for (let visits = 0; visits <= VISITS; visits++) {
    await page.goto(`${address}#/techniques`);
    await page.reload();
    await page.getByText("X-Wing", { exact: true }).waitFor();
    const before = await busy();
    times.clock.push(await page.evaluate(visit));
    times["main thread"].push((await busy()) - before);
  }
  for (const [kind, [first, ...later]] of Object.entries(times)) {
    const median = later.sort((a, b) => a - b)[VISITS >> 1];
    console.log(`${kind}: first visit ${first.toFixed(0)} ms, later ones ${median.toFixed(0)} ms`);
  }
});
