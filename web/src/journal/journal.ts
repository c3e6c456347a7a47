// This page's journal, joined to the browser's storage, to other tabs and to the server.

import { effect, signal } from "@preact/signals";
import { HAS_SERVER, pauseAfter } from "../engine/connection";
import { discard } from "../storage";
import { isVisible } from "../visibility";
import { Library } from "./library";
import { journalServer } from "./server";
import { browserShelf, rescued, type Shelf } from "./shelf";
import { onStashed, stashed } from "./stash";
import { Sync } from "./sync";

/** Why moves do not reach the browser's own storage, once they do not. */
export const storageFault = signal<"full" | "newer" | "unusable" | undefined>(undefined);

const FAULTS: Partial<Record<string, "full" | "newer">> = {
  QuotaExceededError: "full",
  VersionError: "newer",
};

/** The server cannot call a page, so one that shows games asks this often. */
const FETCH_EVERY_MS = 5000;

const onDisk = browserShelf();
let inMemory: Promise<Shelf> | undefined;

/** If the browser's storage fails, memory takes over, and the server still gets every move. */
const shelf: Shelf = async (work) => {
  try {
    if (!inMemory) return await onDisk(work);
  } catch (error) {
    storageFault.value ??= (error instanceof Error && FAULTS[error.name]) || "unusable";
    inMemory ??= rescued(onDisk);
  }
  return (await inMemory)(work);
};
const tabs = new BroadcastChannel("redgrid.journal");

export const library = new Library(shelf, () => {
  tabs.postMessage("changed");
  void sync.offer();
});
export const sync = new Sync(library, HAS_SERVER ? journalServer : undefined);

async function takeInStash(): Promise<void> {
  await library.bookmark(); // Any fault of the storage shows now.
  for (const { name, game } of stashed()) {
    await library.keep(game);
    if (!inMemory) discard(name);
  }
}

/** Storage that failed in the background may work again. Then it gets what memory has kept. */
async function returnToDisk(): Promise<void> {
  if (storageFault.peek() !== "unusable") return;
  const works = await new Library(onDisk).bookmark().catch(() => undefined);
  const spare = inMemory;
  if (!works || !spare) return;
  inMemory = storageFault.value = undefined;
  await library.keepAll(await new Library(await spare).games());
  library.version.value++;
}

/** The stash goes in before the exchange, or it could bring back a game that has been deleted. */
async function wake(): Promise<void> {
  await returnToDisk();
  await takeInStash();
  await sync.exchange();
}

/** Fetches what other devices play, while the page is in sight. Returns how to stop. */
export function followOtherDevices(): () => void {
  const fetching = setInterval(() => {
    if (isVisible.peek() && !sync.trouble.peek()) void sync.exchange();
  }, FETCH_EVERY_MS);
  return () => clearInterval(fetching);
}

/** Settles once all that this device holds is in the library. */
export const ready = takeInStash();

/** Here and on the server, or else nowhere. To sign out is to leave the server's copy as it is. */
export async function eraseJournal(how: "erase" | "signOut" = "erase"): Promise<void> {
  await sync[how]();
  for (const { name } of stashed()) discard(name);
  if (!inMemory) return;
  // Storage that is too full to add to can still be emptied.
  const bookmark = await library.bookmark();
  await new Library(onDisk).adopt(bookmark, "all").catch(() => undefined);
}

tabs.onmessage = () => library.version.value++;
isVisible.subscribe((visible) => visible && void ready.then(wake));
onStashed(() => void takeInStash());
addEventListener("focus", () => void wake());
addEventListener("online", () => void wake());
addEventListener("beforeunload", (event) => {
  const isOnlyInMemory = inMemory && (!HAS_SERVER || sync.trouble.peek());
  if (isOnlyInMemory) event.preventDefault();
});
effect(() => {
  const trouble = sync.trouble.value;
  if (!trouble) return;
  const retry = setTimeout(() => void sync.push(), pauseAfter(trouble.error, trouble.failures));
  return () => clearTimeout(retry);
});
