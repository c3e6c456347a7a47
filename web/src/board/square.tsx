// One cell of a board.

import { Component } from "preact";
import { msg } from "../language";
import { BLANK, cellName, type Cell, type Digit, type Shape } from "../rules";
import { classes } from "../ui/classes";
import type { CellStyle } from "./cell-style";
import { pencilMarks } from "./pencil-marks";
import { COLOURS, glyph, nameOf, type Symbols } from "./symbols";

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
        {pencilMarks(shape, style, symbols)}
      </div>
    );
  }
}
