#!/usr/bin/env node
// Measures the Search page on trees of 100,000 nodes, and prints the table of docs/classroom.md.
//
// Times are CPU time on the page's main thread: script, style, layout and paint, without rastering.
// A frame has 16.7 ms at 60 Hz.

import { withBrowser } from "./browser.mjs";

const PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const FRAMES = 40;

/** Runs in the page: moves the slider by `stride` steps in each frame. */
async function scrub({ from, stride, frames }) {
  const slider = document.querySelector("[type=range]");
  for (let frame = 0; frame < frames; frame++) {
    slider.value = Math.round(from * slider.max) + frame * stride;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
}

async function measure(browser, address, strategy) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const perFrame = async (from, stride) => {
    const before = await busy();
    await page.evaluate(scrub, { from, stride, frames: FRAMES });
    return (((await busy()) - before) / FRAMES).toFixed(1);
  };

  const query = `puzzle=${PUZZLE}&strategy=${strategy}&branching=first&bounding=clashes`;
  await page.goto(`${address}#/search?${query}`);
  await page.locator("[type=range]").waitFor({ timeout: 120_000 });
  const cells = [strategy, (await busy()).toFixed(0), await perFrame(0.9, 1)];
  cells.push(await perFrame(0, 5000));
  await page.getByLabel("Fit", { exact: true }).check();
  cells.push(await perFrame(0, 5000));
  await page.close();
  return cells;
}

await withBrowser(async (browser, address) => {
  console.log("| Strategy | Load, ms | One step | Scrubbing | Scrubbing with Fit |");
  console.log("|---|---|---|---|---|");
  for (const strategy of ["depth-first", "breadth-first", "least-cost"]) {
    console.log(`| ${(await measure(browser, address, strategy)).join(" | ")} |`);
  }
});
