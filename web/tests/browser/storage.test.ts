// The browser's storage: as this version wrote it, and off, full, damaged or a later version's.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import fixture from "../fixtures/storage.json";
import { damagedJson, mangled, samples } from "../mangle";
import { EASY, TINY } from "../puzzles";
import { button, line, open, openBlank } from "./harness";
import {
  deleteJournal,
  heard,
  hide,
  journal,
  keys,
  listed,
  placements,
  play,
  saved,
  set,
} from "./player";

const look = (page: Page) => expect.poll(() => page.locator("html").getAttribute("data-look"));
const texts = (records: object) =>
  Object.fromEntries(Object.entries(records).map(([key, each]) => [key, JSON.stringify(each)]));
const localRecords = (page: Page) =>
  page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));

/** Replaces all that the browser holds. */
async function prepare(page: Page, local: Record<string, string>, database = {}, version = 1) {
  await page.goto("icon.svg");
  const write = async (given: { local: object; database: object; version: number }) => {
    localStorage.clear();
    Object.assign(localStorage, given.local);
    indexedDB.deleteDatabase("redgrid");
    const opening = indexedDB.open("redgrid", given.version);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(given.database) as [string, object[]][]) {
        const store = opening.result.createObjectStore(name, { keyPath: "id" });
        for (const record of records) store.put(record);
      }
    };
    await new Promise((opened) => (opening.onsuccess = opened));
    opening.result.close();
  };
  const empty = { games: [], summaries: [], outbox: [], server: [] };
  await page.evaluate(write, { local, database: { ...empty, ...database }, version });
}

/** From now on no game can be written. */
const fillUp = (page: Page) =>
  page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, "put");
    IDBObjectStore.prototype.put = function (record) {
      if (this.name === "games") throw new DOMException("full", "QuotaExceededError");
      return put.call(this, record);
    };
  });

test("all that the first version stored opens whole", async () => {
  const page = await openBlank();
  await prepare(page, texts(fixture.local), fixture.database);
  await page.goto("");
  await look(page).toBe("newsprint");
  await heard(page, "r1c1").toBe("D entered");
  await heard(page, "r1c2").toBe("blank, corner H, striped blue");
  await heard(page, "r2c2").toBe("F revealed");
  await heard(page, "r9c9").toBe("B entered"); // This move is only in the stash.
  expect(await page.getByRole("timer").count()).toBe(0);

  await page.goto("#/history");
  await listed(page, "In progress").toBe(1);
  await listed(page, "Finished").toBe(1);
  await expect.poll(() => journal(page)).toHaveLength(fixture.database.games.length);
  await page.goto("#/coach");
  await page.getByText("From 2 games and 1 drill.").waitFor();
});

test("a page of the first version is shut out, and what it misread is read again", async () => {
  const page = await play(TINY.puzzle);
  await keys(page, "1");
  await page.goto("#/exercise");
  for (const name of ["Start", "Show me"]) await button(page, name).click();
  await expect.poll(() => journal(page)).toHaveLength(2);
  const exercise = (await journal(page)).find((game) => game.search)!;
  const changes = await page.request.post("api/v1/journal/changes", { data: { since: 0 } });
  // That page has been through both, passed over one, and taken the other for a game.
  const { id, puzzle } = exercise;
  await prepare(
    page,
    {},
    {
      games: [exercise],
      summaries: [{ ...fixture.database.summaries[0], id, puzzle, grid: puzzle, outcome: "won" }],
      server: [{ ...((await changes.json()) as object), id: "server" }],
    },
  );
  await page.evaluate(() => {
    const opening = indexedDB.open("redgrid", 1);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => {
        opening.result.close();
        document.title = "shut out";
      };
    };
  });

  const tab = await page.context().newPage();
  await tab.goto("#/history");
  await listed(tab, "In progress").toBe(1);
  await listed(tab, "Finished").toBe(0);
  expect(await page.title()).toBe("shut out");
});

