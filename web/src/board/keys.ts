// The keys that every board with a cursor understands.

import { BLANK, type Cell, type Digit, range } from "../rules";
import { moveInSquare } from "../ui/keys";
import { nameOf, type Symbols } from "./symbols";

/**
 * BLANK for a key that erases. Digits go by the key's place, since Shift and some layouts change
 * what it says.
 */
export function keyedDigit(
  { code, key }: KeyboardEvent,
  size: number,
  symbols: Symbols,
): Digit | undefined {
  const number = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  if (number !== undefined) return Number(number) <= size ? Number(number) : undefined;
  if (key === "Backspace" || key === "Delete") return BLANK;
  const lettering = symbols === "letters" ? "letters" : "digits";
  return range(size + 1).find(
    (digit) => digit > 0 && nameOf(digit, lettering) === key.toUpperCase(),
  );
}

const WASD: Partial<Record<string, string>> = {
  KeyW: "ArrowUp",
  KeyA: "ArrowLeft",
  KeyS: "ArrowDown",
  KeyD: "ArrowRight",
};

export function keyedMove(event: KeyboardEvent, size: number, from: Cell): Cell | undefined {
  const rowStart = from - (from % size);
  if (event.key === "Home") return rowStart;
  if (event.key === "End") return rowStart + size - 1;
  const arrow = event.ctrlKey || event.metaKey ? undefined : WASD[event.code];
  return moveInSquare(from, size, arrow ?? event.key);
}

/** A screen reader follows the cursor only while the board has the focus. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
}
