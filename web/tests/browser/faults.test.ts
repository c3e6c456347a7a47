// A server that stops, starts again, or says no.

import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { range } from "../../src/rules";
import { EASY } from "../puzzles";
import {
  button,
  expectInSight,
  killServer,
  open,
  redgrid,
  SHORT_PHONE,
  startServer,
  status,
} from "./harness";
import {
  board,
  deleteJournal,
  heard,
  importText,
  journal,
  keys,
  placements,
  play,
  saved,
} from "./player";

const safekeeping = (page: Page) => expect.poll(() => page.locator(".safekeeping").textContent());

test("play goes on while the server is away, and hints and new games wait for it", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4");
  await placements(page).toEqual(["r1c1=4"]);
  await killServer();
  await keys(page, "d 8 h");
  await status(page).toBe("The hint is waiting for the server.");
  await page.getByText("Your moves are safe in this browser").waitFor();
  await button(page, "New game").click();
  await page.getByRole("dialog").getByText("Waiting for the server").waitFor();

  await startServer();
  await status(page).toContain("Hidden Single");
  await button(page, "Start").click();
  await board(page).not.toMatch(/^483/);
  await placements(page).toEqual(["r1c1=4 r1c2=8"]);
  await page.goBack();
  await board(page).toMatch(/^483/);
});

test("a variant that was played before opens while the server is away, until the journal goes", async () => {
  const killer = redgrid("generate", "--rules", "killer", "--level", "easy", "--seed", "1");
  const page = await open(`#/play?puzzle=${encodeURIComponent(killer)}`);
  await board(page).toHaveLength(81);
  await keys(page, "4");
  await placements(page).toEqual(["r1c1=4"]);
  await page.goto("#/history");
  await page.reload();
  const game = page.getByRole("region", { name: "In progress" }).getByRole("link");
  await game.waitFor();
  await killServer();
  await game.click();
  await heard(page, "r1c1").toMatch(/^4 entered.*cage at r1c1/);
  await startServer();
  await deleteJournal(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("cage");
});

test("a short phone has the notice that the server is away in sight, and no key moves", async () => {
  const page = await play(EASY.puzzle, SHORT_PHONE);
  const before = await button(page, "Hint").boundingBox();
  await page.route("**/journal", (route) => route.abort());
  await keys(page, "4");
  await safekeeping(page).toContain("away");
  await expectInSight(page.locator(".safekeeping"));
  expect(await button(page, "Hint").boundingBox()).toEqual(before);
});

test("an export does not wait for a server that hangs", async () => {
  const page = await play(EASY.puzzle);
  await page.route("**/journal/changes", () => undefined);
  await keys(page, "4");
  await page.getByRole("link", { name: "History" }).click();
  expect(String(await saved(page, "Export"))).toContain('"place"');
  await status(page).toBe("The file holds only the games on this device.");
  await safekeeping(page).toBe(""); // The request has not yet been given up.
});

test("a server that has lost its data gets the games again", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4");
  await placements(page).toEqual(["r1c1=4"]);
  await killServer();
  await startServer("another");
  await keys(page, "d 8");
  await placements(page).toEqual(["r1c1=4 r1c2=8"]);
});

test("a page that is first asked for while the server is away comes once it is back", async () => {
  const page = await play(EASY.puzzle);
  await killServer();
  await keys(page, "4");
  await page.getByRole("link", { name: "Techniques" }).click();
  await page.getByText("Waiting for the server").waitFor();
  await startServer();
  await page.getByRole("link", { name: "X-Wing", exact: true }).waitFor();
  await placements(page).toEqual(["r1c1=4"]);
});

describe.each([
  {
    script: "techniques-page",
    ask: (page: Page) => page.getByRole("link", { name: "Techniques" }).click(),
    heading: "Techniques",
  },
  {
    script: "layout",
    ask: async (page: Page) => {
      await button(page, "New game").click();
      await page.getByLabel("Kind").selectOption("Killer");
      await button(page, "Start").click();
    },
    heading: "Killer Easy",
  },
])("the script $script", ({ script, ask, heading }) => {
  async function askWhileMissing(times?: number) {
    const page = await play(EASY.puzzle);
    let reloads = 0;
    page.on("load", () => reloads++);
    await page.route(`**/${script}-*.js`, (route) => route.fulfill({ status: 404 }), { times });
    await keys(page, "4");
    await ask(page);
    return { page, reloads: () => reloads };
  }

  test("is gone after an upgrade, and a reload brings what was asked for", async () => {
    const { page } = await askWhileMissing(1);
    await page.getByRole("heading", { name: heading }).waitFor();
    await placements(page).toEqual(["r1c1=4"]);
    await page.goBack();
    await board(page).toMatch(/^4.3/);
  });

  test("is missing for good, and after one reload the page says so", async () => {
    const { page, reloads } = await askWhileMissing();
    await page.getByText("This page could not be loaded.").waitFor();
    await expect.poll(reloads).toBe(1);
  });
});

test("a page plays on when a later release's tab upgrades the browser's storage", async () => {
  const page = await play(EASY.puzzle);
  await keys(page, "4");
  await placements(page).toEqual(["r1c1=4"]);
  const later = await page.context().newPage();
  await later.goto("icon.svg");
  await later.evaluate("new Promise((done) => (indexedDB.open('redgrid', 99).onsuccess = done))");
  await keys(page, "d 8");
  await safekeeping(page).toContain("a newer Redgrid");
  await placements(page).toEqual(["r1c1=4 r1c2=8"]);
});

test.each([
  [429, "The server is busy."],
  [503, "The server is busy."],
  [507, "The server has not taken your moves: it is out of sorts."],
])("moves that get %i wait, the page says why, and they arrive later", async (code, text) => {
  const page = await play(EASY.puzzle);
  const json = { error: { code: "any", message: "it is out of sorts" } };
  await page.route("**/journal", (route) => route.fulfill({ status: code, json }));
  await keys(page, "4");
  await safekeeping(page).toBe(`${text} Your moves are safe in this browser.`);
  await keys(page, "d 8");
  await page.unroute("**/journal");
  await placements(page).toEqual(["r1c1=4 r1c2=8"]);
  await safekeeping(page).toBe("");
});

test("moves do not hurry the next attempt", async () => {
  const page = await play(EASY.puzzle);
  let attempts = 0;
  await page.route("**/journal", async (route) => {
    attempts++;
    await route.fulfill({ status: 429, headers: { "Retry-After": "300" } });
  });
  await keys(page, "4");
  await safekeeping(page).toContain("busy");
  const before = attempts;
  await keys(page, "1 2 4 d 8 h");
  await status(page).toContain("Hidden Single");
  expect(attempts).toBe(before);
});

test("behind a proxy that takes only small requests, the journal goes in smaller pieces", async () => {
  const page = await open("#/history");
  await page.route("**/journal", (route) =>
    (route.request().postData() ?? "").length > 8000
      ? route.fulfill({ status: 413 })
      : route.continue(),
  );
  const moves = range(1000).map((ms) => ({ ms, do: "erase", cell: "r1c1" }));
  await importText(page, JSON.stringify({ version: 1, started: "2026", ...EASY, moves }));
  await expect.poll(async () => (await journal(page))[0]?.moves.length).toBe(moves.length);
});
