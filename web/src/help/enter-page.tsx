// A puzzle of the player's own, diagnosed as it is written.

import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/board";
import { focusBoard, keyedDigit, keyedMove } from "../board/keys";
import { Pad } from "../board/pad";
import type { Entry } from "../engine/answers";
import { call } from "../engine/operations";
import { go, link, remember } from "../route";
import { BLANK, type Cell, cellNamed, type Digit, fromLine, shapeOf, toLine } from "../rules";
import { useKeys } from "../ui/keys";
import { waitingText } from "../ui/notice";
import { Select } from "../ui/select";
import { useTask } from "../ui/task";
import { sentence, sizeName } from "../ui/words";
import { diagnosisStyle, repairsOf, verdictText } from "./diagnosis";
import { Source } from "./source";
import "../ui/study.css";
import "./help.css";

const SIZES = Object.fromEntries([4, 6, 8, 9, 12, 16].map((size) => [size, sizeName(size)]));

/** Long enough not to diagnose between two keys of a fast typist. */
const SETTLE_MS = 150;

type Draft = Omit<Entry, "line"> & { puzzle: string };

const blank = (size: number): Draft => ({ puzzle: ".".repeat(size * size) });

export function EnterPage({ parameters }: { parameters: URLSearchParams }) {
  const [draft, setDraft] = useState(blank(9));
  const [cursor, setCursor] = useState<Cell>(0);
  const { puzzle, placed, candidates } = draft;
  const grid = fromLine(puzzle);
  const shape = shapeOf(grid);
  const isEmpty = grid.every((digit) => digit === BLANK);

  const { value: diagnosis, error } = useTask(
    async (signal) => {
      await new Promise((resume) => setTimeout(resume, SETTLE_MS));
      return isEmpty ? undefined : call("check", { puzzle, why: true }, signal);
    },
    [puzzle],
  );
  useEffect(() => {
    if (!isEmpty && !placed && !candidates) remember(link("enter", { puzzle }));
  }, [puzzle]);

  const begin = (fresh: Draft) => {
    setDraft(fresh);
    setCursor(0);
  };
  const put = (cell: Cell, digit: Digit) => setDraft({ puzzle: toLine(grid.with(cell, digit)) });
  useKeys((event) => {
    const digit = [" ", "."].includes(event.key) ? BLANK : keyedDigit(event, shape.size, "digits");
    const target = keyedMove(event, shape.size, cursor);
    if (digit !== undefined) {
      // As in a line of text: typing moves on, and Backspace over a blank moves back.
      const isBack = event.key === "Backspace";
      const cell = isBack && grid[cursor] === BLANK ? Math.max(cursor - 1, 0) : cursor;
      put(cell, digit);
      setCursor(isBack || event.key === "Delete" ? cell : Math.min(cell + 1, grid.length - 1));
    } else if (target !== undefined) setCursor(target);
    else return false;
    focusBoard();
    return true;
  });

  const isProper = diagnosis?.verdict === "unique";
  const waiting = isEmpty ? "Type the givens row by row, with Space for a blank." : waitingText("");
  return (
    <div class="study enter">
      <div class="reading opening">
        <h2>Your own puzzle</h2>
        <Source
          first={parameters.get("puzzle") ?? ""}
          onEntry={(entry) => begin({ ...blank(9), ...entry })}
        />
      </div>
      <Board
        label="Your puzzle"
        grid={grid}
        styleOf={diagnosis && ((cell) => diagnosisStyle(diagnosis, grid, cell))}
        selected={cursor}
        onSelect={(cell) => setCursor(cell)}
      />
      <div class="notes">
        <div class="reading">
          <p role="status">
            {diagnosis ? verdictText(diagnosis, grid) : error ? sentence(error) : waiting}
          </p>
        </div>
        <Pad grid={grid} symbols="digits" onPress={(digit) => put(cursor, digit)} />
        <div class="row">
          {diagnosis &&
            repairsOf(diagnosis).map(({ cell, digit, label }) => (
              <button key={label} onClick={() => put(cellNamed(shape, cell) ?? 0, digit)}>
                {label}
              </button>
            ))}
        </div>
        <div class="row">
          <button
            class="primary"
            disabled={!isProper}
            onClick={() => go(link("play", { puzzle, placed, candidates: candidates?.join(".") }))}
          >
            Play it
          </button>
          <button disabled={!isProper} onClick={() => go(link("explain", { puzzle }))}>
            Explain it
          </button>
          <Select
            label="Empty board"
            value={isEmpty ? String(shape.size) : ""}
            options={isEmpty ? SIZES : { ...SIZES, "": "Choose…" }}
            onChange={(size) => begin(blank(Number(size)))}
          />
        </div>
      </div>
    </div>
  );
}
