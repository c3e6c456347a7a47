// The setter's pen: its tool, the cells selected for the next clue, and the gestures and keys that
// work it.

import { keyedMove, type Gesture } from "../board/input";
import { msg } from "../language";
import { sizeOf, type Cell } from "../rules";
import { kept } from "../ui/kept";
import { faultIn, removalsAt, withClue, type Removal } from "./clues";
import { LARGEST_WITH_RULES, type Clue, type Draft } from "./draft";
import { toolNamed } from "./tools";

/** The tool that types digits, as the page does while the tools are put away. */
export const GIVENS = "givens";

const LONGEST_FIGURE = 9;

const CLEAN = { cells: [] as Cell[], typed: "", report: "", isFault: false };

interface Inputs {
  draft: Draft;
  cursor: Cell;
  moveTo: (cell: Cell) => void;
  setRules: (rules: Clue[]) => void;
}

export type Pen = ReturnType<typeof keptPen>;

export function keptPen({ draft, cursor, moveTo, setRules }: Inputs) {
  const size = sizeOf(draft.puzzle);
  const open = kept("enter.tools", false);
  const chosen = kept("enter.tool", "cage");
  const state = kept("enter.sketch", CLEAN);
  const tool = open.value && size <= LARGEST_WITH_RULES ? toolNamed(chosen.value) : undefined;

  // One movement of a pointer can cross several cells before the page is drawn again.
  const selected = () => state.value.cells.filter((cell) => cell < size * size);
  const amend = (change: Partial<typeof CLEAN>) =>
    (state.value = { ...state.value, report: "", isFault: false, ...change });
  const toggle = (cell: Cell) => {
    const others = selected().filter((other) => other !== cell);
    amend({ cells: selected().includes(cell) ? others : [...others, cell] });
  };
  /** A stroke takes the cells that it passes, and gives the last one up if it turns back. */
  const stroke = (from: Cell, to: Cell) => {
    const cells = selected();
    const isBack = cells.at(-1) === from && cells.at(-2) === to;
    amend({ cells: isBack ? cells.slice(0, -1) : [...new Set([...cells, from, to])] });
  };
  const clear = (report = "") => (state.value = { ...CLEAN, report });

  const add = () => {
    if (!tool) return;
    const cells = selected().length === 0 && tool.placement === "single" ? [cursor] : selected();
    const newClue = { tool, cells, typed: tool.figure ? state.value.typed.trim() : "" };
    const fault = faultIn(newClue, draft);
    if (fault) return void amend({ report: fault, isFault: true });
    setRules(withClue(draft, newClue));
    clear(msg("Added: {clue}.", { clue: tool.label }));
  };
  const remove = ({ rules, label }: Removal) => {
    setRules(rules);
    clear(msg("Removed: {clue}.", { clue: label }));
  };

  let pointed = cursor;
  const point = (cell: Cell, { kind }: Gesture) => {
    if (kind === "tap" || kind === "long") toggle(cell);
    if (kind === "drag") stroke(pointed, cell);
    moveTo((pointed = cell));
  };

  /** Returns whether the key meant something. */
  const press = (event: KeyboardEvent): boolean => {
    const { key, code, shiftKey } = event;
    const { typed } = state.value;
    const numeral = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
    const target = keyedMove(event, size, cursor);
    const [newest] = removalsAt(draft, cursor);
    if (numeral !== undefined) {
      if (tool?.figure) amend({ typed: (typed + numeral).slice(0, LONGEST_FIGURE) });
      else amend({ report: msg("To type digits on the board, choose Givens."), isFault: true });
    } else if (target !== undefined) {
      if (shiftKey) stroke(cursor, target);
      moveTo(target);
    } else if (key === " ") toggle(cursor);
    else if (key === "Enter") add();
    else if (key === "Escape") clear();
    else if (key === "Backspace" && typed !== "") amend({ typed: typed.slice(0, -1) });
    else if (key === "Backspace" && selected().length > 0)
      amend({ cells: selected().slice(0, -1) });
    else if (key === "Delete" && newest) remove(newest);
    else return false;
    return true;
  };

  return {
    ...state.value,
    cells: selected(),
    isOpen: open.value,
    setOpen: (isOpen: boolean) => (open.value = isOpen),
    /** Undefined while digits are typed. */
    tool,
    /** The cells stay, for whoever selected them before choosing. */
    choose(id: string) {
      chosen.value = id;
      amend({ typed: "" });
    },
    type: (typed: string) => amend({ typed }),
    clear: () => clear(),
    /** Withdraws the report of what was last done. */
    clearReport: () => amend({}),
    add,
    remove,
    point,
    press,
  };
}
