// What the benchmarks of pages share. REDGRID and CHROMIUM name the programs, as in the browser tests.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("playwright-core");
const PROGRAM =
  process.env.REDGRID ?? fileURLToPath(new URL("../build/release/redgrid", import.meta.url));

/** Calls `work` with a browser and the address of a server that has no games. */
export async function withBrowser(work) {
  const data = mkdtempSync(`${tmpdir()}/redgrid-`);
  const server = spawn(PROGRAM, ["serve", "--port", "0", "--data", data], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const [address] = await once(createInterface(server.stdout), "line");
    const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    await work(browser, address);
    await browser.close();
  } finally {
    server.kill();
    rmSync(data, { recursive: true, force: true });
  }
}
