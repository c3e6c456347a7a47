// A board is only a view: it draws what it is given, and reports which cell was chosen.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import {
  BLANK,
  type Cell,
  cellName,
  type Digit,
  type Grid,
  range,
  shapeOf,
  symbolOf,
} from "../rules";
import "./board.css";

/** How a cell is drawn, beside its digit. */
export interface CellStyle {
  /** What wrote the digit. Without one it is a given. */
  pen?: "entered" | "revealed" | "chosen" | "forced";
  /** A tint that only guides the eye. */
  tint?: "light" | "strong" | false;
  /** A mark of the red pen. Each has a shape of its own, and is read out. */
  mark?: "clash" | "empty" | "no candidate" | "differs" | "wrong" | false;
  candidates?: readonly Digit[];
}

interface Props {
  label: string;
  grid: Grid;
  styleOf?: (cell: Cell) => CellStyle;
  selected?: Cell;
  /** Without it, the board is a picture. */
  onSelect?: (cell: Cell) => void;
  /** Laid over the cells. */
  children?: ComponentChildren;
}

function spoken(digit: Digit, { pen, mark }: CellStyle): string {
  const content = digit === BLANK ? "blank" : `${symbolOf(digit)} ${pen ?? "given"}`;
  return mark ? `${content}, marked ${mark}` : content;
}

export function Board({ label, grid, styleOf, selected, onSelect, children }: Props) {
  const id = useId();
  const shape = shapeOf(grid);
  const { size, boxHeight, boxWidth } = shape;

  const square = (row: number, column: number) => {
    const cell = row * size + column;
    const digit = grid[cell] ?? BLANK;
    const style = styleOf?.(cell) ?? {};
    const classes = [
      "cell",
      row % boxHeight === 0 && "box-top",
      column % boxWidth === 0 && "box-left",
      (Math.floor(row / boxHeight) + Math.floor(column / boxWidth)) % 2 === 1 && "odd-box",
      cell === selected && "selected",
      style.pen,
      style.tint,
    ];
    return (
      <div
        key={column}
        id={`${id}-${cell}`}
        role={onSelect ? "gridcell" : "cell"}
        class={classes.filter(Boolean).join(" ")}
        data-mark={style.mark || undefined}
        aria-label={`${cellName(shape, cell)} ${spoken(digit, style)}`}
        aria-selected={onSelect && cell === selected}
        onPointerDown={() => onSelect?.(cell)}
        onClick={() => onSelect?.(cell)}
      >
        {digit !== BLANK && symbolOf(digit)}
        {style.candidates?.map((candidate) => (
          <small
            key={candidate}
            style={{
              gridRow: Math.ceil(candidate / boxWidth),
              gridColumn: ((candidate - 1) % boxWidth) + 1,
            }}
          >
            {symbolOf(candidate)}
          </small>
        ))}
      </div>
    );
  };

  return (
    <div
      class="board"
      style={{ "--size": size, "--box-height": boxHeight, "--box-width": boxWidth }}
    >
      <div
        class="cells"
        role={onSelect ? "grid" : "table"}
        aria-label={label}
        tabIndex={onSelect && 0}
        aria-activedescendant={onSelect && selected !== undefined ? `${id}-${selected}` : undefined}
      >
        {range(size).map((row) => (
          <div key={row} role="row">
            {range(size).map((column) => square(row, column))}
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}
