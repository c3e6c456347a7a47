// What keyboard.ts and the board's gestures do, in the player's words.

import { Dialog } from "../ui/dialog";

const KEYS: [keys: string, action: string][] = [
  ["1 to 9", "Write a digit. Above 9, type its letter"],
  ["Shift + digit", "Corner mark"],
  ["Ctrl + digit", "Centre mark"],
  ["Ctrl + Shift + digit", "Colour"],
  ["Z, X, C, V", "Digit, corner, centre or colour mode"],
  ["Space", "Next mode"],
  ["Backspace, Delete, 0", "Erase"],
  ["Arrows, W A S D", "Move. With Shift, select more cells"],
  ["Enter", "Next empty cell"],
  ["Ctrl + A", "Select all"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
  ["H, /", "Hint, and more of it"],
  ["R, T, Q", "Read out the row, column or box"],
  ["P", "Pause or resume"],
  ["Escape", "Close the hint, or select one cell, or pause"],
  ["?", "This list"],
];

const GESTURES: typeof KEYS = [
  ["Drag", "Select several cells. So does Shift or Ctrl + click"],
  ["Double-click", "Select every cell with that digit"],
  ["Hold a key", "Write it as a centre mark"],
  ["Hold a cell", "Add it to the selection, or mark it with the chosen digit"],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys and gestures" wide onClose={onClose}>
      <dl class="keys" tabIndex={0}>
        {[...KEYS, ...GESTURES].map(([keys, action]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">A letter that stands on the board writes itself, and is no shortcut.</p>
    </Dialog>
  );
}
