import { useLayoutEffect } from "preact/hooks";

const PRESSABLE = "button, a, summary, [type=checkbox], [type=file]";

/** The control that has the focus only because it was clicked. The next key is not meant for it. */
let clicked: HTMLElement | null | undefined;

function follow(event: KeyboardEvent | PointerEvent): void {
  const { target } = event;
  // A dialog gives the focus back to the control that opened it.
  if (!(target instanceof Element) || target.closest("dialog")) return;
  if (event instanceof KeyboardEvent) {
    if (event.key === "Tab") clicked = undefined;
  } else {
    const control = target.closest("label")?.control ?? target;
    clicked = control.closest<HTMLElement>(`${PRESSABLE}, select`);
  }
}

/** Whether the focused element has its own use for the key. */
function isClaimed({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (target === clicked) return false;
  if (target.matches(PRESSABLE)) return [" ", "Enter"].includes(key);
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches("select")) return /^(Arrow|Page|Home|End|Enter|Escape| )/.test(key);
  return target.matches("textarea, input");
}

/** Shortcuts for a whole page. `press` returns whether the key meant something. */
export function useKeys(press: (event: KeyboardEvent) => boolean, withControl = false): void {
  useLayoutEffect(() => {
    // These stay, since a page's controls may be there before its shortcuts are.
    for (const type of ["pointerdown", "keydown"] as const) addEventListener(type, follow, true);
    const listener = (event: KeyboardEvent) => {
      if (((event.ctrlKey || event.metaKey) && !withControl) || event.altKey) return;
      if (isClaimed(event) || !press(event)) return;
      event.preventDefault();
      if (event.target === clicked) clicked?.blur();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

export const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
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
