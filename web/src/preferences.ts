// Choices that last from one visit to the next.

import { effect, signal } from "@preact/signals";

export const LOOKS = {
  paper: "Paper",
  newsprint: "Newsprint",
  night: "Night",
  contrast: "High contrast",
};

export const SYMBOL_SETS = { digits: "Digits", letters: "Letters", shapes: "Shapes" };

/** Under the names that the journal gives them. */
const DEFAULT_ASSISTS = {
  clashes: true,
  peers: true,
  "same-digit": true,
  tidy: true,
  candidates: false,
  wrong: false,
  timer: true,
  rating: true,
};

export type Assists = typeof DEFAULT_ASSISTS;

interface Preferences {
  version: 1;
  look: keyof typeof LOOKS;
  size: number;
  level: string;
  symbols: keyof typeof SYMBOL_SETS;
  assists: Assists;
  /** Whether each centre mark has its own place in the cell. */
  fullView: boolean;
  /** Whether a digit is chosen first, and then the cells for it. */
  digitFirst: boolean;
}

const KEY = "redgrid.preferences";

function load(): Preferences {
  const wants = (feature: string) => matchMedia(`(prefers-${feature})`).matches;
  const defaults: Preferences = {
    version: 1,
    look: wants("color-scheme: dark") ? "night" : wants("contrast: more") ? "contrast" : "paper",
    size: 9,
    level: "easy",
    symbols: "digits",
    assists: DEFAULT_ASSISTS,
    fullView: false,
    digitFirst: false,
  };
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Preferences>;
    if (stored.version !== 1) return defaults;
    return { ...defaults, ...stored, assists: { ...DEFAULT_ASSISTS, ...stored.assists } };
  } catch {
    return defaults;
  }
}

export const preferences = signal(load());

export function prefer(choices: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...choices };
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.value));
  } catch {
    // Without storage the choice still holds for this visit.
  }
}

effect(() => {
  document.documentElement.dataset.look = preferences.value.look;
});
