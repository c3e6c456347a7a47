// The making of a book, and its files once it is made.

import { useEffect, useRef } from "preact/hooks";
import { msg } from "../language";
import { bringIntoSight } from "../ui/action";
import { download } from "../ui/download";
import { pdfIn } from "./pdf";
import { waitingText } from "../ui/notice";
import { messageOf, useTask } from "../ui/task";
import { sentence } from "../ui/words";
import { extentOf, printBook, stemOf, type Book } from "./book";
import { mistakesIn, type Mistake } from "./mistakes";

/** Too large to store. The seeds make the same book again after a reload. */
const shelved = new WeakMap<Book, Awaited<ReturnType<typeof printBook>>>();

interface Props {
  book: Book;
  /** It was cancelled, or has these mistakes. */
  onStop: (mistakes: Mistake[]) => void;
}

export function MadeBook({ book, onStop }: Props) {
  const { value: made } = useTask(async (signal) => {
    try {
      if (!shelved.has(book)) shelved.set(book, await printBook(book, signal));
    } catch (error) {
      signal.throwIfAborted();
      onStop(await mistakesIn(book, messageOf(error), signal));
    }
    return shelved.get(book);
  }, []);
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoSight(place.current), [made]);
  if (!made) {
    return (
      <div class="outcome" ref={place}>
        <p role="status">{waitingText(msg("Making the book…"))}</p>
        <button type="button" onClick={() => onStop([])}>
          {msg("Cancel")}
        </button>
      </div>
    );
  }
  const saver = (label: string, ending: string, content: () => Blob) => (
    <button type="button" onClick={() => download(stemOf(book) + ending, content())}>
      {label}
    </button>
  );
  const { cover } = made;
  return (
    <div class="made" ref={place}>
      <p role="status">
        {extentOf(made)}{" "}
        <strong>{[...made.faults, ...made.warnings].map(sentence).join(" ")}</strong>
      </p>
      <div class="row">
        {saver(msg("Save the pages"), ".pdf", () => pdfIn(made.pdf))}
        {cover && saver(msg("Save the cover"), "-cover.pdf", () => pdfIn(cover))}
        {saver(msg("Save the list of puzzles"), "-puzzles.txt", () => new Blob([made.lines]))}
      </div>
    </div>
  );
}
