// From a tool, the selected cells and a typed number to a puzzle's rules, and back.

import { msg, plural } from "../language";
import { sizeOf, type Cell } from "../rules";
import { across, nameAt, stepOf } from "./cells";
import type { Clue, Draft } from "./draft";
import { isAboutBoxes, needsBoxes, regionsIn, withRegion, withRegions } from "./regions";
import { INSTRUCTIONS, toolOf, type Placement, type Tool } from "./tools";

/** A clue before it is added. */
export interface NewClue {
  tool: Tool;
  /** In the order of their selection. */
  cells: Cell[];
  typed: string;
}

const LONGEST_PILL = 3;
const MAY_BE_0 = ["sandwich", "difference"];

/** The cells of the clue that a selection stands for, if it suits the placement. */
function cellsFor(placement: Placement, size: number, cells: Cell[]): Cell[] | undefined {
  const sorted = cells.toSorted((a, b) => a - b);
  const stepsFrom = (some: Cell[]) =>
    some.map((cell) => stepOf(size, some[0] ?? 0, cell)).join(" ");
  switch (placement) {
    case "side":
      return ["0,0 0,1", "0,0 1,0"].includes(stepsFrom(sorted)) ? sorted : undefined;
    case "corner":
      return stepsFrom(sorted) === "0,0 0,1 1,0 1,1" ? sorted : undefined;
    case "copies":
      return cells.length % 2 === 0 ? cells : undefined;
    case "arrow":
    case "line":
      return cells.length > 1 ? cells : undefined;
    case "diagonal":
    case "edge":
      return across(size, cells, placement === "diagonal");
    default:
      return sorted;
  }
}

function isOnePiece(cells: readonly Cell[], size: number): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const from of reached) {
    for (const to of cells) if (Math.hypot(...stepOf(size, from, to)) === 1) reached.add(to);
  }
  return reached.size === new Set(cells).size;
}

function faultInCells({ tool, cells }: NewClue, size: number): string | undefined {
  const { placement, instruction = INSTRUCTIONS[placement] } = tool;
  const count = cells.length;
  if (count === 0 || !cellsFor(placement, size, cells)) return instruction;
  if (placement === "region" && count !== size) {
    return plural(
      "A region has {size} cells, and {count} is selected.",
      "A region has {size} cells, and {count} are selected.",
      count,
      { size },
    );
  }
  if (placement === "group" && count > size) {
    return msg("Its digits all differ, so it has at most {size} cells.", { size });
  }
  const isBroken = cells.some(
    (cell, index) => Math.hypot(...stepOf(size, cells[index - 1] ?? cell, cell)) >= 2,
  );
  if (isBroken && (placement === "line" || placement === "arrow")) {
    return msg("Each cell of a line must touch the one before it.");
  }
  if (tool.rule === "cage" && !isOnePiece(cells, size)) {
    return msg("The cells of a cage must join along their sides.");
  }
  return undefined;
}

function faultInFigure({ tool, cells, typed }: NewClue, size: number): string | undefined {
  const { rule, figure } = tool;
  if (!figure || (typed === "" && !figure.isNeeded)) return undefined;
  if (figure.field === "digits") {
    const most = rule === "quadruple" ? 4 : size;
    return new RegExp(`^[1-${size}]{1,${most}}$`).test(typed)
      ? undefined
      : msg("Type up to {most} digits, each from 1 to {size}.", { most, size });
  }
  const emptiest = (cells.length * (cells.length + 1)) / 2;
  const least = rule === "cage" ? emptiest : MAY_BE_0.includes(rule) ? 0 : 1;
  const fullest = (cells.length * (2 * size + 1 - cells.length)) / 2;
  const longestPill = Math.min(LONGEST_PILL, cells.length - 1);
  const most = rule === "arrow" ? longestPill : rule === "cage" ? fullest : size * size;
  return /^\d+$/.test(typed) && least <= Number(typed) && Number(typed) <= most
    ? undefined
    : msg("Type a number from {least} to {most}.", { least, most });
}

/** Why the clue cannot be added, if it cannot. */
export function faultIn(newClue: NewClue, draft: Draft): string | undefined {
  const size = sizeOf(draft.puzzle);
  if (needsBoxes(newClue.tool) && draft.rules?.some(({ rule }) => rule === "no-boxes")) {
    return msg("This needs a board with boxes or regions.");
  }
  if (newClue.tool.rule === "entropic" && size % 3 !== 0) {
    return msg("This needs a 6 × 6 or 9 × 9 board.");
  }
  return faultInCells(newClue, size) ?? faultInFigure(newClue, size);
}

/**
 * The rules with a faultless new clue. It replaces a clue of its kind on the very same cells, and a
 * cage replaces any that it overlaps.
 */
export function withClue(draft: Draft, { tool, cells, typed }: NewClue): Clue[] {
  const { rules = [] } = draft;
  const { rule, placement, figure, value } = tool;
  const size = sizeOf(draft.puzzle);
  const all = cellsFor(placement, size, cells) ?? [];
  if (placement === "region") return withRegion(rules, all, size);

  const names = all.map((cell) => nameAt(size, cell));
  const numbers =
    !figure || typed === ""
      ? value && { value }
      : { [figure.field]: figure.field === "digits" ? Array.from(typed, Number) : Number(typed) };
  const groups = placement === "single" ? names.map((name) => [name]) : [names];
  const isReplaced = ({ rule: kind, cells: old = [] }: Clue) =>
    kind === rule &&
    (rule === "cage"
      ? old.some((name) => names.includes(name))
      : groups.some((group) => group.join() === old.join()));
  return [
    ...rules.filter((old) => !isReplaced(old)),
    ...groups.map((group) => ({ rule, cells: group, ...(numbers || {}) })),
  ];
}

export interface Removal {
  /** "Cage 12 at r1c1". */
  label: string;
  /** The rules that are left. */
  rules: Clue[];
}

/** Each clue that touches the cell, the newest first, and then the cell's region. */
export function removalsAt(draft: Draft, cell: Cell): Removal[] {
  const { rules = [] } = draft;
  const size = sizeOf(draft.puzzle);
  const here = rules.filter(({ cells }) => cells?.includes(nameAt(size, cell))).reverse();
  const removals = here.map((clue) => {
    const tool = toolOf(clue);
    const figure = tool?.figure && (clue.digits?.join("") ?? clue.value);
    return {
      label: msg("{clue} at {cell}", {
        clue: `${tool?.label ?? clue.rule} ${figure ?? ""}`.trim(),
        cell: clue.cells?.[0] ?? "",
      }),
      rules: rules.filter((other) => other !== clue),
    };
  });
  const regions = regionsIn(rules);
  const others = regions.filter((region) => !region.includes(cell));
  if (others.length === regions.length) return removals;
  const label = msg("The region of {cell}", { cell: nameAt(size, cell) });
  return [...removals, { label, rules: withRegions(rules, others, size) }];
}

/** Undefined stands for the usual boxes. */
export const withBoxes = (rules: readonly Clue[], boxes: Clue | undefined): Clue[] => [
  ...(boxes ? [boxes] : []),
  ...rules.filter((clue) => !isAboutBoxes(clue)),
];
