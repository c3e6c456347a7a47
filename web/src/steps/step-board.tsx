import { Board } from "../board/board";
import type { Step } from "../engine/answers";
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
import { cellsOfClueStep } from "./evidence";
import { StepLayer } from "./step-layer";

interface Props {
  label: string;
  givens: Grid;
  position: Position;
  step?: Step;
  /** Candidates only clutter a single that the digits show. */
  showsCandidates: boolean;
}

/** A position, with the step that is taken in it. */
export function StepBoard({ label, givens, position, step, showsCandidates }: Props) {
  const { shape = shapeOf(givens) } = position;
  const symbols = symbolsOn(givens, shape);
  const concerned = step && cellsOfClueStep(step);
  const shows = (cell: Cell) => showsCandidates && concerned?.has(cellName(shape, cell)) !== false;
  return (
    <Board
      label={label}
      grid={position.grid}
      shape={shape}
      symbols={symbols}
      styleOf={(cell) => ({
        pen: givens[cell] === BLANK ? "entered" : undefined,
        candidates: shows(cell) ? candidatesIn(position, cell) : undefined,
      })}
    >
      {step && <StepLayer shape={shape} step={step} symbols={symbols} />}
    </Board>
  );
}
