import { BLANK, type Digit, digitOf } from "../rules";
import { moveInSquare } from "../ui/keys";
import type { Session } from "./session";

/** Goes by the key's place first: on some layouts the top row gives digits only with Shift. */
function digitPressed({ code, key }: KeyboardEvent): Digit {
  return digitOf(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key);
}

/** Returns whether the key meant something. */
export function press(session: Session, event: KeyboardEvent): boolean {
  const { size } = session.shape;
  const digit = digitPressed(event);
  const isDigit = digit !== BLANK && digit <= size;
  const neighbour = moveInSquare(session.selected.value, size, event.key);

  if (event.key === "Escape" || (event.key.toLowerCase() === "p" && !isDigit)) {
    session.togglePause();
  } else if (!session.isActive.value) {
    return false;
  } else if (isDigit) {
    session.place(digit);
  } else if (neighbour !== undefined) {
    session.selected.value = neighbour;
  } else if (["Backspace", "Delete", "0"].includes(event.key)) {
    session.erase();
  } else if (event.key === "Enter" || event.key === " ") {
    session.selectNextEmpty();
  } else {
    return false;
  }
  return true;
}
