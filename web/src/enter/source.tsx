// A text or a file in any format that the engine reads, and the box to paste it into.

import { useId, useLayoutEffect, useMemo } from "preact/hooks";
import { call } from "../engine/operations";
import { NO_PUZZLE, problemOf } from "../engine/puzzles";
import { msg } from "../language";
import { bringIntoSight } from "../ui/action";
import { Select } from "../ui/fields";
import { kept } from "../ui/kept";
import { useTask } from "../ui/task";
import { sentence } from "../ui/words";
import { base64Of, MOST_BYTES } from "../ui/base64";
import { draftOf, type Draft } from "./draft";
import type { Intake } from "./intake";

const MOST_PUZZLES = 200;
/** The box grows with its text up to this many lines. */
const MOST_ROWS = 4;

/** A text, or else a file. `chosen` is the number of the puzzle in it, once the user has picked one. */
const NOTHING = { text: "", file: "", bytes: "", isCut: false, chosen: -1 };

/** Reads what is pasted or dropped, starting with `linked`, and hands each new puzzle to `onRead`. */
export function useSource(linked: string, onRead: (draft: Draft) => void) {
  const input = kept("enter.source", NOTHING);
  /** Whether the input is newer than the board. */
  const unread = kept("enter.unread", false);
  const offer = (next: Partial<typeof NOTHING>) => {
    input.value = { ...NOTHING, ...next };
    unread.value = Boolean(next.file || next.text?.trim());
  };
  useMemo(() => linked && offer({ text: linked }), []);

  const { text, file, bytes } = input.value;
  const { value: found, error } = useTask(
    async (signal) => {
      if (!file && text.trim() === "") return undefined;
      return call(
        "convert",
        { ...(file ? { bytes } : { text }), limit: MOST_PUZZLES, unknown_rules: true },
        signal,
      );
    },
    [text, file, bytes],
  );
  const firstSound = found?.puzzles.findIndex(({ puzzle }) => puzzle) ?? 0;
  const chosen = input.value.chosen < 0 ? Math.max(firstSound, 0) : input.value.chosen;
  const entry = found?.puzzles[chosen];
  useLayoutEffect(() => {
    if (!unread.value || !entry?.puzzle) return;
    unread.value = false;
    onRead({ ...draftOf(entry.puzzle), placed: entry.placed, candidates: entry.candidates });
  }, [entry, unread.value]);

  const problem = entry?.problem
    ? problemOf(entry, file ? undefined : text)
    : (error ?? (found?.count === 0 ? NO_PUZZLE : undefined));
  return {
    ...input.value,
    found,
    chosen,
    offer,
    async open(opened: File) {
      const start = await base64Of(opened.slice(0, MOST_BYTES));
      offer({ file: opened.name, bytes: start, isCut: opened.size > MOST_BYTES });
    },
    /** A stray space or Enter must not undo what was done on the board since the text was read. */
    type(typed: string) {
      if (!file && typed.trim() === text.trim()) input.value = { ...input.value, text: typed };
      else offer({ text: typed });
    },
    choose: (index: number) => offer({ ...input.value, chosen: index }),
    isUnread: unread.value,
    problem: unread.value ? problem : undefined,
    setAside: () => (unread.value = false),
  };
}

interface Props {
  source: ReturnType<typeof useSource>;
  intake: Intake;
}

export function SourceFields({ source, intake }: Props) {
  const { text, file, isCut, found, chosen, problem, choose } = source;
  const id = useId();
  return (
    <div class="source">
      <label for={id}>{msg("Paste a screenshot, a puzzle or a link, or drop a file")}</label>
      <textarea
        id={id}
        rows={Math.max(text.split("\n", MOST_ROWS).length, 2)}
        spellcheck={false}
        value={text}
        placeholder={file}
        onInput={(event) => source.type(event.currentTarget.value)}
      />
      <button type="button" onClick={() => intake.choose("file")}>
        {msg("Open a file")}
      </button>
      {found && found.count > 1 && (
        <Select
          label={
            isCut || found.count > MOST_PUZZLES
              ? msg("Which of the first {number} puzzles", { number: found.puzzles.length })
              : msg("Which of its {number} puzzles", { number: found.puzzles.length })
          }
          value={String(chosen)}
          options={Object.fromEntries(
            found.puzzles.map(({ line }, index) => [
              index,
              msg("Number {number}, on line {line}", { number: index + 1, line }),
            ]),
          )}
          onChange={(index) => choose(Number(index))}
        />
      )}
      {problem && (
        <p role="alert" ref={bringIntoSight}>
          {sentence(problem)} {isCut && msg("Only the first 750 KB of the file were read.")}
        </p>
      )}
    </div>
  );
}
