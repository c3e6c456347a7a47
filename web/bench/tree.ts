// The Search page on trees of 100,000 nodes. Times are CPU time on the page's main thread.

import { test } from "vitest";
import { open } from "../tests/browser/harness";
import { HARD } from "../tests/puzzles";
import { measure } from "./meter";

const FRAMES = 40;

/** Runs in the page: moves the slider by `stride` steps in each frame. */
async function scrub({ from, stride, frames }: Record<"from" | "stride" | "frames", number>) {
  const slider = document.querySelector<HTMLInputElement>("[type=range]")!;
  for (let frame = 0; frame < frames; frame++) {
    slider.valueAsNumber = Math.round(from * Number(slider.max)) + frame * stride;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
}

test.each(["depth-first", "breadth-first", "least-cost"])("a %s tree", async (strategy) => {
  const page = await open(
    `#/search?puzzle=${HARD}&strategy=${strategy}&branching=first&bounding=clashes`,
  );
  await page.getByRole("slider").waitFor();
  const report = async (name: string, from: number, stride: number) => {
    const { cpu } = await measure(page, () =>
      page.evaluate(scrub, { from, stride, frames: FRAMES }),
    );
    console.log(`${name}: ${(cpu / FRAMES).toFixed(1)} ms`);
  };
  await report("a step", 0.9, 1);
  await report("a jump", 0, 5000);
  await page.getByLabel("Fit", { exact: true }).check();
  await report("a jump with Fit", 0, 5000);
});
