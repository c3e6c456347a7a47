// What each key does in a game. key-help.tsx lists them for the player.

import { keyedDigit, keyedMove } from "../board/input";
import { msg } from "../language";
import { BLANK, range } from "../rules";
import { MODES, type Mode } from "./edits";
import type { Session } from "./session";
import { readOut } from "./styles";

const MODE_KEYS: Partial<Record<string, Mode>> = {
  KeyZ: "digit",
  KeyX: "corner",
  KeyC: "centre",
  KeyV: "colour",
};

/** Windows hides Shift from the number pad, and sends the key's other meaning in its place. */
function isShifted(event: KeyboardEvent): boolean {
  const isPadMeaning = /^Numpad\d$/.test(event.code) && !/^\d$/.test(event.key);
  return event.shiftKey || (isPadMeaning && event.getModifierState("NumLock"));
}

export function modeHeld(shift: boolean, control: boolean): Mode | undefined {
  if (control) return shift ? "colour" : "centre";
  return shift ? "corner" : undefined;
}

function escape(session: Session): void {
  const { selection, hints, inHand, chainTools } = session;
  if (session.isActive.value && hints.current.value) hints.dismiss();
  else if (selection.cells.value.length > 1) selection.set([selection.cursor.value]);
  else if (inHand.value !== undefined) inHand.value = undefined;
  else if (session.isActive.value && chainTools.ink.value) chainTools.letGo();
  else session.togglePause();
}

function withControl(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const { selection, shape } = session;
  const actions: Partial<Record<string, () => void>> = {
    z: () => session.step(event.shiftKey ? "redo" : "undo"),
    y: () => session.step("redo"),
    a: () => selection.set(range(shape.size ** 2), selection.cursor.value),
  };
  // A layout without Latin letters still has their places.
  return actions[(/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase()];
}

function alone(session: Session, { code, key }: KeyboardEvent): (() => void) | undefined {
  const { chosenMode, shape } = session;
  const modes = Object.keys(MODES) as Mode[];
  const read = (houses: number[][]) => () => {
    const house = houses.find((cells) => cells.includes(session.selection.cursor.value));
    session.announcement.value = { text: readOut(session, house ?? []) };
  };
  const choose =
    (mode: Mode = "digit") =>
    () => {
      session.choose(mode);
      session.announcement.value = { text: msg("{mode} mode", { mode: MODES[mode] }) };
    };
  const actions: Partial<Record<string, () => void>> = {
    " ": choose(modes[modes.indexOf(chosenMode.value) + 1]),
    enter: () => session.selectNextEmpty(),
    h: () => session.hint(),
    "/": () => session.hint(),
    r: read(shape.rows),
    t: read(shape.columns),
    q: read(shape.boxes),
  };
  return MODE_KEYS[code] ? choose(MODE_KEYS[code]) : actions[key.toLowerCase()];
}

/** Returns whether the key meant something. A letter that is on the board is no shortcut. */
export function press(session: Session, event: KeyboardEvent): boolean {
  const { selection, shape } = session;
  const control = event.ctrlKey || event.metaKey;
  const digit = keyedDigit(event, shape.size, session.symbols.value);
  const target = keyedMove(event, shape.size, selection.cursor.value);

  if (event.key === "Escape") {
    escape(session);
  } else if (event.key.toLowerCase() === "p" && !control && digit === undefined) {
    session.togglePause();
  } else if (!session.isActive.value || (control && digit === BLANK)) {
    return false; // Ctrl + 0 is the browser's, to undo a zoom.
  } else if (digit !== undefined) {
    if (digit) session.write(digit, modeHeld(isShifted(event), control));
    else session.erase();
  } else if (target !== undefined) {
    if (event.shiftKey || control) selection.add(target);
    else selection.set([target]);
  } else {
    const action = (control ? withControl : alone)(session, event);
    action?.();
    return action !== undefined;
  }
  return true;
}
