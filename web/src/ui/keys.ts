import { useLayoutEffect } from "preact/hooks";

/** Whether the focused element has its own use for the key. */
function isClaimed({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches("button, a, summary, [type=checkbox]") && [" ", "Enter"].includes(key)) {
    return true;
  }
  return target.closest("dialog, select, textarea, input:not([type=checkbox])") !== null;
}

/** Shortcuts for a whole page. `press` returns whether the key meant something. */
export function useKeys(press: (event: KeyboardEvent) => boolean, withControl = false): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (((event.ctrlKey || event.metaKey) && !withControl) || event.altKey) return;
      if (isClaimed(event)) return;
      if (press(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where an arrow key leads in a square that is numbered row by row and wraps round. */
export function moveInSquare(from: number, side: number, key: string): number | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const row = (Math.floor(from / side) + arrow[0] + side) % side;
  return row * side + ((from + arrow[1] + side) % side);
}
