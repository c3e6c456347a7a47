// What a key press and the first load cost. Times are CPU time on the page's main thread.

import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { test } from "vitest";
import { range } from "../src/rules";
import { button, open, redgrid } from "../tests/browser/harness";
import { board, firstScripts, more, set } from "../tests/browser/player";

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

/** Colours a candidate in each of 24 cells, and links them all in a chain. */
async function sketch(page: Page): Promise<void> {
  await more(page, "Chain tools");
  for (const pen of ["Paint plain yellow", "Strong link"]) {
    await button(page, pen).click();
    for (const index of range(24)) {
      const blank = page.locator('.cell[aria-label*="candidates"]').nth(2 * index);
      await blank.click();
      await page.keyboard.press(
        /candidates (\w)/.exec((await blank.getAttribute("aria-label"))!)![1]!,
      );
    }
  }
  await button(page, "Digit").click();
}

test.each([
  ["9x9", "--size=9", "bare"],
  ["9x9", "--size=9", "candidates"],
  ["9x9", "--size=9", "chain"],
  ["Killer", "--rules=killer", "candidates"],
  ["Thermos and arrows", "--rules=thermo,arrow", "candidates"],
  ["16x16", "--size=16", "bare"],
  ["16x16", "--size=16", "candidates"],
  ["16x16", "--size=16", "chain"],
  ["25x25", "--size=25", "bare"],
  ["25x25", "--size=25", "candidates"],
])("a key press on a %s (%s): %s", async (name, option, marks) => {
  const puzzle = redgrid("generate", option, "--level", "easy", "--seed", "1");
  const page = await open(`#/play?puzzle=${encodeURIComponent(puzzle)}`);
  if (marks !== "bare") await set(page, "Automatic candidates");
  if (marks === "chain") await sketch(page);
  await page.getByRole("grid").focus();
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
  const stageOf = (stage: string) =>
    shown.map((press) => milliseconds(press.filter(({ name }) => name === stage)));
  const lines = [
    `${name}, ${marks}, to handle and draw: ${spread(shown.map(milliseconds))}`,
    ...["EventDispatch", ...DRAWING].map((stage) => `  ${stage}: ${spread(stageOf(stage))}`),
    `with storing and syncing: ${spread(presses.map(milliseconds))}`,
  ];
  console.log(lines.join("\n"));
});

test("the first load", async () => {
  const page = await open("");
  await board(page).toHaveLength(81);
  const scripts = await firstScripts(page);
  console.log(`${scripts.length} bytes of script, ${gzipSync(scripts).length} with gzip`);
});
