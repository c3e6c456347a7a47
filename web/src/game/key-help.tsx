import { msg } from "../language";
import type { Shape } from "../rules";
import { Dialog } from "../ui/dialog";
import { isJigsaw } from "../variants/jigsaw";

type Row = [keys: string, action: string];

/** What keyboard.ts and the board's gestures do, in the player's words. */
const keysFor = (hasRegions: boolean): Row[] => [
  [msg("1 to 9"), msg("Write a digit. Above 9, type its letter")],
  [msg("Shift + digit"), msg("Corner mark")],
  [msg("Ctrl + digit"), msg("Centre mark")],
  [msg("Ctrl + Shift + digit"), msg("Colour")],
  ["Z, X, C, V", msg("Digit, corner, centre or colour mode")],
  [msg("Space"), msg("Next mode")],
  ["Backspace, Delete, 0", msg("Erase")],
  [msg("Arrows, W A S D"), msg("Move. With Shift, select more cells")],
  ["Enter", msg("Next empty cell")],
  ["Ctrl + A", msg("Select all")],
  ["Ctrl + Z, Ctrl + Y", msg("Undo, redo")],
  ["H, /", msg("Hint, and more of it")],
  [
    "R, T, Q",
    hasRegions ? msg("Read out the row, column or region") : msg("Read out the row, column or box"),
  ],
  ["P", msg("Pause or resume")],
  ["Escape", msg("Close the hint, or select one cell, or pause")],
  ["?", msg("This list")],
];

const GESTURES: Row[] = [
  [msg("Drag"), msg("Select several cells. So does Shift or Ctrl + click")],
  [msg("Double-click"), msg("Select every cell with that digit")],
  [msg("Hold a key"), msg("Write it as a centre mark")],
  [msg("Hold a cell"), msg("Add it to the selection, or mark it with the chosen digit")],
];

export function KeysDialog({ shape, onClose }: { shape: Shape; onClose: () => void }) {
  return (
    <Dialog title={msg("Keys and gestures")} wide onClose={onClose}>
      <dl class="keys" tabIndex={0}>
        {[...keysFor(isJigsaw(shape.variant?.layout)), ...GESTURES].map(([keys, action]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">
        {msg("A letter that stands on the board writes itself, and is no shortcut.")}
      </p>
    </Dialog>
  );
}
