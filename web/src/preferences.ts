// Choices that last from one visit to the next.

import { effect, signal } from "@preact/signals";

export const LOOKS = {
  paper: "Paper",
  newsprint: "Newsprint",
  night: "Night",
  contrast: "High contrast",
};

interface Preferences {
  version: 1;
  look: keyof typeof LOOKS;
  size: number;
  level: string;
}

const KEY = "redgrid.preferences";

function load(): Preferences {
  const look = matchMedia("(prefers-color-scheme: dark)").matches ? "night" : "paper";
  const defaults: Preferences = { version: 1, look, size: 9, level: "easy" };
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Preferences>;
    return stored.version === 1 ? { ...defaults, ...stored } : defaults;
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