test("whatever record is damaged, the player can play, and sees history and the coach", async () => {
  const page = await openBlank();
  await page.route("**/api/v1/journal**", (route) => route.abort());
  const local = Object.entries(fixture.local).flatMap(([key, record]) =>
    samples(damagedJson(record), 2).map((text) => ({
      local: { ...texts(fixture.local), [key]: text },
      database: fixture.database,
    })),
  );
  const database = Object.entries(fixture.database).flatMap(([name, [record, ...others]]) =>
    samples(mangled(record), 2).map((each) => ({
      local: texts(fixture.local),
      database: {
        ...fixture.database,
        [name]: [{ ...(each as object), id: record!.id }, ...others],
      },
    })),
  );
  for (const each of [...local, ...database]) {
    await prepare(page, each.local, each.database);
    await page.goto("");
    await line(page);
    await page.goto("#/history");
    await listed(page, "Finished").toBe(1);
    await page.goto("#/coach");
    await page.getByRole("region", { name: "Skills" }).waitFor();
  }
});

test("what a later version has stored is left as it is, and play goes on", async () => {
  const page = await openBlank();
  const later = texts(
    Object.fromEntries(
      Object.entries(fixture.local).map(([key, each]) => [key, { ...each, version: 2 }]),
    ),
  );
  await prepare(page, later, fixture.database, 99);
  await page.goto(`#/play?puzzle=${TINY.puzzle}`);
  expect(await page.getByRole("alert").textContent()).toContain("a newer Redgrid");
  await keys(page, "1");
  await set(page, "Night");
  await look(page).toBe("night");
  await placements(page).toEqual(["r1c1=1"]);
  await page.goto("#/coach");
  await page.getByText("From 1 game.").waitFor();
  expect(await localRecords(page)).toEqual(later);
  expect(await page.evaluate("indexedDB.databases()")).toEqual([{ name: "redgrid", version: 99 }]);
});

test("without the browser's storage the server alone keeps the game", async () => {
  const page = await openBlank();
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new Error("denied");
        },
      });
    }
  });
  await page.goto(`#/play?puzzle=${TINY.puzzle}`);
  expect(await page.getByRole("alert").textContent()).toContain("cannot store");
  await keys(page, "1");
  await placements(page).toEqual(["r1c1=1"]);
  await page.reload();
  await heard(page, "r1c1").toBe("1 entered");
});

test("when the storage fills up with the server away, every game can still be saved", async () => {
  const page = await play(TINY.puzzle);
  await page.route("**/api/v1/journal**", (route) => route.abort());
  await keys(page, "1");
  await page.goto(`#/play?puzzle=${EASY.puzzle}`);
  await heard(page, "r9c9").toBe("blank");
  await keys(page, "4");
  await fillUp(page);
  await keys(page, "d 8");
  expect(await page.getByRole("alert").textContent()).toMatch(/storage is full.*Keep this page/);
  await page.goto("#/history");
  expect(String(await saved(page, "Export")).match(/"place"/g)).toHaveLength(3);
  await page.unroute("**/api/v1/journal**");
  await placements(page).toEqual(["r1c1=1", "r1c1=4 r1c2=8"]);
});

/** A game whose database is closed by the event `cut`, and will not open while it is `refusing`. */
async function breakable(): Promise<Page> {
  const page = await openBlank();
  await page.route("**/api/v1/journal**", (route) => route.abort());
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => {
      if (sessionStorage.refusing) throw new DOMException("connection lost", "UnknownError");
      const request = open(name, version);
      addEventListener("cut", () => request.result.close());
      return request;
    };
  });
  await page.goto(`#/play?puzzle=${EASY.puzzle}`);
  await heard(page, "r1c1").toBe("blank");
  return page;
}

/** Waits on the digits placed in the games of the database itself. */
const onDisk = (page: Page) =>
  expect.poll(() =>
    page.evaluate(async () => {
      const done = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(IDBFactory.prototype.open.call(indexedDB, "redgrid"));
      const games = await done(database.transaction("games").objectStore("games").getAll());
      database.close();
      return JSON.stringify(games).match(/"place"/g)?.length;
    }),
  );

