import { useEffect, useState } from "preact/hooks";
import { SYMBOL_SETS, type Symbols } from "../board/symbols";
import type { BoardSize } from "../engine/answers";
import { msg } from "../language";
import { preferences } from "../preferences";
import { download } from "../ui/download";
import { USUAL_PAPER } from "./pdf";
import { Choices, HowMany, Input, Select, TextArea, Toggle } from "../ui/fields";
import { kept } from "../ui/kept";
import { waitingText } from "../ui/notice";
import { useTask } from "../ui/task";
import { levelName, sentence, sizeName } from "../ui/words";
import { nearestOffer, sizesFor } from "../variants/offer";
import { extentOf } from "./book";
import { PerPage, Rules } from "./book-fields";
import { makeBooklet, type Fresh, type Order } from "./booklet";

const MOST_PUZZLES = 500;
const MIXED = "mixed";
const MIXED_LEVELS = ["easy", "medium", "hard"];
const SOURCES = { fresh: msg("New ones"), own: msg("My own") };
const PAPERS = {
  a4: "A4",
  letter: msg("Letter"),
  legal: msg("Legal"),
  a5: "A5",
  "6x9in": msg("6 × 9 in, to bind"),
};

function Outcome({ order, onCancel }: { order: Order; onCancel: () => void }) {
  const [made, setMade] = useState(0);
  const task = useTask(async (signal) => {
    const booklet = await makeBooklet(order, setMade, signal);
    if (!signal.aborted) download("sudoku.pdf", booklet.file);
    return booklet;
  }, []);
  const booklet = task.value;
  // On a phone this is below the button, and so below the screen.
  useEffect(() => {
    document.querySelector(".booklet .outcome")?.scrollIntoView({ block: "nearest" });
  }, [booklet, task.error]);

  if (task.error !== undefined) return <p role="alert">{sentence(task.error)}</p>;
  if (!booklet) {
    const total = typeof order.puzzles === "string" ? 0 : order.puzzles.count;
    return (
      <>
        <p role="status">
          {waitingText(made < total ? msg("Making the puzzles…") : msg("Setting the pages…"))}
        </p>
        {made < total && <progress aria-label={msg("Puzzles made")} value={made} max={total} />}
        <button type="button" onClick={onCancel}>
          {msg("Cancel")}
        </button>
      </>
    );
  }
  return (
    <>
      <p role="status">
        {extentOf(booklet)} {booklet.remarks.map(sentence).join(" ")}
      </p>
      <button type="button" onClick={() => download("sudoku.pdf", booklet.file)}>
        {msg("Save it again")}
      </button>
    </>
  );
}

const freshForm = () => ({
  source: "fresh" as keyof typeof SOURCES,
  own: "",
  size: preferences.value.size,
  level: MIXED,
  count: "24",
  title: "",
  paper: USUAL_PAPER as string,
  perPage: "auto",
  answers: true,
  largePrint: false,
});

/** A form that release 0.1 kept has none of these. */
const NEWER = {
  rules: undefined as Fresh["rules"],
  symbols: "digits" as Symbols,
  worksheet: false,
};

type Form = ReturnType<typeof freshForm> & typeof NEWER;

interface PartProps {
  form: Form;
  set: (changes: Partial<Form>) => void;
  sizes: BoardSize[];
}

function levelsIn({ form, sizes }: PartProps) {
  const levels =
    sizesFor(form.rules?.[0] ?? "classic", sizes).find((board) => board.size === form.size)
      ?.levels ?? [];
  return { levels, level: levels.includes(form.level) ? form.level : MIXED };
}

