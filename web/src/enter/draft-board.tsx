// The draft on a board, with all that has been found out about it.

import type { ComponentChildren } from "preact";
import { Board, type CellStyle } from "../board/board";
import { msg } from "../language";
import { BLANK, fromLine, type Cell } from "../rules";
import { ClueLayer, Walls } from "../variants/clue-layer";
import type { Editor } from "./editor";
import { diagnosisStyle } from "./diagnosis";
import { gridOf } from "./draft";
import { notesOf } from "./layers";
import { regionsIn } from "./regions";

export function DraftBoard({ editor, children }: { editor: Editor; children: ComponentChildren }) {
  const { draft, cursor, pen, typing, check, progress, analysis } = editor;
  const { shape, diagnosis } = check;
  const [givens, grid] = [fromLine(draft.puzzle), gridOf(draft)];
  const notes = notesOf(draft, shape);

  const styleOf = (cell: Cell): CellStyle => {
    const { mark, tint, centre } = diagnosis ? diagnosisStyle(diagnosis, givens, cell) : {};
    const isDoubtful = progress.doubts.includes(cell);
    const candidates = analysis.candidatesOf(cell) ?? (centre ? undefined : notes?.[cell]);
    return {
      ...(grid[cell] === BLANK && (candidates ? { candidates } : { centre })),
      pen: grid[cell] === givens[cell] ? undefined : "entered",
      mark: progress.wrong.includes(cell)
        ? "wrong"
        : mark === "clash" || !isDoubtful
          ? mark
          : "doubtful",
      tint: isDoubtful || analysis.isSpare(cell) ? "strong" : tint,
      picked: pen.tool && pen.cells.includes(cell),
    };
  };
  return (
    <Board
      label={msg("Your puzzle")}
      grid={grid}
      shape={shape}
      styleOf={styleOf}
      selected={cursor}
      multiple={pen.tool && true}
      onSelect={pen.tool ? pen.point : (cell) => typing.select(cell)}
    >
      {check.isHalfDrawn && (
        <ClueLayer kind="marks" size={shape.size} marks={[]}>
          <Walls shape={shape} boxes={regionsIn(draft.rules)} />
        </ClueLayer>
      )}
      {children}
    </Board>
  );
}
