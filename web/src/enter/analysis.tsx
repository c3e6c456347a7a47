// What a setter asks about a puzzle beyond its verdict: its level, true candidates and spare clues.

import type { Diagnosis, Response } from "../engine/answers";
import { call } from "../engine/operations";
import { msg, plural } from "../language";
import { fromLine, sizeOf, type Cell } from "../rules";
import { Toggle } from "../ui/fields";
import { kept } from "../ui/kept";
import { waitingText } from "../ui/notice";
import { useTask, type Task } from "../ui/task";
import { levelName, listed, sentence } from "../ui/words";
import { nameAt } from "./cells";
import { changed, draftOf, puzzleOf, type Draft } from "./draft";

/** Without a verdict, nothing is asked. */
export function useAnalysis(draft: Draft, verdict: Diagnosis["verdict"] | undefined) {
  const puzzle = puzzleOf(draft);
  const wants = {
    candidates: kept("enter.candidates", false),
    spare: kept("enter.spare", false),
  };
  const isProper = verdict === "unique";
  const isSolvable = isProper || verdict === "multiple";
  const useAnswer = <Value,>(isAsked: boolean, ask: (signal: AbortSignal) => Promise<Value>) => {
    const task = useTask(async (signal) => (isAsked ? ask(signal) : undefined), [puzzle, isAsked]);
    return isAsked ? task : undefined;
  };
  const rating = useAnswer(isProper, (signal) => call("rate", { puzzle, scale: "level" }, signal));
  const digits = useAnswer<Response<"solve">>(isSolvable && wants.candidates.value, (signal) =>
    call("solve", { puzzle, candidates: true }, signal),
  );
  const spare = useAnswer(isProper && wants.spare.value, (signal) =>
    call("minimize", { puzzle }, signal),
  );

  const lists = digits?.value?.candidates;
  const minimal = spare?.value?.minimal === undefined ? undefined : draftOf(spare.value.minimal);
  const needed = fromLine(minimal?.puzzle ?? draft.puzzle);
  const name = (cell: Cell) => nameAt(sizeOf(draft.puzzle), cell);
  const spareGivens = fromLine(draft.puzzle).flatMap((digit, cell) =>
    digit === needed[cell] ? [] : name(cell),
  );
  const spareClues = spare?.value?.spare_clues ?? [];
  const spareCells = [...spareGivens, ...spareClues.flatMap(({ cells }) => cells)];
  return {
    wants,
    spareClues,
    rating,
    digits,
    spare,
    minimal,
    spareGivens,
    isSpare: (cell: Cell) => spareCells.includes(name(cell)),
    candidatesOf: (cell: Cell) =>
      lists && draft.puzzle[cell] === "." ? fromLine(lists[cell] ?? "") : undefined,
  };
}

/** Why a task has brought no answer. */
function delay({ value, error }: Task<unknown>): string {
  if (error !== undefined) return sentence(error);
  return value ? msg("That took too long to work out.") : waitingText(msg("Working it out…"));
}

interface Props {
  analysis: ReturnType<typeof useAnalysis>;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

function Spare({
  analysis: { spare, spareGivens: cells, spareClues, minimal },
  draft,
  onChange,
}: Props) {
  if (!spare) return <p>{msg("Only a puzzle with one solution has clues to spare.")}</p>;
  if (!minimal) return <p>{delay(spare)}</p>;
  const givens = plural("the given in {cells}", "the givens in {cells}", cells.length, {
    cells: listed(cells),
  });
  const clues = spareClues.map(({ name }) => name);
  const all = cells.length > 0 ? [...clues, givens] : clues;
  if (all.length === 0) return <p>{msg("Every given and clue is needed.")}</p>;
  return (
    <>
      <p>
        {msg("It keeps its one solution without all that is shaded: {clues}.", {
          clues: listed(all),
        })}
      </p>
      <button
        onClick={() => onChange(changed(draft, { puzzle: minimal.puzzle, rules: minimal.rules }))}
      >
        {msg("Remove them")}
      </button>
    </>
  );
}

export function Analysis(props: Props) {
  const { wants, rating, digits } = props.analysis;
  const level = rating?.value?.level;
  return (
    <section class="analysis" aria-label={msg("Findings")}>
      {rating && (
        <p>{msg("Level: {level}", { level: level ? levelName(level) : delay(rating) })}</p>
      )}
      <Toggle
        label={msg("Show the true candidates")}
        on={wants.candidates.value}
        onChange={(on) => (wants.candidates.value = on)}
      />
      {digits && (
        <p class="aside">
          {digits.value?.candidates
            ? msg("Each small digit is in that cell in some solution.")
            : delay(digits)}
        </p>
      )}
      <Toggle
        label={msg("Show the spare clues")}
        on={wants.spare.value}
        onChange={(on) => (wants.spare.value = on)}
      />
      {wants.spare.value && <Spare {...props} />}
    </section>
  );
}
