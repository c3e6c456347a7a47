// Numbers, lists, dates and the names that several pages share, in the page's language.

import { language, locale, msg } from "../language";

/** The engine's messages are clauses. The name of a cell or a file keeps its small letter. */
export const sentence = (text: string): string =>
  text.replace(/^(?!r\d|\S+\.\w+:)./, (first) => first.toUpperCase()).replace(/(?<![.?!…])$/, ".");

export const decimal = (number: number, digits: number): string =>
  number.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percent = (share: number): string =>
  share.toLocaleString(locale, { style: "percent" });

/** "9 × 9". */
export const sizeName = (size: number): string => `${size} × ${size}`;

/** Easiest first. */
export const LEVELS: Partial<Record<string, string>> = {
  beginner: msg("Beginner"),
  easy: msg("Easy"),
  medium: msg("Medium"),
  hard: msg("Hard"),
  expert: msg("Expert"),
  extreme: msg("Extreme"),
};
export const levelName = (level: string): string => LEVELS[level] ?? level;

/** "a", "a or b", "a, b or c". Our English has no comma before the last. */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  const type = conjunction === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language === "en" ? "en-GB" : locale, { type }).format(items);
}

/** "4:07", "1:04:07". */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

const DATES = {
  day: new Intl.DateTimeFormat(locale, { dateStyle: "medium" }),
  minute: new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }),
};

/** Text that is no date stays as it is. */
export function dateName(text: string, to: keyof typeof DATES = "day"): string {
  const time = Date.parse(text);
  return Number.isNaN(time) ? text : DATES[to].format(time);
}
