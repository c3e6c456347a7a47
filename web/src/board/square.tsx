// One cell of a board.

import { Component } from "preact";
import { msg } from "../language";
import { BLANK, cellName, range, type Cell, type Digit, type Shape } from "../rules";
import { classes } from "../ui/classes";
import { COLOURS, glyph, nameOf, type Symbols } from "./symbols";

/** How a cell is drawn, beside its digit. */
export interface CellStyle {
  /** What wrote the digit. Without one it is a given. */
  pen?: "entered" | "revealed" | "chosen" | "forced";
  /** A tint that only guides the eye. */
  tint?: "light" | "strong" | false;
  /** A mark of the red pen. Each has a shape of its own, and is read out. */
  mark?: "clash" | "empty" | "no candidate" | "differs" | "doubtful" | "wrong" | false;
  /** Each in a place of its own. Corner marks then stand out among them. */
  candidates?: readonly Digit[];
  corner?: readonly Digit[];
  centre?: readonly Digit[];
  /** A digit to pick out among the marks and candidates. */
  lit?: Digit;
  /** The other marks are faint. */
  isFiltered?: boolean;
  /** The colour of each candidate that has one, from 1. */
  paints?: Partial<Record<Digit, number>>;
  /** The links that end here, in words. */
  links?: readonly string[];
  /** From 1. */
  colours?: readonly number[];
  /** It is selected, along with the board's own `selected`. */
  picked?: boolean;
}

const PENS = {
  given: msg("given"),
  entered: msg("entered"),
  revealed: msg("revealed"),
  chosen: msg("chosen"),
  forced: msg("forced"),
};
const MARKS = {
  clash: msg("marked clash"),
  empty: msg("marked empty"),
  "no candidate": msg("marked no candidate"),
  differs: msg("marked differs"),
  doubtful: msg("marked doubtful"),
  wrong: msg("marked wrong"),
};

export function spoken(digit: Digit, style: CellStyle, symbols: Symbols): string {
  const [candidates, corner, centre] = [style.candidates, style.corner, style.centre].map(
    (digits = []) => digits.map((each) => nameOf(each, symbols)).join(" "),
  );
  const parts = [
    digit === BLANK ? msg("blank") : `${nameOf(digit, symbols)} ${PENS[style.pen ?? "given"]}`,
    candidates && msg("candidates {digits}", { digits: candidates }),
    corner && msg("corner {digits}", { digits: corner }),
    centre && msg("centre {digits}", { digits: centre }),
    ...(style.colours ?? []).map((colour) => COLOURS[colour - 1]),
    ...Object.entries(style.paints ?? {}).map(
      ([each, paint = 0]) => `${nameOf(Number(each), symbols)} ${COLOURS[paint - 1]}`,
    ),
    ...(style.links ?? []),
    style.mark && MARKS[style.mark],
  ];
  return parts.filter(Boolean).join(", ");
}

interface Props {
  id: string;
  shape: Shape;
  cell: Cell;
  digit: Digit;
  style: CellStyle;
  symbols: Symbols;
  isCursor: boolean;
  isInteractive: boolean;
}

/** Where marks stand in a cell, in reading order. */
const spotsIn = (rows: number, columns: number) =>
  range(rows * columns).map((place) => ({
    top: `${(100 * (Math.floor(place / columns) + 0.5)) / rows}%`,
    left: `${(100 * (place % columns)) / columns}%`,
    width: `${100 / columns}%`,
  }));

type Spots = ReturnType<typeof spotsIn>;

/** Corners first, then the sides, in a square of three. */
const CORNER_PLACES = [0, 2, 6, 8, 1, 7, 3, 5, 4].map((place) => spotsIn(3, 3)[place]);

/** By the board's size. Preact does not look into a style that is the very same as before. */
const candidateSpots: Partial<Record<number, Spots>> = {};

