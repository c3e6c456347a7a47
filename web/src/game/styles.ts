// How each cell of a game looks, and so also how it sounds.

import type { CellStyle } from "../board/board";
import { spoken } from "../board/square";
import { nameOf } from "../board/symbols";
import { msg } from "../language";
import { preferences } from "../preferences";
import {
  BLANK,
  candidatesIn,
  cellName,
  digitsIn,
  has,
  peersOf,
  type Cell,
  type Digit,
} from "../rules";
import { cellsOfClueStep } from "../steps/evidence";
import { shownNotes } from "./edits";
import type { Session } from "./session";

/** A candidate that is coloured or linked is shown, whether or not it is among the `marks`. */
function drawnOn({ chainTools, shape, symbols }: Session, cell: Cell, marks: Digit[]): CellStyle {
  const shown = new Set(marks);
  const paints: CellStyle["paints"] = {};
  const links: string[] = [];
  for (const { from, to, ink } of chainTools.strokes.value) {
    if (from.cell !== cell && to.cell !== cell) continue;
    const [near, far] = from.cell === cell ? [from, to] : [to, from];
    shown.add(near.digit);
    if (far.cell === cell) shown.add(far.digit);
    const ends = {
      digit: nameOf(near.digit, symbols.value),
      other: nameOf(far.digit, symbols.value),
      cell: cellName(shape, far.cell),
    };
    if (typeof ink === "number") paints[near.digit] = ink;
    else if (ink === "strong")
      links.push(msg("{digit} linked strongly to {other} in {cell}", ends));
    else links.push(msg("{digit} linked weakly to {other} in {cell}", ends));
  }
  const anchor = chainTools.anchor.value;
  if (anchor?.cell === cell) shown.add(anchor.digit);
  return { candidates: [...shown].sort((a, b) => a - b), paints, links };
}

export function gameStyles(session: Session): (cell: Cell) => CellStyle {
  const { givens, solution, sheet, revealed, checked, outcome } = session.state.value;
  const { grid } = sheet;
  const assists = session.assists.value;
  const { fullView, digitFirst } = preferences.value;
  const picked = outcome === "playing" ? session.selection.cells.value : [];
  const [only] = picked.length === 1 ? picked : [];
  const inHand = digitFirst && session.mode.value !== "colour" ? session.inHand.value : undefined;

  const drawn = session.hints.drawing.value;
  const { step, mistakes = [] } = drawn ?? {};
  // A single needs no candidates, unless it follows from eliminations.
  const needsCandidates =
    drawn &&
    step &&
    (step.family !== "singles" || (!drawn.focus && drawn.position.eliminated.some(Boolean)));
  const concerned = step && cellsOfClueStep(step);

  const isPlain = drawn !== undefined || outcome !== "playing";
  const { chainTools } = session;
  const filter = isPlain ? "" : chainTools.filter;
  const showsStrokes = chainTools.isOn.value || chainTools.strokes.value.length > 0;

  const focus = inHand ?? (only === undefined ? BLANK : grid[only]);
  const lit = (filter ? Number(filter) : assists["same-digit"] && !drawn && focus) || undefined;
  const peers = new Set(
    assists.peers && !drawn && !filter && only !== undefined
      ? peersOf(grid, only, session.shape)
      : [],
  );
  const clashing = new Set(session.showsClashes.value ? session.clashFinder.found.value.cells : []);

  const markOf = (cell: Cell): CellStyle["mark"] => {
    if (mistakes.some((mistake) => mistake.cell === cellName(session.shape, cell))) return "wrong";
    if (grid[cell] === BLANK || drawn?.position.grid[cell] === BLANK) return checked && "empty";
    if (assists.wrong && grid[cell] !== solution[cell]) return "wrong";
    return clashing.has(cell) && "clash";
  };
  const penOf = (cell: Cell): CellStyle["pen"] => {
    if (givens[cell] !== BLANK) return undefined;
    if (drawn && drawn.position.grid[cell] !== grid[cell]) return "forced";
    return revealed.includes(cell) ? "revealed" : "entered";
  };
  const notesOf = (cell: Cell): CellStyle => {
    if (needsCandidates && (!concerned || concerned.has(cellName(session.shape, cell)))) {
      const isOwn = assists.candidates && !drawn.isSupposed;
      const struck = isOwn ? sheet.eliminated[cell] : 0;
      return {
        candidates: candidatesIn(drawn.position, cell).filter((digit) => !has(struck, digit)),
      };
    }
    const { corner, centre } = shownNotes(sheet, cell, assists);
    const isLit = lit !== undefined && (corner.includes(lit) || centre.includes(lit));
    const inPlaces = fullView || assists.candidates || showsStrokes;
    const passes = filter === "pairs" ? centre.length === 2 : isLit;
    return {
      corner,
      [inPlaces ? "candidates" : "centre"]: centre,
      lit: isLit || filter ? lit : undefined,
      ...(filter && { isFiltered: filter !== "pairs" || !passes, tint: passes && "strong" }),
      ...(showsStrokes && !isPlain && drawnOn(session, cell, centre)),
    };
  };
  return (cell) => ({
    tint: grid[cell] === lit ? "strong" : peers.has(cell) && "light",
    ...notesOf(cell),
    pen: penOf(cell),
    mark: markOf(cell),
    colours: isPlain ? [] : digitsIn(sheet.colours[cell]),
    picked: picked.includes(cell),
  });
}

/** "r1c1 4 entered. r1c2 blank, corner 1 2." */
export function readOut(session: Session, cells: readonly Cell[]): string {
  const styleOf = gameStyles(session);
  const { grid } = session.state.value.sheet;
  const sound = (cell: Cell) => spoken(grid[cell] ?? BLANK, styleOf(cell), session.symbols.value);
  return cells.map((cell) => `${cellName(session.shape, cell)} ${sound(cell)}.`).join(" ");
}
