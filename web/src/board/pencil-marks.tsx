// The small digits in a cell.

import type { VNode } from "preact";
import type { Digit, Shape } from "../rules";
import { classes } from "../ui/classes";
import type { CellStyle } from "./cell-style";
import { glyph, nameOf, type Symbols } from "./symbols";

/** Where a mark stands in its cell, by its place in reading order. */
const spotAt = (place: number, rows: number, columns: number) => ({
  top: `${(100 * (Math.floor(place / columns) + 0.5)) / rows}%`,
  left: `${(100 * (place % columns)) / columns}%`,
  width: `${100 / columns}%`,
});

/** Corners first, then the sides, in a square of three. */
const CORNER_PLACES = [0, 2, 6, 8, 1, 7, 3, 5, 4].map((place) => spotAt(place, 3, 3));

/** Of each kind, when a cell has both: more would leave their own rows and run into the others. */
const MOST_APART = 6;

/** By symbols and size, and then by digit. Preact passes over a node that is the very same as before. */
const plainCandidates: Partial<Record<string, VNode[]>> = {};

export function pencilMarks(
  { size, boxHeight, boxWidth }: Shape,
  style: CellStyle,
  symbols: Symbols,
) {
  const { corner = [], centre = [], lit, paints } = style;
  const counts = [corner.length, centre.length];
  const isCrowded = Math.min(...counts) > 0 && Math.max(...counts) > MOST_APART;
  const candidates = style.candidates ?? (isCrowded ? centre : undefined);
  const mark = (digit: Digit, spot?: ReturnType<typeof spotAt>, isCorner = false) => (
    <small
      key={digit}
      class={classes(digit === lit && "lit", isCorner && "noted")}
      style={spot}
      data-paint={paints?.[digit]}
      data-symbol={symbols === "shapes" ? undefined : nameOf(digit, symbols)}
    >
      {symbols === "shapes" && glyph(digit, symbols)}
    </small>
  );
  if (candidates) {
    const plain = (plainCandidates[`${symbols} ${size}`] ??= []);
    const candidate = (digit: Digit) => {
      const isCorner = corner.includes(digit);
      const made = () => mark(digit, spotAt(digit - 1, boxHeight, boxWidth), isCorner);
      return isCorner || digit === lit || paints?.[digit] ? made() : (plain[digit] ??= made());
    };
    const all = [...new Set([...candidates, ...corner])];
    return all.length > 0 && <span class="candidates">{all.map(candidate)}</span>;
  }
  // Corner marks that find no place round the edge stand in the middle.
  const middle = [...new Set([...corner.slice(CORNER_PLACES.length), ...centre])];
  return (
    <>
      {corner.length > 0 && (
        <span class="corner">
          {corner.slice(0, CORNER_PLACES.length).map((digit, i) => mark(digit, CORNER_PLACES[i]))}
        </span>
      )}
      {middle.length > 0 && (
        <span class="centre" style={{ "--count": middle.length }}>
          {middle.map((digit) => mark(digit))}
        </span>
      )}
    </>
  );
}