test("a database that was closed under the page is opened again", async () => {
  const page = await breakable();
  await keys(page, "4");
  await onDisk(page).toBe(1);
  await page.evaluate("dispatchEvent(new Event('cut'))");
  await keys(page, "d 8");
  await onDisk(page).toBe(2);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a hidden page stashes its game, and goes back to a database that works again", async () => {
  const page = await breakable();
  const stashes = async () =>
    Object.entries(await localRecords(page)).flatMap(([key, text]) =>
      key.includes(".game.") ? text : [],
    );
  await page.evaluate("sessionStorage.refusing = 'yes'; dispatchEvent(new Event('cut'))");
  await keys(page, "4");
  await page.getByRole("alert").waitFor();
  await page.goto(`#/play?puzzle=${TINY.puzzle}`);
  await heard(page, "r1c1").toBe("blank");
  await keys(page, "1");
  await hide(page);
  expect(await stashes()).toEqual([expect.stringContaining('"digit":1')]);

  await page.evaluate("delete sessionStorage.refusing");
  await hide(page, false);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await onDisk(page).toBe(2);
  await expect.poll(stashes).toEqual([]);
});

test("deleting the journal empties a storage that is full", async () => {
  const page = await play(TINY.puzzle);
  await keys(page, "1");
  await placements(page).toEqual(["r1c1=1"]);
  await fillUp(page);
  await keys(page, "2");
  await page.getByRole("alert").waitFor();
  await deleteJournal(page);
  await page.route("**/api/v1/journal**", (route) => route.abort());
  await page.reload();
  await page.getByText("No games yet.").waitFor();
});

test("a variant is stashed and taken in as a classic game is", async () => {
  const rules = [{ rule: "cage", cells: ["r1c1", "r2c1"], value: 4 }];
  const puzzle = JSON.stringify({ format: "redgrid", version: 2, puzzle: TINY.puzzle, rules });
  const page = await openBlank();
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto(`#/play?puzzle=${encodeURIComponent(puzzle)}`);
  await line(page);
  await keys(page, "1");
  await page.reload();
  await heard(page, "r1c1").toMatch(/^1 entered/);
});

test("games left in local storage are taken in, and damaged ones are left alone", async () => {
  const page = await openBlank();
  const moves = [{ ms: 1, do: "place", cell: "r1c1", digit: 1 }];
  const whole = { version: 1, id: "a", started: "2026", ...TINY, ms: 1, moves };
  const damaged = {
    "redgrid.game.b": JSON.stringify(whole).slice(0, 50),
    "redgrid.game.c": JSON.stringify({ ...whole, version: 2 }),
  };
  const records = { ...damaged, "redgrid.game.a": JSON.stringify(whole) };
  await page.evaluate((all) => void Object.assign(localStorage, all), records);
  await page.goto("");
  await placements(page).toEqual(["r1c1=1"]);
  expect(await localRecords(page)).toMatchObject(damaged);
});

test("without a database, reloading leaves one copy of a game, and deleting none", async () => {
  const page = await openBlank();
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto(`#/play?puzzle=${TINY.puzzle}`);
  const stashes = async () =>
    Object.keys(await localRecords(page)).filter((key) => key.includes(".game."));
  for (const key of ["1", "2", "3"]) {
    await line(page);
    await keys(page, key);
    await page.reload();
  }
  expect(await stashes()).toHaveLength(1);
  await deleteJournal(page);
  expect(await stashes()).toEqual([]);
});

test("the look follows the system's until one is chosen, and every tab follows a choice", async () => {
  const page = await open("");
  await set(page, "Letters");
  await page.emulateMedia({ colorScheme: "dark" });
  await look(page).toBe("night");
  const other = await page.context().newPage();
  await other.goto("");
  await set(other, "Newsprint");
  await look(page).toBe("newsprint");
});
