// The form that sets an assignment. What is filled in outlasts a refusal, a reload and Back.

import type { ComponentChildren } from "preact";
import type { BoardSize, Technique } from "../engine/answers";
import { call } from "../engine/operations";
import { offeredSizes } from "../engine/puzzles";
import { TASKS } from "../exercise/marking";
import { recipeOf, USUAL_WISH, WishFields } from "../exercise/wish";
import { msg } from "../language";
import { go, link } from "../route";
import { useAction } from "../ui/action";
import { Choices, HowMany, Input, Select, TextArea, Toggle } from "../ui/fields";
import { kept } from "../ui/kept";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { levelName, sizeName } from "../ui/words";
import { KINDS as RULES, type Kind } from "../variants/kinds";
import { nearestOffer, sizesFor } from "../variants/offer";
import { DueField, dueOf, localTime } from "./due";
import { LONGEST_NAME } from "./lobby";
import { post, type Brief, type Classroom } from "./requests";
import { POLICIES } from "./words";

const KINDS = {
  puzzles: msg("Puzzles"),
  drills: msg("Drills"),
  search: msg("Search"),
  coach: msg("Coach’s choice"),
};
const ABOUT: Record<Brief["kind"], string> = {
  puzzles: msg("Students solve Sudoku puzzles."),
  drills: msg("Each round asks seven quick questions about one technique."),
  search: msg("Students carry out branch and bound by hand, and each step is checked."),
  coach: msg(
    "The coach picks each puzzle or round of drills from that student’s work for this class.",
  ),
};
const SOURCES = { level: msg("By level"), technique: msg("By technique"), own: msg("My own") };
const MOST_TASKS = 50;

type Policy = keyof typeof POLICIES;

function freshForm() {
  const inAWeek = new Date();
  inAWeek.setDate(inAWeek.getDate() + 7);
  inAWeek.setHours(23, 59);
  return {
    kind: "puzzles" as Brief["kind"],
    title: "",
    due: localTime(inAWeek),
    count: "1",
    same: false,
    source: "level" as keyof typeof SOURCES,
    size: 9,
    level: "easy",
    technique: "pointing",
    own: "",
    wish: USUAL_WISH,
    ownSearch: "",
    cells: "",
    hardest: "x-wing",
    isStudy: false,
    policies: ["red", "mastery-ladder"] as Policy[],
    locksHints: false,
    locksAssists: false,
  };
}
/** A form that was kept before there were variants has no `rules`. */
type Form = ReturnType<typeof freshForm> & { rules?: Kind };

interface Offer {
  sizes: BoardSize[];
  classic: Technique[];
  killers: Technique[];
}

/** Those of which there are drills and puzzles. */
const techniquesOf = ({ classic, killers }: Offer): Technique[] => [...classic, ...killers];

interface Props {
  form: Form;
  offer: Offer;
  set: (changes: Partial<Form>) => void;
}

/** The puzzles that the form asks for by level, or else the nearest that can be made. */
function orderOf(form: Form, offer: Offer) {
  const { rules = "classic" } = form;
  const sizes = sizesFor(rules, offer.sizes);
  return { sizes, rules: rules === "classic" ? undefined : rules, ...nearestOffer(sizes, form) };
}

const hasOwnSearch = ({ kind, ownSearch }: Form) => kind === "search" && ownSearch.trim() !== "";
/** Then there are as many tasks as the teacher has given. */
const isOwn = (form: Form) =>
  hasOwnSearch(form) || (form.kind === "puzzles" && form.source === "own");

function usualTitle(form: Form, offer: Offer): string {
  const technique = techniquesOf(offer).find(({ id }) => id === form.technique)?.name ?? "";
  if (form.kind === "drills") return msg("Drills: {technique}", { technique });
  if (form.kind === "search") return TASKS[form.wish.task];
  if (form.kind === "coach" || form.source === "own") return KINDS[form.kind];
  const { rules, size, level } = orderOf(form, offer);
  const about = [levelName(level), rules ? RULES[rules] : [], sizeName(size)].flat().join(" ");
  return msg("Puzzles: {about}", { about: form.source === "level" ? about : technique });
}

