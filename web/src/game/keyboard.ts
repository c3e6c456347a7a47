import { BLANK, type Digit, digitOf } from "../rules";
import type { Session } from "./session";

const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Goes by the key's place first: on some layouts the top row gives digits only with Shift. */
function digitPressed({ code, key }: KeyboardEvent): Digit {
  return digitOf(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key);
}

/** Returns whether the key meant something. */
export function press(session: Session, event: KeyboardEvent): boolean {
  const { size } = session.shape;
  const digit = digitPressed(event);
  const isDigit = digit !== BLANK && digit <= size;
  const arrow = ARROWS[event.key];

  if (event.key === "Escape" || (event.key.toLowerCase() === "p" && !isDigit)) {
    session.togglePause();
  } else if (!session.isActive.value) {
    return false;
  } else if (isDigit) {
    session.place(digit);
  } else if (arrow) {
    const cell = session.selected.value;
    const row = (Math.floor(cell / size) + arrow[0] + size) % size;
    session.selected.value = row * size + ((cell + arrow[1] + size) % size);
  } else if (["Backspace", "Delete", "0"].includes(event.key)) {
    session.erase();
  } else if (event.key === "Enter" || event.key === " ") {
    session.selectNextEmpty();
  } else {
    return false;
  }
  return true;
}
