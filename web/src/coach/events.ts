import type { EventName } from "../engine/coach";

export type Tone = "find" | "stall" | "help" | "guess" | "mistake";

/** What each event is called, and the kind of mark that it gets. */
export const EVENTS: Record<EventName, { title: string; tone: Tone }> = {
  placed: { title: "Found a digit", tone: "find" },
  eliminated: { title: "Ruled out a candidate", tone: "find" },
  stalled: { title: "A long think", tone: "stall" },
  guessed: { title: "A lucky guess", tone: "guess" },
  "wrong-digit": { title: "A wrong digit", tone: "mistake" },
  "asked-hint": { title: "Took a hint", tone: "help" },
  revealed: { title: "Revealed a cell", tone: "help" },
  "gave-up": { title: "Gave up", tone: "help" },
  left: { title: "Left the game", tone: "stall" },
  "found-when-named": { title: "Found it once it was named", tone: "find" },
  "drill-right": { title: "Right in a drill", tone: "find" },
  "drill-wrong": { title: "Wrong in a drill", tone: "mistake" },
  "passed-over": { title: "Passed it over for a harder step", tone: "stall" },
  clash: { title: "A digit that clashes", tone: "mistake" },
  "crossed-out": { title: "Crossed out the right digit", tone: "mistake" },
};

/** As in chess, where it can be. */
export const SIGNS: Record<Tone, string> = {
  find: "!",
  stall: "…",
  help: "i",
  guess: "?!",
  mistake: "?",
};
