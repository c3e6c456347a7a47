// The page's state: the draft, the ways in which it changes, and what the engine finds in it.

import { useLayoutEffect, useState } from "preact/hooks";
import { focusBoard } from "../board/input";
import { linkedText } from "../game/opening";
import { link, remember } from "../route";
import { toLine, type Cell, type Grid } from "../rules";
import { changed, lineOf, type Clue, type Draft } from "./draft";
import { keptDrafts } from "./drafts";
import { useAnalysis } from "./analysis";
import { useIntake } from "./intake";
import { useEnterKeys } from "./keyboard";
import { digitsOf, placedIn } from "./layers";
import { keptPen } from "./pen";
import { isPicture } from "./picture";
import { useProgress } from "./progress";
import { useScan } from "./scan";
import { useSource } from "./source";
import { useCheck } from "./check";
import { useTyping } from "./typing";

/** What an address asks for, unless that is on the board already. */
function linkedIn(parameters: URLSearchParams, draft: Draft): string {
  const { puzzle, placed = placedIn(draft) } = Object.fromEntries(parameters);
  return puzzle === lineOf(draft) && placed === placedIn(draft) ? "" : linkedText(parameters);
}

export type Editor = ReturnType<typeof useEditor>;

export function useEditor(parameters: URLSearchParams) {
  const drafts = keptDrafts();
  const { draft, cursor, moveTo } = drafts;
  /** Whether the picture lies over the board. */
  const [isOverlaid, setOverlaid] = useState(false);

  /** Working on the board sets aside a text or a picture that has not been read. */
  const onBoard = (work: () => void) => {
    source.setAside();
    scan.setAside();
    setOverlaid(false);
    work();
  };
  const write = (next: Draft) => onBoard(() => drafts.write(next));
  const setRules = (rules: Clue[]) => write(changed(draft, { rules }));
  const pen = keptPen({ draft, cursor, moveTo, setRules });
  const typing = useTyping({ draft, cursor, isSetting: pen.isOpen, write, moveTo });
  const begin = (next: Draft) => {
    write(next);
    typing.begin(next);
    pen.clear();
  };
  const travel = (move: () => void) => () => {
    onBoard(move);
    pen.clearReport();
  };

  const source = useSource(linkedIn(parameters, draft), begin);
  const scan = useScan(draft, (next) => {
    begin(next);
    pen.setOpen(false);
    scrollTo(0, 0);
    focusBoard();
  });
  const intake = useIntake({
    onFile: (file) =>
      void isPicture(file).then((is) =>
        onBoard(() => (is ? scan.take(file) : void source.open(file))),
      ),
    onText: (text) => onBoard(() => source.offer({ text })),
  });

  const check = useCheck(draft, source.isUnread || scan.isBusy);
  const progress = useProgress(draft, check.diagnosis);
  const analysis = useAnalysis(draft, pen.isOpen ? check.diagnosis?.verdict : undefined);
  const address = link(
    "enter",
    check.isEmpty ? {} : { puzzle: lineOf(draft), placed: placedIn(draft) },
  );
  useLayoutEffect(() => remember(address), [address]);

  const undo = drafts.canUndo ? travel(drafts.undo) : undefined;
  const redo = drafts.canRedo ? travel(drafts.redo) : undefined;
  const { layer, previous, put, select } = typing;
  useEnterKeys({
    grid: digitsOf(draft, layer),
    cursor,
    previous,
    pen,
    put,
    moveTo: select,
    undo,
    redo,
  });

  return {
    ...{ draft, cursor, pen, typing, source, scan, intake, check, progress, analysis },
    ...{ write, setRules, begin, undo, redo, isOverlaid, setOverlaid },
    type: drafts.type,
    sizeSetAside: drafts.sizeSetAside,
    resize: (size: number) => begin(drafts.latestOf(size)),
    repair: (givens: Grid, cell: Cell) => {
      write(changed(draft, { puzzle: toLine(givens) }));
      moveTo(cell);
    },
  };
}
