// The browser's local storage, which may be switched off, full, damaged or a newer page's.
//
// Each record is a JSON object with a `version`. Nothing here throws, so whatever is stored must be
// something that the page can do without. tests/fixtures/storage.json holds what release 0.1 stored.

export type Fields = Record<string, unknown>;

const VERSION = 1;
/** All other records belong to one seat. */
const OF_THE_DEVICE = ["language", "seats"];
const TABS_SEAT = "redgrid.seat";

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Undefined if the work throws. */
export function attempted<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const keyOf = (name: string): string =>
  OF_THE_DEVICE.includes(name) ? `redgrid.${name}` : `${SEAT_NAME}.${name}`;

export function anyVersion(name: string): Fields | undefined {
  const record = attempted((): unknown => JSON.parse(localStorage.getItem(keyOf(name)) ?? ""));
  return isObject(record) ? record : undefined;
}

/** No fields unless it is of this version. Their values are yet to be checked. */
export function stored(name: string): Fields {
  const record = anyVersion(name);
  return record?.version === VERSION ? record : {};
}

const lastSeat = Number(attempted(() => sessionStorage.getItem(TABS_SEAT)) ?? stored("seats").last);

/**
 * People who share a browser each have a seat, with a cookie and storage of its own. The first is 0.
 * A page keeps to the seat that it was loaded in.
 */
export const SEAT = Number.isSafeInteger(lastSeat) && lastSeat > 0 ? lastSeat : 0;
/** What the names of the seat's database and records begin with. */
export const SEAT_NAME: string = SEAT === 0 ? "redgrid" : `redgrid.seat${SEAT}`;

/** For when this tab is next loaded, whatever other tabs do. */
export function holdSeat(seat: number): void {
  attempted(() => sessionStorage.setItem(TABS_SEAT, String(seat)));
}

/** Returns whether it could. A record of a later version is left as it is. */
export function store(name: string, fields: object): boolean {
  const version = anyVersion(name)?.version;
  if (typeof version === "number" && version > VERSION) return false;
  const text = JSON.stringify({ version: VERSION, ...fields });
  attempted(() => localStorage.setItem(keyOf(name), text));
  return attempted(() => localStorage.getItem(keyOf(name))) === text;
}

export function discard(name: string): void {
  attempted(() => localStorage.removeItem(keyOf(name)));
}

export function namesStartingWith(start: string): string[] {
  return (attempted(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(keyOf(start)))
    .map((key) => key.slice(keyOf("").length));
}

/** Hears when another tab writes a record whose name starts so. */
export function onStored(start: string, listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(keyOf(start))) listener();
  });
}
