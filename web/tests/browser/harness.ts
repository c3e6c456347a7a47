// The real program and a real browser. REDGRID and CHROMIUM name them, if they are not the usual ones.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const PROGRAM = process.env.REDGRID ?? "../build/release/redgrid";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const data = mkdtempSync(join(tmpdir(), "redgrid-"));
let server: ChildProcess | undefined;
let browser: Browser | undefined;
export let address = "";

/** On the same port and with the same data as before, if it has run already. */
export async function startServer(folder = data): Promise<void> {
  const port = address ? new URL(address).port : "0";
  const started = spawn(
    PROGRAM,
    ["serve", "--port", port, "--data", resolve(data, folder), "--allow-host", CLASS_HOST],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  server = started;
  [address] = (await once(createInterface(started.stdout), "line")) as [string];
}

/** Gives it no chance to tidy up. */
export async function killServer(): Promise<void> {
  if (server?.kill("SIGKILL")) await once(server, "exit");
}

beforeAll(async () => {
  await startServer();
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${CLASS_HOST} 127.0.0.1`,
    ],
  });
});

afterAll(async () => {
  await browser?.close();
  await killServer();
  rmSync(data, { recursive: true });
});

export function redgrid(...args: string[]): string {
  return execFileSync(PROGRAM, args, {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  }).trim();
}

/** A class reaches the server by a name and plain HTTP, so the browser withholds some of its APIs. */
const CLASS_HOST = "class.test";
export const classAddress = () => address.replace("127.0.0.1", CLASS_HOST);

/** A new user's first page. The test fails if it throws, breaks its policy or calls another host. */
export async function open(hash: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser!.newContext({
    baseURL: address,
    reducedMotion: "reduce",
    ...options,
  });
  const problems: string[] = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) problems.push(message.text());
  });
  context.on("request", (request) => {
    if (!request.url().includes(options.baseURL ?? address)) problems.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(hash);
  return page;
}

/** A new user who has yet to load the app, so that their browser can be prepared. */
export const openBlank = (options?: BrowserContextOptions) => open("icon.svg", options);

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Waits on what the page's narration says. */
export const status = (page: Page) =>
  expect.poll(() => page.getByRole("status").first().textContent());

/** A board as a screen reader hears it, reduced to its line. */
export async function line(page: Page, board = "Sudoku board"): Promise<string> {
  const cells = page.getByLabel(board).locator(".cell");
  await cells.first().waitFor();
  const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ""));
  return labels.map((label) => /^\S+ (\w) /.exec(label)?.[1] ?? ".").join("");
}

/** With the page scrolled to its top. */
export async function expectInSight(target: Locator): Promise<void> {
  const bottom = await target.evaluate((it) => it.getBoundingClientRect().bottom + scrollY);
  expect(bottom).toBeLessThanOrEqual(target.page().viewportSize()!.height);
}

/** No axe-core violation, and nothing wider than the screen. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Every rule is run. To describe all the elements that pass would take most of the time.
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)",
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}
