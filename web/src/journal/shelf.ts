// Where the browser keeps the journal: IndexedDB, or memory if that is switched off.

import { openDB } from "idb";
import type { Game } from "./game";
import type { Summary } from "./summary";

/** Tells whether what this device remembers about the server's copy still holds. */
export interface Edition {
  journal: string;
  deletions: number;
}

interface Stores {
  games: Game;
  summaries: Summary;
  /** The games that are ahead of the server's copy, with the number of moves that it has. */
  outbox: { id: string; sent: number };
  /** One record: how far the server's copy has been read. */
  server: Edition & { id: "server"; revision: number };
}

export interface Transaction {
  get<Name extends keyof Stores>(store: Name, id: string): Promise<Stores[Name] | undefined>;
  all<Name extends keyof Stores>(store: Name): Promise<Stores[Name][]>;
  put<Name extends keyof Stores>(store: Name, record: Stores[Name]): Promise<unknown>;
  delete(store: keyof Stores, id: string): Promise<unknown>;
}

/** Does the work as one transaction, even against other tabs. It may wait on nothing else. */
export type Shelf = <Result>(work: (records: Transaction) => Promise<Result>) => Promise<Result>;

const NAMES = ["games", "summaries", "outbox", "server"] as const;

export async function browserShelf(): Promise<Shelf> {
  const database = await openDB("redgrid", 1, {
    upgrade(fresh) {
      for (const name of NAMES) fresh.createObjectStore(name, { keyPath: "id" });
    },
    blocking: () => database.close(), // A newer version of the page is waiting.
  });
  return async (work) => {
    const transaction = database.transaction(NAMES, "readwrite");
    const working = work({
      get: (store, id) => transaction.objectStore(store).get(id),
      all: (store) => transaction.objectStore(store).getAll(),
      put: (store, record) => transaction.objectStore(store).put(record),
      delete: (store, id) => transaction.objectStore(store).delete(id),
    });
    return (await Promise.all([working, transaction.done]))[0];
  };
}

export function memoryShelf(): Shelf {
  const stores: { [Name in keyof Stores]: Map<string, Stores[Name]> } = {
    games: new Map(),
    summaries: new Map(),
    outbox: new Map(),
    server: new Map(),
  };
  const records: Transaction = {
    get: (store, id) => Promise.resolve(stores[store].get(id)),
    all: (store) => Promise.resolve([...stores[store].values()]),
    put: (store, record) => Promise.resolve(stores[store].set(record.id, record)),
    delete: (store, id) => Promise.resolve(stores[store].delete(id)),
  };
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(() => work(records));
    last = result.catch(() => undefined);
    return result;
  };
}
