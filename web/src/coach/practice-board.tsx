// A position with its candidates, whose cells may be chosen by pointer or by keyboard.

import { useState } from "preact/hooks";
import { Board, type CellStyle } from "../board/board";
import type { Gesture } from "../board/input";
import { keyedMove } from "../board/input";
import type { Focus, Step } from "../engine/answers";
import { msg } from "../language";
import { symbolsOn } from "../preferences";
import {
  BLANK,
  candidatesIn,
  cellName,
  shapeOf,
  type Cell,
  type Grid,
  type Position,
} from "../rules";
import { cellsOfClueStep } from "../steps/evidence";
import { FocusLayer, StepLayer } from "../steps/step-layer";

interface Props {
  givens: Grid;
  position: Position;
  styleOf: (cell: Cell) => CellStyle;
  /** It is drawn in place of the focus. */
  step?: Step;
  focus?: Focus;
  /** A click chooses a cell, and so does Space, or an arrow if the choice `follows` the cursor. */
  onChoose?: (cell: Cell) => void;
  follows?: boolean;
}

export function PracticeBoard({
  givens,
  position,
  styleOf,
  step,
  focus,
  onChoose,
  follows,
}: Props) {
  const [cursor, setCursor] = useState<Cell>();
  const { shape = shapeOf(givens) } = position;
  const symbols = symbolsOn(givens, shape);
  // As a player does, a Killer has notes only where a step has narrowed them. More bury its totals.
  const concerned = step && cellsOfClueStep(step);
  const isNoted = (cell: Cell) =>
    concerned?.has(cellName(shape, cell)) ??
    (step !== undefined || !shape.variant?.isCaged || Boolean(position.eliminated[cell]));
  const onKeyDown = (event: KeyboardEvent) => {
    const to = event.key === " " ? (cursor ?? 0) : keyedMove(event, shape.size, cursor ?? 0);
    if (to === undefined || !onChoose) return;
    event.preventDefault();
    setCursor(to);
    if (follows || event.key === " ") onChoose(to);
  };
  const onSelect = (cell: Cell, { kind }: Gesture) => {
    if (kind !== "press") return;
    setCursor(cell);
    onChoose?.(cell);
  };
  return (
    <div class="practice-board" onKeyDown={onKeyDown}>
      <Board
        label={msg("Sudoku board")}
        grid={position.grid}
        shape={shape}
        symbols={symbols}
        selected={onChoose && cursor}
        onSelect={onChoose && onSelect}
        multiple={!follows}
        styleOf={(cell) => ({
          pen: givens[cell] === BLANK ? "entered" : undefined,
          candidates: isNoted(cell) ? candidatesIn(position, cell) : [],
          ...styleOf(cell),
        })}
      >
        {step ? (
          <StepLayer shape={shape} step={step} symbols={symbols} />
        ) : (
          <FocusLayer shape={shape} focus={focus ?? { houses: [], cells: [] }} />
        )}
      </Board>
    </div>
  );
}
