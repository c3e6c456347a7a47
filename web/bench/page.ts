// What a key press, the first load and the history cost: `npm run bench`. Times are CPU time on the
// page's main thread.

import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { test } from "vitest";
import { range } from "../src/rules";
import { open, redgrid } from "../tests/browser/harness";
import { board, firstScripts, play, set } from "../tests/browser/player";
import { EASY } from "../tests/puzzles";

interface TraceEvent {
  name: string;
  tid: number;
  /** The thread's CPU time at its start, and within it, in microseconds. */
  tts: number;
  tdur?: number;
  args: { data?: { type?: string } };
}

/** From each event of that type to the end of the first frame after it, or of the last frame. */
async function costs(
  page: Page,
  type: string,
  frame: "first" | "last",
  act: () => Promise<void>,
): Promise<number[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const frames = traceEvents
    .filter(({ name }) => name === "Layerize")
    .sort((a, b) => a.tts - b.tts);
  return traceEvents
    .filter(({ name, args }) => name === "EventDispatch" && args.data?.type === type)
    .map((start) => {
      const later = frames.filter(({ tid, tts }) => tid === start.tid && tts > start.tts);
      const { tts, tdur = 0 } = later.at(frame === "first" ? 0 : -1)!;
      return (tts + tdur - start.tts) / 1000;
    });
}

const painted = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));

test.each([9, 16])("a key press at size %i, with every candidate shown", async (size) => {
  const page = await play(
    redgrid("generate", "--size", String(size), "--level", "easy", "--seed", "1"),
  );
  await set(page, "Automatic candidates");
  const times = await costs(page, "keydown", "first", async () => {
    for (const turn of range(40)) {
      for (const key of [`Digit${1 + (turn % 9)}`, "Delete", "Enter"]) {
        await page.keyboard.press(key);
        await painted(page);
      }
    }
  });
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * times.length)]!.toFixed(1);
  console.log(`${size}x${size}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
});

test("the first load", async () => {
  const page = await open("");
  await board(page).toHaveLength(81);
  const scripts = await firstScripts(page);
  console.log(`${scripts.length} bytes of script, ${gzipSync(scripts).length} with gzip`);
});

test("the history of 1,000 games", async () => {
  const page = await play(EASY.puzzle);
  const moves = range(100).map((ms) => ({ ms, do: "place", cell: "r1c1", digit: 1 + (ms % 9) }));
  for (const piece of range(10)) {
    const games = range(100).map((i) => ({ version: 1, started: `${piece} ${i}`, ...EASY, moves }));
    await page.request.post("api/v1/journal", {
      data: games.map((game) => JSON.stringify(game)).join("\n"),
    });
  }
  const visit = async (hash: string, text: string) => {
    await page.goto(hash);
    await page.getByText(text).first().waitFor();
  };
  await visit("#/history", "1,000 games");
  await visit("#/play", "Undo");
  const [time] = await costs(page, "hashchange", "last", async () => {
    await visit("#/history", "1,000 games");
    await painted(page);
  });
  console.log(`history: ${time!.toFixed(0)} ms`);
});
