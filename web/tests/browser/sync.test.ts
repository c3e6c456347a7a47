// The page's syncing against the real server, with devices that are only libraries in memory.

import { expect, test } from "vitest";
import { Unavailable } from "../../src/engine/connection";
import { beginGame, divergence, type Game } from "../../src/journal/game";
import { type Bookmark, Library } from "../../src/journal/library";
import { readLine } from "../../src/journal/line";
import { memoryShelf } from "../../src/journal/shelf";
import { type Receipt, Sync } from "../../src/journal/sync";
import { range } from "../../src/rules";
import { attempted } from "../../src/storage";
import storage from "../fixtures/storage.json";
import { damagedJson, samples } from "../mangle";
import { TINY } from "../puzzles";
import { address } from "./harness";

/** Devices of one new player. `fails` says whether to lose the next request, or the next answer. */
function devices(count: number, fails = () => false) {
  const headers = { Cookie: `redgrid_player=${beginGame(TINY).id}00000000` };
  const send = async <Answer>(method: string, path: string, body?: string) => {
    if (fails()) throw new Unavailable("away");
    const response = await fetch(`${address}api/v1/journal${path}`, { method, headers, body });
    const answer = (await response.json()) as Answer;
    if (!response.ok) throw new Error(JSON.stringify(answer));
    if (fails()) throw new Unavailable("away");
    return answer;
  };
  return range(count).map(() => {
    const library = new Library(memoryShelf());
    const sync = new Sync(library, {
      add: (lines) => send("POST", "", lines),
      erase: () => send("DELETE", ""),
      forget: () => send("POST", "/forget"),
      join: (token) => send("POST", "/join", JSON.stringify({ token })),
      async changes(since) {
        const answer = await send<Bookmark & { more: boolean; lines: string[] }>(
          "POST",
          "/changes",
          JSON.stringify({ since }),
        );
        return { ...answer, games: answer.lines.map((line) => readLine(line) as Game) };
      },
    });
    const contents = async () =>
      Object.fromEntries((await library.games()).map(({ id, moves }) => [id, moves]));
    return { library, sync, contents };
  });
}

function longer(game: Game, count = 1, cell = "r1c1"): Game {
  const moves = range(count).map((i) => ({ ms: game.ms + i, do: "erase" as const, cell }));
  return { ...game, ms: game.ms + count, moves: [...game.moves, ...moves] };
}

test.each([1, 2, 3, 4])(
  "on a faulty network, devices lose no move and end up alike (seed %i)",
  async (seed) => {
    const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
    let isFaulty = true;
    const all = devices(3, () => isFaulty && random(5) === 0);
    const played: Game[] = [];
    for (const turn of range(150)) {
      const { library, sync } = all[random(3)]!;
      const games = await library.games();
      const old =
        games.length > 0 && random(20) > 0
          ? games[random(Math.min(games.length, 3))]!
          : beginGame(TINY);
      const game = longer(old, 1 + random(2), `turn ${turn}`);
      played.push(game);
      await library.keep(game);
      const syncing = [() => sync.push(), () => sync.exchange(), () => Promise.resolve()][
        random(3)
      ]!();
      if (random(2)) await syncing;
    }

    isFaulty = false;
    for (const { sync } of [...all, ...all]) await sync.exchange();
    const kept = await all[0]!.library.games();
    expect(kept.some((game) => game.fork)).toBe(true);
    for (const { sync, contents } of all) {
      expect(sync.trouble.value).toBeUndefined();
      expect(await contents()).toEqual(await all[0]!.contents());
    }
    const holds = (game: Game) => (longest: Game) =>
      longest.moves.length >= game.moves.length && divergence(longest, game) === undefined;
    expect(played.filter((game) => !kept.some(holds(game)))).toEqual([]);
  },
);

test("a move that is made while an attempt is failing does not bring on another", async () => {
  let offered: Promise<void> | undefined;
  const [device] = devices(1, () => {
    offered ??= device!.sync.offer();
    return true;
  });
  await device!.sync.push();
  await offered;
  expect(device!.sync.trouble.value?.failures).toBe(1);
});

test("a journal of several megabytes travels in pieces", async () => {
  const [first, second] = devices(2);
  for (const count of [30_000, ...range(120).map(() => 400)]) {
    await first!.library.keep(longer(beginGame(TINY), count));
  }
  await first!.sync.push();
  await second!.sync.exchange();
  expect(await second!.contents()).toEqual(await first!.contents());
});

test("deleting reaches another device, but spares what that has played since", async () => {
  const [first, second] = devices(2);
  const [old, live] = [longer(beginGame(TINY)), longer(beginGame(TINY))];
  for (const game of [old, live]) await second!.library.keep(game);
  await second!.sync.push();
  await first!.sync.erase();
  await second!.library.keep({ ...old, ms: 5000 });
  await second!.library.keep(longer(live));
  await second!.sync.push();
  await first!.sync.exchange();
  expect(await first!.contents()).toEqual({ [live.id]: longer(live).moves });
  expect(await second!.contents()).toEqual(await first!.contents());
});

test("time without a move stays on its device, and goes once another has played on", async () => {
  const [idle, busy] = devices(2);
  const game = longer(beginGame(TINY), 2);
  await idle!.library.keep({ ...game, ms: 60_000 });
  await idle!.sync.push();
  await busy!.sync.exchange();
  await idle!.sync.exchange();
  const times = () =>
    Promise.all([idle!, busy!].map(async ({ library }) => (await library.game(game.id))?.ms));
  expect(await times()).toEqual([60_000, 1]);
  await busy!.library.keep(longer(game));
  await busy!.sync.push();
  await idle!.sync.exchange();
  expect(await times()).toEqual([2, 3]);
});

test("a game that the server refuses is reported, and holds up no other", async () => {
  const [first, second] = devices(2);
  const good = longer(beginGame(TINY));
  for (const game of [{ ...good, id: "" }, good]) await first!.library.keep(game);
  await first!.sync.push();
  await second!.sync.exchange();
  expect(String(first!.sync.trouble.value?.error)).toContain("'id'");
  expect(Object.keys(await second!.contents())).toEqual([good.id]);
});

test("whatever damaged line the page takes, the server takes too", async () => {
  const lines = samples(damagedJson(storage.database.games[1]), 2000).flatMap((text) => {
    const line = attempted(() => readLine(text));
    return line ? JSON.stringify(line) : [];
  });
  const response = await fetch(`${address}api/v1/journal`, {
    method: "POST",
    body: lines.join("\n"),
  });
  const { games } = (await response.json()) as { games: Receipt[] };
  expect(games.length).toBeGreaterThan(500);
  const refused = games.flatMap(({ outcome, problem }, i) =>
    outcome === "damaged" ? [[problem, lines[i]]] : [],
  );
  expect(refused).toEqual([]);
});