function briefOf(form: Form, offer: Offer): Brief {
  const { kind, same, technique } = form;
  const locked = [form.locksHints && "hints", form.locksAssists && "assists"].filter(Boolean);
  const { rules, size, level } = orderOf(form, offer);
  const puzzles = {
    level: { size, level, rules },
    technique: { technique },
    own: { puzzles: form.own },
  }[form.source];
  const cells = form.wish.task === "maximise" ? form.cells.toLowerCase().match(/[^\s,]+/g) : null;
  const own = hasOwnSearch(form) && { puzzle: form.ownSearch, cells: cells ?? undefined };
  const particulars = {
    puzzles: { same, locked, ...puzzles },
    drills: { same, technique },
    search: { same: same || hasOwnSearch(form), search: { ...recipeOf(form.wish), ...own } },
    coach: { locked, technique: form.hardest, policies: form.isStudy ? form.policies : undefined },
  }[kind];
  return {
    kind,
    title: form.title.trim() || usualTitle(form, offer),
    due: dueOf(form.due),
    count: isOwn(form) ? undefined : Number(form.count),
    ...particulars,
  } as Brief;
}

function TechniqueField({
  label,
  value,
  among,
  onChange,
}: {
  label: string;
  value: string;
  among: Technique[];
  onChange: (id: string) => void;
}) {
  const nameOf = ({ family, name }: Technique) =>
    family === "killer" ? `${RULES.killer}: ${name}` : name;
  const options = Object.fromEntries(among.map((technique) => [technique.id, nameOf(technique)]));
  return <Select {...{ label, value, options, onChange }} />;
}

function Drills({ form, offer, set }: Props) {
  return (
    <TechniqueField
      label={msg("Technique")}
      value={form.technique}
      among={techniquesOf(offer)}
      onChange={(technique) => set({ technique })}
    />
  );
}

function Puzzles({ form, offer, set }: Props) {
  const order = orderOf(form, offer);
  return (
    <>
      <Choices
        label={msg("Which puzzles")}
        value={form.source}
        options={SOURCES}
        onChange={(source) => set({ source, same: source === "own" })}
      />
      {form.source === "level" && (
        <div class="row">
          <Select
            label={msg("Kind")}
            value={order.rules ?? "classic"}
            options={RULES}
            onChange={(rules) => set({ rules })}
          />
          <Select
            label={msg("Size")}
            value={String(order.size)}
            options={Object.fromEntries(order.sizes.map(({ size }) => [size, sizeName(size)]))}
            onChange={(size) => set({ size: Number(size) })}
          />
          <Select
            label={msg("Level")}
            value={order.level}
            options={Object.fromEntries(order.levels.map((it) => [it, levelName(it)]))}
            onChange={(level) => set({ level })}
          />
        </div>
      )}
      {form.source === "technique" && <Drills {...{ form, offer, set }} />}
      {form.source === "own" && (
        <TextArea
          isPuzzles
          label={msg("Your puzzles, as lines, grids or links")}
          required
          value={form.own}
          onChange={(own) => set({ own })}
        />
      )}
    </>
  );
}

function Search({ form, set }: Props) {
  return (
    <>
      <WishFields
        wish={form.wish}
        isMade={!hasOwnSearch(form)}
        onChange={(changes) => set({ wish: { ...form.wish, ...changes } })}
      />
      <details open={form.ownSearch !== "" || undefined}>
        <summary>{msg("Your own puzzle")}</summary>
        <div class="class-form">
          <TextArea
            isPuzzles
            label={msg("A line, a grid or a link")}
            value={form.ownSearch}
            onChange={(ownSearch) => set({ ownSearch })}
          />
          {form.wish.task === "maximise" && (
            <Input
              label={msg("The cells to add up, such as r1c1, r2c3")}
              required={hasOwnSearch(form)}
              value={form.cells}
              onChange={(cells) => set({ cells })}
            />
          )}
        </div>
      </details>
    </>
  );
}

