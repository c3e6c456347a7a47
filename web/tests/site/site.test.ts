// The folder that scripts/site builds, on a host that only hands out files.

import { isUtf8 } from "node:buffer";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import type { Answer, Question } from "../../src/site/worker";
import { address, button, line, open, PHONE, redgrid, status } from "../browser/harness";
import { choose, drawn, MINE, together } from "../browser/pictures";
import { board, deleteJournal, finish, newGame } from "../browser/player";
import { EASY, HARD, PAIRED } from "../puzzles";

const FOLDER = "../build/site/www";
const PATH = "/any/path/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Returns once the browser has kept the site. `edit` changes files as the host hands them out. */
async function visit(
  options: BrowserContextOptions = {},
  edit = (file: Buffer): Buffer | string => file,
) {
  const asked: string[] = [];
  const host = createServer(({ method, url = "" }, response) => {
    const name = url.replace(PATH, "") || "index.html";
    asked.push(`${method} ${name}`);
    const headers = { "content-type": TYPES[extname(name)] ?? "", "cache-control": "max-age=600" };
    readFile(`${FOLDER}/${name}`).then(
      (file) => response.writeHead(200, headers).end(edit(file)),
      () => response.writeHead(404).end(),
    );
  });
  const closeHost = () => {
    host.close();
    host.closeAllConnections();
  };
  onTestFinished(closeHost);
  await once(host.listen(0, "127.0.0.1"), "listening");
  const baseURL = `http://127.0.0.1:${(host.address() as AddressInfo).port}${PATH}`;
  const page = await open("", { ...options, baseURL });
  await page.evaluate("navigator.serviceWorker.ready.then(() => true)");
  await line(page);
  return { page, closeHost, asked };
}

const openOffline = async (options?: BrowserContextOptions) => cutOff(await visit(options));

async function cutOff({ page, closeHost }: Awaited<ReturnType<typeof visit>>): Promise<Page> {
  closeHost();
  await page.context().setOffline(true);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  return page;
}

test("with no network, a player starts a game, takes a hint, reloads, wins and is coached", async () => {
  const page = await openOffline(PHONE);
  const puzzle = await newGame(page, "Medium");
  const solution = redgrid("solve", puzzle);

  await button(page, "Hint").click();
  await status(page).toContain("Hidden Single");
  for (const step of ["Show where", "Show why", "Apply"]) await button(page, step).click();
  await board(page).not.toBe(puzzle);
  const hinted = await line(page);
  await page.reload();
  await board(page).toBe(hinted);

  await finish(page, solution);
  await status(page).toContain("You solved it");

  await page.getByRole("link", { name: "Review this game" }).click();
  await page.getByText("Solved, with").waitFor();
  await page.goto("#/coach");
  await page.getByText("Pointing").first().waitFor();
});

test("with no network, pages that were never visited work, and the server's are hidden", async () => {
  const page = await openOffline();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Search" }).click();
  await page.getByRole("group", { name: "Playback" }).waitFor();
  await page.keyboard.press("End");
  await status(page).toContain("solution");

  await page.getByRole("link", { name: "Exercise" }).click();
  await button(page, "Start").click();
  await button(page, "Show me").click();
  await status(page).toContain("Node 0 is the E-node, and branches on");

  await page.goto("#/coach");
  await button(page, "Place me").click();
  await button(page, "I don’t know").click();
  await button(page, "Next").waitFor();

  await deleteJournal(page);
  expect(await page.getByText(/Booklet|Other device|server/).count()).toBe(0);
});

test("with no network, the page and the engine speak the language that is chosen then", async () => {
  const page = await openOffline();
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("id");
  await button(page, "Petunjuk").waitFor({ state: "attached" });
  await page.goto(`#/explain?puzzle=${EASY.puzzle}`);
  await page.getByText("satu-satunya tempat").first().waitFor();
});

test("the scanner is fetched for the first picture and then kept, and no picture is sent", async () => {
  const site = await visit(PHONE);
  const { page, asked } = site;
  const draft = () => expect.poll(() => line(page, "Your puzzle"));
  await page.goto("#/enter");
  await status(page).toContain("Scan a picture");
  expect(asked.splice(0).join()).not.toContain("scanner");
  await choose(page, await drawn(page, { degrees: 185, type: "image/jpeg" }));
  await draft().toBe(together(MINE));
  expect(asked.map((request) => request.replace(/-.*\./, "."))).toEqual([
    "GET assets/scanner.js",
    "GET assets/scanner.wasm",
  ]);

  await cutOff(site);
  // The rings begin round a square of four fifths of the picture.
  const unruled = { width: 800, height: 800, side: 640, hasLines: false };
  await choose(page, await drawn(page, { ...unruled, givens: PAIRED, mine: "" }));
  await page.getByText("No Sudoku grid was found").waitFor();
  await button(page, "Read it").tap();
  await draft().toBe(PAIRED);
  await button(page, "Get a hint").tap();
  await button(page, "Show where").waitFor();
});