/** Of each kind, when a cell has both: more would leave their own rows and run into the others. */
const MOST_APART = 6;

/** A screen reader has them in the cell's label, since as text they would run together. */
function marks({ shape: { size, boxHeight, boxWidth }, style, symbols }: Props) {
  const { corner = [], centre = [], lit, paints } = style;
  const counts = [corner.length, centre.length];
  const isCrowded = Math.min(...counts) > 0 && Math.max(...counts) > MOST_APART;
  const candidates = style.candidates ?? (isCrowded ? centre : undefined);
  const mark = (digit: Digit, spot?: Spots[number], isCorner = false) => (
    <small
      key={digit}
      class={classes(digit === lit && "lit", isCorner && "noted")}
      style={spot}
      data-paint={paints?.[digit]}
    >
      {glyph(digit, symbols)}
    </small>
  );
  if (candidates) {
    const spots = (candidateSpots[size] ??= spotsIn(boxHeight, boxWidth));
    const all = [...new Set([...candidates, ...corner])];
    return (
      all.length > 0 && (
        <span class="candidates" aria-hidden="true">
          {all.map((digit) => mark(digit, spots[digit - 1], corner.includes(digit)))}
        </span>
      )
    );
  }
  // Corner marks that find no place round the edge stand in the middle.
  const middle = [...new Set([...corner.slice(CORNER_PLACES.length), ...centre])];
  return (
    <>
      {corner.length > 0 && (
        <span class="corner" aria-hidden="true">
          {corner.slice(0, CORNER_PLACES.length).map((digit, i) => mark(digit, CORNER_PLACES[i]))}
        </span>
      )}
      {middle.length > 0 && (
        <span class="centre" aria-hidden="true" style={{ "--count": middle.length }}>
          {middle.map((digit) => mark(digit))}
        </span>
      )}
    </>
  );
}

/** A key press changes few cells, and only those are drawn again. */
export class Square extends Component<Props> {
  private drawnStyle = JSON.stringify(this.props.style);

  override shouldComponentUpdate(next: Props): boolean {
    const before = this.drawnStyle;
    this.drawnStyle = JSON.stringify(next.style);
    const differs = (name: keyof Props) => name !== "style" && next[name] !== this.props[name];
    return this.drawnStyle !== before || (Object.keys(next) as (keyof Props)[]).some(differs);
  }

  render() {
    const { id, shape, cell, digit, style, symbols, isCursor, isInteractive } = this.props;
    const { size, variant } = shape;
    // A variant draws its own walls, within one box that is the whole board.
    const [boxHeight, boxWidth] = variant ? [size, size] : [shape.boxHeight, shape.boxWidth];
    const clues = variant?.spoken[cell];
    const [row, column] = [Math.floor(cell / size), cell % size];
    const isSelected = style.picked ?? isCursor;
    const className = classes(
      "cell",
      row % boxHeight === 0 && "box-top",
      column % boxWidth === 0 && "box-left",
      (Math.floor(row / boxHeight) + Math.floor(column / boxWidth)) % 2 === 1 && "odd-box",
      variant?.totalled.has(cell) && "totalled",
      isSelected && "selected",
      isCursor && "cursor",
      style.isFiltered && "filtered",
      style.pen,
      style.tint,
    );
    return (
      <div
        id={id}
        role={isInteractive ? "gridcell" : "cell"}
        class={className}
        data-cell={cell}
        data-mark={style.mark || undefined}
        aria-label={`${cellName(shape, cell)} ${spoken(digit, style, symbols)}${clues ? `, ${clues}` : ""}`}
        aria-selected={isInteractive ? isSelected : undefined}
      >
        {!!style.colours?.length && (
          <span class="colours">
            {style.colours.map((colour) => (
              <i key={colour} data-colour={colour} />
            ))}
          </span>
        )}
        {digit !== BLANK && glyph(digit, symbols)}
        {marks(this.props)}
      </div>
    );
  }
}
