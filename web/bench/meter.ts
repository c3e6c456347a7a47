import type { Page } from "playwright-core";

/** Milliseconds on the clock, and of CPU time on the page's main thread. */
export async function measure(page: Page, act: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
  };
  const before = { cpu: await busy(), clock: performance.now() };
  await act();
  const cost = { clock: performance.now() - before.clock, cpu: (await busy()) - before.cpu };
  await session.detach();
  return cost;
}
