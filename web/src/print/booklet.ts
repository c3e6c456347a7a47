// From the form to a PDF.

import type { PageDesign, Request } from "../engine/answers";
import { call } from "../engine/operations";
import { pdfIn } from "./pdf";

export interface Fresh {
  size: number;
  rules?: Request<"generate">["rules"];
  /** The puzzles are shared out among these. */
  levels: string[];
  count: number;
}

export interface Order extends PageDesign {
  /** The user's own as text, or those to make. */
  puzzles: string | Fresh;
}

export interface Booklet {
  file: Blob;
  puzzles: number;
  pages: number;
  remarks: string[];
}

/** In pieces that each end well within the time that the server gives a request. */
async function generate(
  { size, rules, levels, count }: Fresh,
  onProgress: (made: number) => void,
  signal: AbortSignal,
): Promise<string> {
  const piece = size <= 9 && !rules ? 20 : 1;
  const lines: string[] = [];
  for (const [index, level] of levels.entries()) {
    const goal = Math.ceil((count * (index + 1)) / levels.length);
    while (lines.length < goal) {
      const wanted = { size, rules, level, count: Math.min(piece, goal - lines.length) };
      const { puzzles } = await call("generate", wanted, signal);
      lines.push(...puzzles.map(({ puzzle }) => puzzle));
      onProgress(lines.length);
    }
  }
  return lines.join("\n\n");
}

export async function makeBooklet(
  { puzzles: source, ...design }: Order,
  onProgress: (made: number) => void,
  signal: AbortSignal,
): Promise<Booklet> {
  const isOwn = typeof source === "string";
  const text = isOwn ? source : await generate(source, onProgress, signal);
  // There are only a few dozen 4x4 puzzles that are not each other in disguise.
  const on_fault = isOwn ? "stop" : source.size === 4 ? "keep" : "skip";
  const book = await call("print", { ...design, puzzles: text, on_fault }, signal);
  return {
    file: pdfIn(book.pdf),
    puzzles: book.puzzles,
    pages: book.pages,
    remarks: book.warnings,
  };
}
