import { useState } from "preact/hooks";
import { Dialog } from "./dialog";
import { Select } from "./select";

interface Props<Example> {
  examples: readonly Example[];
  puzzle: string;
  onExample: (example: Example) => void;
  /** The text is as the user gave it, for the engine to read. */
  onPaste: (text: string) => void;
}

export function PuzzlePicker<Example extends { title: string; puzzle: string }>(
  props: Props<Example>,
) {
  const { examples, puzzle, onExample, onPaste } = props;
  const [draft, setDraft] = useState<string>();
  const titles = Object.fromEntries(examples.map((example) => [example.puzzle, example.title]));
  const choose = (chosen: string) => {
    const example = examples.find((candidate) => candidate.puzzle === chosen);
    if (example) onExample(example);
  };

  return (
    <div class="picker">
      <Select
        label="Puzzle"
        value={puzzle}
        options={{ [puzzle]: "Your own", ...titles }}
        onChange={choose}
      />
      <button onClick={() => setDraft("")}>Paste…</button>
      {draft !== undefined && (
        <Dialog
          title="Your own puzzle"
          action="Use it"
          disabled={draft.trim() === ""}
          onAction={() => onPaste(draft)}
          onClose={() => setDraft(undefined)}
        >
          <textarea
            aria-label="A line, a grid or a link"
            placeholder="A line, a grid or a link"
            rows={9}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
        </Dialog>
      )}
    </div>
  );
}