test("with no network before the first picture, the page says so and reads it later", async () => {
  const { page } = await visit();
  await page.goto("#/enter");
  await page.context().route("**/scanner-*", (route) => route.abort());
  await choose(page, await drawn(page));
  await page.getByText("It needs the network the first time.").waitFor();
  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await expect.poll(() => line(page, "Your puzzle")).toBe(together(MINE));
});

test("the site says that it has no classes, and leads to its exercises", async () => {
  const page = await openOffline();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Classes" }).click();
  await page.getByText("Classes need a Redgrid server").waitFor();
  await page.getByRole("link", { name: "search exercises" }).click();
  await button(page, "Start").waitFor();
});

test("History warns that Safari drops the games, and in Safari so does the game", async () => {
  const userAgent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile Safari/604.1";
  const warning = (page: Page) => page.getByText("unless Redgrid is on the home screen");
  await warning((await visit({ ...PHONE, userAgent })).page).waitFor();
  const { page } = await visit();
  expect(await warning(page).count()).toBe(0);
  await page.getByRole("link", { name: "History" }).click();
  await warning(page).waitFor();
});

test("the browser finds a manifest with which it can install the site", async () => {
  const page = await openOffline(PHONE);
  const device = await page.context().newCDPSession(page);
  const { errors, data } = await device.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data!) as { icons: { src: string; sizes: string }[] };
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (file) => {
      const { width, height } = await createImageBitmap(await (await fetch(file)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  // A test's profile is a private one, in which nothing may be installed.
  const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new edition takes over once the old one is left, and the game is still there", async () => {
  let isNew = false;
  const { page } = await visit({}, (file) =>
    isNew && isUtf8(file)
      ? file
          .toString()
          .replace("<body", '<body id="new"')
          .replace(/id: "\w{16}"/, 'id: "new"')
      : file,
  );
  const puzzle = await line(page);
  isNew = true;
  await page.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update()).then(() => 0)");
  const isWaiting = "navigator.serviceWorker.ready.then((kept) => !!kept.waiting)";
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  await page.reload();
  expect(await page.locator("#new").count()).toBe(0);

  await expect
    .poll(async () => {
      await page.goto("about:blank");
      await page.goto("index.html");
      return page.locator("#new").count();
    })
    .toBe(1);
  await board(page).toBe(puzzle);
  expect(await page.evaluate("caches.keys()")).toHaveLength(1);
});

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
const REQUESTS: [string, object][] = [
  ["generate", { count: 50, seed: 2 ** 47 }],
  ...LEVELS.map((level): [string, object] => ["generate", { count: 3, level, seed: 1 }]),
  ...[4, 6, 8, 12, 16].map((size): [string, object] => [
    "generate",
    { size, level: "easy", seed: 2 },
  ]),
  ["generate", { size: 12, seed: 3 }],
  ["generate", { count: 3, symmetry: "rotate-90", clues: [28, 32], seed: 4 }],
  ["generate", { needs: "x-wing", seed: 5 }],
  ["generate", { se: [7.1, 7.3], seed: 6 }],
  ["example", { technique: "xy-wing", seed: 7 }],
  ["coach-next", { technique: "claiming", seed: 9 }],
  ["narrate", { size: 6, seed: 8 }],
  ["exercise", { size: 6, maximise: true, key: true, seed: 10 }],
  ["explain", { puzzle: EASY.puzzle }],
  ["hint", { puzzle: HARD }],
  ["rate", { puzzle: EASY.puzzle }],
  ["trace", { puzzle: EASY.puzzle }],
  ["solve", { puzzle: "not a puzzle: é" }],
];

test("the same seeds and requests get the same answers as from the server", async () => {
  const page = await openOffline();
  const script = readdirSync(`${FOLDER}/assets`).find((name) => name.startsWith("worker-"))!;
  const worker = await page.evaluateHandle((name) => new Worker(`assets/${name}`), script);
  for (const [operation, fields] of REQUESTS) {
    const question: Question = { operation, request: JSON.stringify(fields) };
    const here = await worker.evaluate(
      (engine, message) =>
        new Promise<Answer>((resolve) => {
          engine.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
          engine.postMessage(message);
        }),
      question,
    );
    const there = await fetch(`${address}api/v1/${operation}`, {
      method: "POST",
      body: question.request,
    });
    expect.soft(here, question.request).toEqual({ status: there.status, body: await there.text() });
    expect(here.status).toBe(operation === "solve" ? 400 : 200);
  }
});
