// The keys of the page: they type digits, or else work the setter's pen.

import { focusBoard, keyedDigit, keyedMove } from "../board/input";
import { BLANK, shapeOf, type Cell, type Digit, type Grid } from "../rules";
import { useKeys } from "../ui/keys";
import type { Pen } from "./pen";

interface Inputs {
  /** Only the digits that are being typed: the givens, or the player's own. */
  grid: Grid;
  cursor: Cell;
  pen: Pen;
  /** Writes a digit, and moves the cursor there or else onward. */
  put: (cell: Cell, digit: Digit, to?: Cell) => void;
  /** The cell that is typed before the cursor's. */
  previous: Cell;
  moveTo: (cell: Cell) => void;
  undo?: () => void;
  redo?: () => void;
}

/** As in a line of text: typing moves on, and Backspace over a blank moves back. */
function typeDigit(event: KeyboardEvent, { grid, cursor, previous, put, moveTo }: Inputs): boolean {
  const { size } = shapeOf(grid);
  const digit = [" ", "."].includes(event.key) ? BLANK : keyedDigit(event, size, "digits");
  const target = keyedMove(event, size, cursor);
  if (digit !== undefined) {
    const isBack = event.key === "Backspace";
    const cell = isBack && grid[cursor] === BLANK ? previous : cursor;
    put(cell, digit, isBack || event.key === "Delete" ? cell : undefined);
  } else if (target !== undefined) moveTo(target);
  else return false;
  return true;
}

export function useEnterKeys(inputs: Inputs): void {
  const { pen, undo, redo } = inputs;
  useKeys((event) => {
    const isMeant = pen.tool ? pen.press(event) : typeDigit(event, inputs);
    if (isMeant) focusBoard();
    return isMeant;
  });
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
    const move = { z: shiftKey ? redo : undo, y: redo }[letter];
    move?.();
    return move !== undefined;
  }, true);
}