function orderOf(part: PartProps): Order {
  const { form } = part;
  const { levels, level } = levelsIn(part);
  const chosen = level === MIXED ? levels.filter((name) => MIXED_LEVELS.includes(name)) : [level];
  const fresh = { size: form.size, rules: form.rules, levels: chosen, count: Number(form.count) };
  return {
    puzzles: form.source === "own" ? form.own : fresh,
    title: form.title,
    paper: form.paper,
    per_page: parseInt(form.perPage) || undefined,
    answers: form.answers,
    large_print: form.largePrint,
    symbols: form.symbols,
    worksheet: form.worksheet,
  };
}

function FreshPuzzles(part: PartProps) {
  const { form, set } = part;
  const sizes = sizesFor(form.rules?.[0] ?? "classic", part.sizes);
  const setRules = (rules: Form["rules"]) =>
    set({ rules, size: nearestOffer(sizesFor(rules?.[0] ?? "classic", part.sizes), form).size });
  const { levels, level } = levelsIn(part);
  return (
    <div class="row">
      <HowMany most={MOST_PUZZLES} value={form.count} onChange={(count) => set({ count })} />
      <Select
        label={msg("Level")}
        value={level}
        options={Object.fromEntries(
          [MIXED, ...levels].map((name) => [name, name === MIXED ? msg("Mixed") : levelName(name)]),
        )}
        onChange={(name) => set({ level: name })}
      />
      <Select
        label={msg("Size")}
        value={String(form.size)}
        options={Object.fromEntries(sizes.map(({ size }) => [size, sizeName(size)]))}
        onChange={(size) => set({ size: Number(size) })}
      />
      <Rules value={form.rules} onChange={setRules} />
    </div>
  );
}

function Layout({ form, set }: PartProps) {
  return (
    <>
      <div class="row">
        <Select<string>
          label={msg("Paper")}
          value={form.paper}
          options={PAPERS}
          onChange={(paper) => set({ paper })}
        />
        <PerPage
          value={parseInt(form.perPage) || undefined}
          onChange={(count) => set({ perPage: count ? `${count}-up` : "auto" })}
        />
        <Select
          label={msg("Symbols")}
          value={form.symbols}
          options={SYMBOL_SETS}
          onChange={(symbols) => set({ symbols })}
        />
      </div>
      <fieldset class="switches" aria-label={msg("Extras")}>
        <Toggle
          label={msg("Answers at the back")}
          on={form.answers}
          onChange={(answers) => set({ answers })}
        />
        <Toggle
          label={msg("Large print")}
          on={form.largePrint}
          onChange={(largePrint) => set({ largePrint })}
        />
        <Toggle
          label={msg("Worksheets, with a line for a name")}
          on={form.worksheet}
          onChange={(worksheet) => set({ worksheet })}
        />
      </fieldset>
    </>
  );
}

export function BookletForm({ sizes }: { sizes: BoardSize[] }) {
  const filled = kept("booklet", freshForm());
  const form = { ...NEWER, ...filled.value };
  const set = (changes: Partial<Form>) => (filled.value = { ...filled.value, ...changes });
  const part = { form, set, sizes };
  const [job, setJob] = useState<{ number: number; order: Order }>();
  const submit = (event: Event) => {
    event.preventDefault();
    setJob({ number: (job?.number ?? 0) + 1, order: orderOf(part) });
  };

  return (
    <form onSubmit={submit}>
      <Choices
        label={msg("Puzzles")}
        value={form.source}
        options={SOURCES}
        onChange={(source) => set({ source })}
      />
      {form.source === "own" ? (
        <TextArea
          label={msg("Lines, grids or links")}
          isPuzzles
          required
          value={form.own}
          onChange={(own) => set({ own })}
        />
      ) : (
        <FreshPuzzles {...part} />
      )}
      <Input
        label={msg("Title, if you like")}
        type="text"
        maxLength={200}
        value={form.title}
        onChange={(title) => set({ title })}
      />
      <Layout {...part} />
      <button class="primary">{msg("Make the PDF")}</button>
      <div class="outcome">
        {job && <Outcome key={job.number} order={job.order} onCancel={() => setJob(undefined)} />}
      </div>
    </form>
  );
}
