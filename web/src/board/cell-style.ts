import type { Digit } from "../rules";

/** How a cell is drawn, beside its digit. */
export interface CellStyle {
  /** What wrote the digit. Without one it is a given. */
  pen?: "entered" | "revealed" | "chosen" | "forced";
  /** A tint that only guides the eye. */
  tint?: "light" | "strong" | false;
  /** A mark of the red pen. Each has a shape of its own, and is read out. */
  mark?: "clash" | "empty" | "no candidate" | "differs" | "doubtful" | "wrong" | false;
  /** Each in a place of its own. Corner marks then stand out among them. */
  candidates?: readonly Digit[];
  corner?: readonly Digit[];
  centre?: readonly Digit[];
  /** A digit to pick out among the marks and candidates. */
  lit?: Digit;
  /** The other marks are faint. */
  isFiltered?: boolean;
  /** The colour of each candidate that has one, from 1. */
  paints?: Partial<Record<Digit, number>>;
  /** The links that end here, in words. */
  links?: readonly string[];
  /** From 1. */
  colours?: readonly number[];
  /** It is selected, along with the board's own `selected`. */
  picked?: boolean;
}
