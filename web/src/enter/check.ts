// How a draft looks, what the engine makes of it, and whether it can be played.

import { useRef } from "preact/hooks";
import { call } from "../engine/operations";
import { msg, plural } from "../language";
import { BLANK, fromLine, shapeOf, sizeOf, type Shape } from "../rules";
import { waitingText } from "../ui/notice";
import { useTask } from "../ui/task";
import { sentence } from "../ui/words";
import { useShape } from "../variants/shape";
import { variantVerdictText, verdictText } from "./diagnosis";
import { blank, gridOf, lineOf, puzzleOf, type Draft } from "./draft";
import { isHalfDrawn, regionsIn } from "./regions";

/** Long enough not to diagnose between two keys of a fast typist. */
const SETTLE_MS = 150;

/** A setter wants the verdict sooner than every repair. */
const VARIANT_SECONDS = 1;

/** The clues stay on the board while their successors are laid out. */
function useLayout({ puzzle, rules, drawings }: Draft) {
  const usual = shapeOf(fromLine(puzzle));
  const task = useShape(lineOf({ puzzle: blank(usual.size).puzzle, rules, drawings }));
  const latest = useRef<Shape>(usual);
  latest.current = task.value ?? (latest.current.size === usual.size ? latest.current : usual);
  return { ...task, shape: latest.current };
}

/** While `isUnread`, a verdict would be taken for one on a text that has not reached the board. */
export function useCheck(draft: Draft, isUnread: boolean) {
  const puzzle = puzzleOf(draft);
  const grid = fromLine(draft.puzzle);
  const size = sizeOf(draft.puzzle);
  const hasRules = draft.rules !== undefined && draft.rules.length > 0;
  const isEmpty = puzzle === lineOf(blank(size)) && !gridOf(draft).some(Boolean);
  const layout = useLayout(draft);
  const unknownRules = layout.value?.variant?.layout.unknown_rules ?? [];
  const canCheck = !isEmpty && layout.value !== undefined && unknownRules.length === 0;

  const task = useTask(
    async (signal) => {
      await new Promise((resume) => setTimeout(resume, SETTLE_MS));
      const seconds = hasRules ? VARIANT_SECONDS : undefined;
      if (!canCheck) return undefined;
      const found = await call("check", { puzzle, why: true, seconds }, signal);
      // Among a sparse variant's many solutions, two that barely differ would make it seem nearly done.
      return hasRules && !found.repairs?.length ? { ...found, differences: undefined } : found;
    },
    [puzzle, canCheck],
  );
  const regionsLeft = isHalfDrawn(draft.rules) ? size - regionsIn(draft.rules).length : 0;
  const isBroken = task.value?.verdict === "none" || task.value?.verdict === "invalid";
  // What is broken stays so, whatever regions are still to come.
  const diagnosis = isUnread || (regionsLeft > 0 && !isBroken) ? undefined : task.value;

  const text = () => {
    const error = layout.error ?? task.error;
    if (diagnosis) return (hasRules ? variantVerdictText : verdictText)(diagnosis, grid);
    if (error !== undefined) return sentence(error);
    if (regionsLeft > 0) {
      return plural(
        "{count} region is still to be drawn.",
        "{count} regions are still to be drawn.",
        regionsLeft,
      );
    }
    if (unknownRules.length === 0) return waitingText(hasRules ? msg("Checking…") : "");
    return msg("Redgrid does not know all its rules, so you play it without hints or checking.");
  };
  const isOpen = !isUnread && regionsLeft === 0 && grid.includes(BLANK);
  return {
    shape: layout.shape,
    diagnosis,
    text: text(),
    isEmpty,
    isHalfDrawn: regionsLeft > 0,
    isProper: isOpen && diagnosis?.verdict === "unique",
    isUnchecked: isOpen && unknownRules.length > 0,
  };
}
