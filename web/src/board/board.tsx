// A board is only a view: it draws what it is given, and reports what is done to its cells.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { BLANK, shapeOf, type Cell, type Grid, type Shape } from "../rules";
import "./board.css";
import type { CellStyle } from "./cell-style";
import { useGestures, type Gesture } from "./input";
import { Square } from "./square";
import type { Symbols } from "./symbols";

export type { CellStyle };

interface Props {
  label: string;
  grid: Grid;
  /** A variant's, with its clues. */
  shape?: Shape;
  styleOf?: (cell: Cell) => CellStyle;
  symbols?: Symbols;
  /** The cell that has the keyboard's attention. */
  selected?: Cell;
  /** Without it, the board is a picture. */
  onSelect?: (cell: Cell, gesture: Gesture) => void;
  multiple?: boolean;
  /** Laid over the cells. */
  children?: ComponentChildren;
}

export function Board(props: Props) {
  const { label, grid, styleOf, symbols = "digits", selected, onSelect, multiple } = props;
  const id = useId();
  const shape = props.shape ?? shapeOf(grid);
  const { size, boxWidth, variant } = shape;
  const [before = 0, after = 0] = variant?.layout.margins ?? [];
  const gestures = useGestures(size, (cell, gesture) => onSelect?.(cell, gesture));
  const interaction = onSelect && {
    ...gestures,
    tabIndex: 0,
    "aria-multiselectable": multiple,
    "aria-activedescendant": selected === undefined ? undefined : `${id}-${selected}`,
  };

  return (
    <div
      class={variant ? `board variant ${variant.isCaged ? "caged" : ""}` : "board"}
      style={{
        "--size": size,
        "--box-width": boxWidth,
        "--before": before,
        "--span": before + size + after,
      }}
    >
      {variant?.tints}
      <div class="cells" role={onSelect ? "grid" : "table"} aria-label={label} {...interaction}>
        {shape.rows.map((cells, row) => (
          <div key={row} role="row">
            {cells.map((cell) => (
              <Square
                key={cell}
                id={`${id}-${cell}`}
                shape={shape}
                cell={cell}
                digit={grid[cell] ?? BLANK}
                style={styleOf?.(cell) ?? {}}
                symbols={symbols}
                isCursor={cell === selected}
                isInteractive={onSelect !== undefined}
              />
            ))}
          </div>
        ))}
      </div>
      {variant?.marks}
      {props.children}
    </div>
  );
}