function Coach({ form, offer, set }: Props) {
  const { isStudy, policies } = form;
  const choose = (policy: Policy, on: boolean) =>
    set({ policies: on ? [...policies, policy] : policies.filter((other) => other !== policy) });
  return (
    <>
      <TechniqueField
        label={msg("The hardest technique to set")}
        value={form.hardest}
        among={offer.classic}
        onChange={(hardest) => set({ hardest })}
      />
      <Toggle
        label={msg("A study: split the class at random")}
        on={isStudy}
        onChange={(on) => set({ isStudy: on })}
      />
      {isStudy && (
        <fieldset class="switches">
          <legend>{msg("Two or more groups. Students are not told which they are in.")}</legend>
          {(Object.keys(POLICIES) as Policy[]).map((policy) => (
            <Toggle
              key={policy}
              label={POLICIES[policy]}
              on={policies.includes(policy)}
              onChange={(on) => choose(policy, on)}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

const PARTICULARS: Record<Brief["kind"], (props: Props) => ComponentChildren> = {
  puzzles: Puzzles,
  drills: Drills,
  search: Search,
  coach: Coach,
};

function Conditions({ form, set }: Props) {
  const { kind, same } = form;
  const hasPuzzles = kind === "puzzles" || kind === "coach";
  return (
    <div>
      {kind !== "coach" && !hasOwnSearch(form) && (
        <>
          <Toggle
            label={msg("Everyone gets the same")}
            on={same}
            onChange={(on) => set({ same: on })}
          />
          {!same && (
            <p class="aside">
              {isOwn(form)
                ? `${msg("Each student gets your puzzles in a different disguise.")} ${msg("A variant stays as it is.")}`
                : msg("Each student gets their own, of the same difficulty.")}
            </p>
          )}
        </>
      )}
      {hasPuzzles && (
        <>
          <Toggle
            label={msg("Lock hints and solutions")}
            on={form.locksHints}
            onChange={(on) => set({ locksHints: on })}
          />
          <Toggle
            label={msg("Lock assists, such as automatic candidates")}
            on={form.locksAssists}
            onChange={(on) => set({ locksAssists: on })}
          />
        </>
      )}
    </div>
  );
}

function WorkForm({ room, offer }: { room: Classroom; offer: Offer }) {
  const filled = kept<Form>("class.work", freshForm());
  const form = filled.value;
  const set = (changes: Partial<Form>) => (filled.value = { ...filled.value, ...changes });
  const { isBusy, run, alert } = useAction();
  const toClass = link("class", { id: room.class });
  const send = async () => {
    if (form.kind === "coach" && form.isStudy && form.policies.length < 2)
      throw new Error(msg("a study needs at least two groups"));
    await post<"assignment-set">([room.class, "assignments"], briefOf(form, offer));
    set({ title: "" });
    go(toClass, "replace");
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(send);
  };
  const Particulars = PARTICULARS[form.kind];
  return (
    <form class="class-form" onSubmit={submit}>
      <Choices
        label={msg("Kind of work")}
        value={form.kind}
        options={KINDS}
        onChange={(kind) => set({ kind })}
      />
      <p class="aside">{ABOUT[form.kind]}</p>
      <Particulars {...{ form, offer, set }} />
      {!isOwn(form) && (
        <HowMany most={MOST_TASKS} value={form.count} onChange={(count) => set({ count })} />
      )}
      <Conditions {...{ form, offer, set }} />
      <Input
        label={msg("Title")}
        maxLength={LONGEST_NAME}
        placeholder={usualTitle(form, offer)}
        value={form.title}
        onChange={(title) => set({ title })}
      />
      <DueField value={form.due} onChange={(due) => set({ due })} />
      {alert}
      <button class="primary" disabled={isBusy}>
        {msg("Set it")}
      </button>
    </form>
  );
}

async function offerOf(signal: AbortSignal): Promise<Offer> {
  const [sizes, classic, all] = await Promise.all([
    offeredSizes(signal),
    call("techniques", {}, signal),
    call("techniques", { variants: true }, signal),
  ]);
  return {
    sizes,
    // The last is search, and no pattern that anyone could learn to see.
    classic: classic.techniques.slice(0, -1),
    killers: all.techniques.filter(({ family }) => family === "killer"),
  };
}

export function SetWork({ room }: { room: Classroom }) {
  const task = useTask(offerOf, []);
  return (
    <div class="text-page narrow">
      <div class="reading">
        <p class="aside">
          <a href={link("class", { id: room.class })}>
            <bdi>{room.name}</bdi>
          </a>
        </p>
        <h2>{msg("Set work")}</h2>
      </div>
      {task.value ? <WorkForm room={room} offer={task.value} /> : <Waiting task={task} />}
    </div>
  );
}
