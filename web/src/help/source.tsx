// A box to paste into and a place to drop a file, for any format that the engine reads.

import { useEffect, useId, useState } from "preact/hooks";
import type { Entry } from "../engine/answers";
import { call } from "../engine/operations";
import { Select } from "../ui/select";
import { useTask } from "../ui/task";
import { grouped, sentence } from "../ui/words";

const MOST_PUZZLES = 200;
/** In base64 this still fits in one request. */
const MOST_BYTES = 750_000;

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Anywhere on the page. Returns whether a file is being held over it. */
function useDrop(onDrop: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onDrop(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}

export function Source({ first, onEntry }: { first: string; onEntry: (entry: Entry) => void }) {
  const id = useId();
  const [source, setSource] = useState<string | File>(first);
  const [chosen, setChosen] = useState(0);
  const isOver = useDrop(setSource);
  const isText = typeof source === "string";
  const { value, error } = useTask(
    async (signal) => {
      if (isText && source.trim() === "") return undefined;
      const input = isText ? { text: source } : { bytes: await base64Of(source) };
      const read = await call("convert", { ...input, limit: MOST_PUZZLES }, signal);
      setChosen(
        Math.max(
          0,
          read.puzzles.findIndex(({ puzzle }) => puzzle),
        ),
      );
      return read;
    },
    [source],
  );
  const entry = value?.puzzles[chosen];
  useEffect(() => (entry?.puzzle ? onEntry(entry) : undefined), [entry]);

  const isCut = !isText && source.size > MOST_BYTES;
  const problem = entry?.problem
    ? `Line ${entry.line}: ${entry.problem}`
    : (error ?? (value?.count === 0 ? "There is no puzzle in this." : ""));
  return (
    <div class={isOver ? "source over" : "source"}>
      <label for={id}>Paste a line, a grid or a link, or drop a file</label>
      <textarea
        id={id}
        rows={2}
        spellcheck={false}
        value={isText ? source : ""}
        placeholder={isText ? "" : source.name}
        onInput={(event) => setSource(event.currentTarget.value)}
      />
      <input
        type="file"
        aria-label="Open a file"
        onChange={(event) => setSource(event.currentTarget.files?.[0] ?? source)}
      />
      {value && value.count > 1 && (
        <Select
          label={`Which of ${isCut || value.count > MOST_PUZZLES ? "the first" : "its"} ${grouped(value.puzzles.length)} puzzles`}
          value={String(chosen)}
          options={Object.fromEntries(
            value.puzzles.map(({ line }, index) => [index, `Number ${index + 1}, on line ${line}`]),
          )}
          onChange={(index) => setChosen(Number(index))}
        />
      )}
      {problem && (
        <p role="alert">
          {sentence(problem)} {isCut && "Only the first 750 KB of the file were read."}
        </p>
      )}
    </div>
  );
}
