export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The engine's messages are clauses. */
export const sentence = (text: string): string => capitalised(text).replace(/(?<![.?!…])$/, ".");

const NUMBERS = new Intl.NumberFormat("en");
export const grouped = (number: number): string => NUMBERS.format(number);

/** "1 cell", "1,200 cells". */
export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** "9 × 9". */
export const sizeName = (size: number): string => `${size} × ${size}`;

/** "a", "a or b", "a, b or c". */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  const type = conjunction === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** "4:07", "1:04:07". */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

const DATES = {
  day: new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }),
  minute: new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" }),
};

/** In the user's own manner. Text that is no date stays as it is. */
export function dateName(text: string, to: keyof typeof DATES = "day"): string {
  const time = Date.parse(text);
  return Number.isNaN(time) ? text : DATES[to].format(time);
}
