// This page's journal, joined to the browser's storage, to other tabs and to the server.

import { effect, signal } from "@preact/signals";
import { HAS_SERVER } from "../engine";
import type { Game } from "./game";
import { Library } from "./library";
import { journalServer } from "./server";
import { browserShelf, memoryShelf, type Shelf } from "./shelf";
import { Sync } from "./sync";
import { readGame } from "./transfer";

const STASHED = "redgrid.game.";
const RETRY_MS = { away: 2000, refused: 30_000 };

/** False while moves do not reach the browser's own storage. */
export const isStoredHere = signal(true);

const onDisk = browserShelf();
const inMemory = memoryShelf();

/** If the browser's storage is switched off, full or lost, the server still gets every move. */
const shelf: Shelf = async (work) => {
  if (isStoredHere.peek()) {
    try {
      return await (
        await onDisk
      )(work);
    } catch {
      isStoredHere.value = false;
    }
  }
  return inMemory(work);
};
const tabs = new BroadcastChannel("redgrid.journal");

export const library = new Library(shelf, () => {
  tabs.postMessage("changed");
  void sync.push();
});
export const sync = new Sync(library, HAS_SERVER ? journalServer : undefined);

/** For a page that is closing, and cannot wait for a transaction. The next page takes it in. */
export function stash(game: Game): void {
  try {
    localStorage.setItem(`${STASHED}${game.id}.${Date.now()}`, JSON.stringify(game));
  } catch {
    // The transaction may yet finish.
  }
}

async function takeInStash(): Promise<void> {
  const stashed = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(STASHED));
  // A record that is damaged, or from a later version, is left where it is.
  await Promise.allSettled(
    stashed.map(async ([key, text]) => {
      await library.keep(await readGame(text));
      if (isStoredHere.peek()) localStorage.removeItem(key);
    }),
  );
}

/** Settles once all that this device holds is in the library. */
export const ready = takeInStash().catch(() => undefined);

tabs.onmessage = () => library.version.value++;
void ready.then(() => sync.exchange());
addEventListener("storage", ({ newValue }) => void (newValue && takeInStash()));
addEventListener("focus", () => void sync.exchange());
addEventListener("online", () => void sync.exchange());
effect(() => {
  const trouble = sync.trouble.value;
  if (!trouble) return;
  const retry = setTimeout(() => void sync.push(), RETRY_MS[trouble.isAway ? "away" : "refused"]);
  return () => clearTimeout(retry);
});
