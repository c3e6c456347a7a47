// What a key press and the first load cost. Times are CPU time on the page's main thread.

import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { test } from "vitest";
import { range } from "../src/rules";
import { open, redgrid } from "../tests/browser/harness";
import { board, firstScripts, play, set } from "../tests/browser/player";

interface Span {
  name: string;
  tid: number;
  /** The thread's CPU time at its start, and within it, in microseconds. */
  tts: number;
  tdur: number;
  args: { data?: { type?: string } };
}

/** What the page's main thread does meanwhile, in order, without the spans inside others. */
async function trace(page: Page, act: () => Promise<void>): Promise<Span[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: Span[];
  };
  const main = traceEvents.find(({ name }) => name === "Paint")!.tid;
  let end = 0;
  return traceEvents
    .filter(({ tid, tdur }) => tid === main && tdur > 0)
    .sort((a, b) => a.tts - b.tts || b.tdur - a.tdur)
    .filter(({ tts, tdur }) => tts >= end && (end = tts + tdur));
}

const milliseconds = (spans: Span[]) => spans.reduce((sum, { tdur }) => sum + tdur / 1000, 0);

const DRAWING = ["UpdateLayoutTree", "Layout", "PrePaint", "Paint", "Layerize"];

function spread(times: number[]): string {
  const at = (share: number) => times.sort((a, b) => a - b)[Math.floor(share * times.length)]!;
  return `median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms`;
}

const painted = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));

test.each([
  [9, "off"],
  [9, "on"],
  [16, "off"],
  [16, "on"],
])("a key press at size %i, with candidates %s", async (size, candidates) => {
  const page = await play(
    redgrid("generate", "--size", String(size), "--level", "easy", "--seed", "1"),
  );
  if (candidates === "on") await set(page, "Automatic candidates");
  const spans = await trace(page, async () => {
    for (const turn of range(40)) {
      for (const key of [`Digit${1 + (turn % 9)}`, "Delete", "Enter"]) {
        await page.keyboard.press(key);
        await painted(page);
      }
    }
  });
  const starts = range(spans.length).filter((index) => spans[index]!.args.data?.type === "keydown");
  const presses = starts.map((start, index) => spans.slice(start, starts[index + 1]));
  const shown = presses.map((press) =>
    press.filter(({ name }, index) => index === 0 || DRAWING.includes(name)),
  );
  console.log(`to handle and draw: ${spread(shown.map(milliseconds))}`);
  console.log(`with storing and syncing: ${spread(presses.map(milliseconds))}`);
});

test("the first load", async () => {
  const page = await open("");
  await board(page).toHaveLength(81);
  const scripts = await firstScripts(page);
  console.log(`${scripts.length} bytes of script, ${gzipSync(scripts).length} with gzip`);
});
