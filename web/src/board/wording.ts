// The engine words a step in digits. A test holds this translation to its own wording in letters.

import { digitOf } from "../rules";
import { nameOf, type Symbols } from "./symbols";

/** The numbers of houses and of types, counts and the article, which all stay; or else a digit. */
const DIGIT = new RegExp(
  [
    String.raw`\b(?:[Rr]ow|[Cc]olumn|[Bb]ox|[Tt]ype) \d+`,
    String.raw`\b(?:[Rr]ows|[Cc]olumns|[Bb]oxes) \d+(?:, \d+)* and \d+`,
    String.raw`\b\d+ (?:cells|candidates|digits|ways)`,
    String.raw`\bA cell`,
    String.raw`\b([1-9A-P])(?=s?\b)`,
  ].join("|"),
  "g",
);

/** A colouring calls its colours A to D. Its digit stands only after these words. */
const BEFORE_COLOURED_DIGIT = /(?:places for|Remove|cannot be|colours? is) $/;

/** Puts the board's symbols into a sentence of the engine's, which writes digits as 1-9A-P. */
export function inSymbols(text: string, symbols: Symbols): string {
  if (symbols === "digits") return text;
  const isColouring = text.includes("opposite colours");
  return text.replace(DIGIT, (all, symbol: string | undefined, at: number) => {
    const isColour =
      isColouring && /^[A-D]$/.test(all) && !BEFORE_COLOURED_DIGIT.test(text.slice(0, at));
    return symbol && !isColour ? nameOf(digitOf(symbol), symbols) : all;
  });
}
