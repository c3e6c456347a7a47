// What a setter can draw, and the rules that can be put on the whole board.

import { msg } from "../language";
import type { Clue } from "./draft";

/** Which cells a clue takes. */
export type Placement =
  | "single"
  | "side"
  | "group"
  | "region"
  | "corner"
  | "copies"
  | "arrow"
  | "line"
  | "diagonal"
  | "edge";

/** What is typed for a clue: one number, or some digits. */
interface Figure {
  label: string;
  field: "value" | "digits";
  isNeeded?: boolean;
}

export interface Tool {
  rule: string;
  label: string;
  placement: Placement;
  figure?: Figure;
  /** For a rule whose every value has a tool of its own. */
  value?: number;
  /** In place of the usual one for its placement. */
  instruction?: string;
}

export const INSTRUCTIONS: Record<Placement, string> = {
  single: msg("Select each cell that gets this mark."),
  side: msg("Select two cells side by side."),
  group: msg("Select its cells, by dragging or one at a time."),
  region: msg("Select the cells of one region. It replaces any that it overlaps."),
  corner: msg("Select the four cells around a corner."),
  copies: msg("Select a shape, and then its copy in the same order."),
  arrow: msg("Select the circle, and then each cell along the arrow."),
  line: msg("Select the cells in order, from one end to the other."),
  diagonal: msg("Select the cell beside the clue, at the edge, and the next on its diagonal."),
  edge: msg("Select the cell beside the clue, at the edge, and the next in its row or column."),
};

const optional = (label: string): Figure => ({ label, field: "value" });
const needed = (label: string): Figure => ({ label, field: "value", isNeeded: true });
const DIGITS: Figure = { label: msg("Digits"), field: "digits", isNeeded: true };
const GAP = optional(msg("Least difference, if unusual"));
const FROM_BULB = msg("Select the cells in order, from the bulb to the tip.");

const tool = (rule: string, label: string, placement: Placement, more?: Partial<Tool>): Tool => ({
  rule,
  label,
  placement,
  ...more,
});

export const TOOL_GROUPS: [label: string, tools: Tool[]][] = [
  [
    msg("Cages and regions"),
    [
      tool("cage", msg("Cage"), "group", { figure: optional(msg("Sum, if it has one")) }),
      tool("jigsaw", msg("Jigsaw region"), "region"),
      tool("extra-region", msg("Extra region"), "group"),
      tool("clone", msg("Clone"), "copies"),
    ],
  ],
  [
    msg("Lines"),
    [
      tool("thermometer", msg("Thermometer"), "line", { instruction: FROM_BULB }),
      tool("arrow", msg("Arrow"), "arrow", { figure: optional(msg("Cells in its pill, if any")) }),
      tool("whisper", msg("Whisper line"), "line", { figure: GAP }),
      tool("renban", msg("Renban line"), "line"),
      tool("palindrome", msg("Palindrome"), "line"),
      tool("between", msg("Between line"), "line"),
      tool("region-sum", msg("Region-sum line"), "line"),
      tool("entropic", msg("Entropic line"), "line"),
      tool("modular", msg("Modular line"), "line"),
      tool("nabner", msg("Nabner line"), "line"),
      tool("zipper", msg("Zipper line"), "line"),
      tool("lockout", msg("Lockout line"), "line", { figure: GAP }),
      tool("double-arrow", msg("Double arrow"), "line"),
      tool("slow-thermometer", msg("Slow thermometer"), "line", { instruction: FROM_BULB }),
    ],
  ],
  [
    msg("Between cells"),
    [
      tool("difference", msg("White dot"), "side", {
        figure: optional(msg("Difference, if not 1")),
      }),
      tool("ratio", msg("Black dot"), "side", { figure: optional(msg("Ratio, if not 2")) }),
      tool("xv", "X", "side", { value: 10 }),
      tool("xv", "V", "side", { value: 5 }),
      tool("quadruple", msg("Quadruple"), "corner", { figure: DIGITS }),
    ],
  ],
  [
    msg("In a cell"),
    [
      tool("odd", msg("Odd digit"), "single"),
      tool("even", msg("Even digit"), "single"),
      tool("minimum", msg("Minimum"), "single"),
      tool("maximum", msg("Maximum"), "single"),
      tool("candidates", msg("List of digits"), "single", { figure: DIGITS }),
      tool("row-indexer", msg("Row indexer"), "single"),
      tool("column-indexer", msg("Column indexer"), "single"),
      tool("box-indexer", msg("Box indexer"), "single"),
    ],
  ],
  [
    msg("Outside the grid"),
    [
      tool("little-killer", msg("Little killer"), "diagonal", { figure: needed(msg("Sum")) }),
      tool("sandwich", msg("Sandwich"), "edge", { figure: needed(msg("Sum")) }),
      tool("x-sum", msg("X-sum"), "edge", { figure: needed(msg("Sum")) }),
      tool("skyscraper", msg("Skyscraper"), "edge", { figure: needed(msg("Digits in sight")) }),
    ],
  ],
];

const TOOLS = TOOL_GROUPS.flatMap(([, tools]) => tools);

export const idOf = ({ rule, value }: Tool): string => (value ? `${rule}-${value}` : rule);

export const toolNamed = (id: string): Tool | undefined => TOOLS.find((it) => idOf(it) === id);

export const toolOf = (clue: Clue): Tool | undefined =>
  TOOLS.find(({ rule, value = clue.value }) => rule === clue.rule && value === clue.value);

export const BOARD_RULES: Record<string, string> = {
  "falling-diagonal": msg("Diagonal from the top left"),
  "rising-diagonal": msg("Diagonal from the bottom left"),
  "anti-knight": msg("Anti-knight"),
  "anti-king": msg("Anti-king"),
  nonconsecutive: msg("Nonconsecutive, but for dots"),
  "all-ratios": msg("All black dots are given"),
  "all-xv": msg("Every X and V is given"),
  "disjoint-groups": msg("Disjoint groups"),
};
