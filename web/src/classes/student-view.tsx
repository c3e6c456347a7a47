// A class, as one of its students sees it.

import { useState } from "preact/hooks";
import { sync } from "../journal/journal";
import { Safekeeping } from "../journal/safekeeping";
import { msg, richMsg } from "../language";
import { go, link } from "../route";
import { ActionDialog } from "../ui/action";
import { Waiting } from "../ui/notice";
import { percent } from "../ui/words";
import { useLive } from "./live";
import { post, read, type Assignment, type Classroom } from "./requests";
import { LinkDialog } from "./seating";
import { outline, WHAT_A_TEACHER_SEES } from "./words";

const ASK_EVERY_MS = 8000;

const isFinished = ({ standing }: Assignment) => standing?.state === "finished";
const dueAt = ({ due }: Assignment) => (due ? Date.parse(due) : Number.MAX_SAFE_INTEGER);

function progressOf(work: Assignment): string {
  const { done = 0, score = 0, late, broke_lock: brokeLock } = work.standing ?? {};
  const { count } = work;
  return [
    isFinished(work)
      ? msg("Finished, with a score of {share}.", { share: percent(score / count) })
      : done > 0 && msg("{done} of {count} done.", { done, count }),
    isFinished(work)
      ? late && msg("It was late.")
      : dueAt(work) < Date.now() && msg("It is overdue, but you can still do it."),
    brokeLock && msg("A task scored 0, because locked help was used."),
  ]
    .filter(Boolean)
    .join(" ");
}

function Work({ id, work, isNext }: { id: string; work: Assignment; isNext: boolean }) {
  const label = work.standing?.state === "not-started" ? msg("Start") : msg("Continue");
  return (
    <li data-state={isFinished(work) ? "finished" : undefined}>
      <b>
        <bdi>{work.title}</bdi>
      </b>
      <small>{outline(work)}</small>
      <span>{progressOf(work)}</span>
      {!isFinished(work) && (
        <button
          class={isNext ? "primary" : ""}
          aria-label={`${label}: ${work.title}`}
          onClick={() => go(link("class", { id, next: work.assignment }))}
        >
          {label}
        </button>
      )}
    </li>
  );
}

export function StudentView({ first }: { first: Classroom }) {
  const id = first.class;
  const [asking, setAsking] = useState<"link" | "leave">();
  const live = useLive(
    (signal) => sync.push().then(() => read<"class">([id], signal)),
    () => ASK_EVERY_MS,
  );
  const toLobby = () => go(link("class", { all: "" }), "replace");
  if (live.error !== undefined) {
    return (
      <Waiting task={live}>
        <button onClick={toLobby}>{msg("Your classes")}</button>
      </Waiting>
    );
  }
  const { name, you, code, assignments } = live.value ?? first;
  const open = assignments.filter((work) => !isFinished(work)).sort((a, b) => dueAt(a) - dueAt(b));
  const close = () => setAsking(undefined);
  return (
    <div class="text-page narrow">
      <div class="reading">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p class="aside">
          {richMsg("You are {name}.", { name: <bdi>{you}</bdi> })}{" "}
          <a href={link("class", { code, class: id, ask: "who" })}>{msg("Someone else’s turn")}</a>
        </p>
        <Safekeeping />
        {open.length === 0 && (
          <p role="status">
            {assignments.length > 0
              ? msg("You have finished all your work.")
              : msg("You are in. Work will appear here as soon as your teacher sets it.")}
          </p>
        )}
      </div>
      {assignments.length > 0 && (
        <ul class="cards" aria-label={msg("Your work")}>
          {[...open, ...assignments.filter(isFinished).reverse()].map((work) => (
            <Work key={work.assignment} id={id} work={work} isNext={work === open[0]} />
          ))}
        </ul>
      )}
      <section>
        <p class="aside">{WHAT_A_TEACHER_SEES}</p>
        <div class="row">
          <button onClick={() => setAsking("link")}>{msg("Private link")}</button>
          <button onClick={() => go(link("class", { all: "" }))}>{msg("Other classes")}</button>
          <button onClick={() => setAsking("leave")}>{msg("Leave")}</button>
        </div>
      </section>
      {asking === "link" && <LinkDialog onClose={close} />}
      {asking === "leave" && (
        <ActionDialog
          title={msg("Leave this class?")}
          action={msg("Leave it")}
          work={() => post<"class-leave">([id, "leave"]).then(toLobby)}
          onClose={close}
        >
          <p>
            {msg(
              "Your teacher loses your name, your marks and your moves, for good. Your games stay in your own History.",
            )}
          </p>
        </ActionDialog>
      )}
    </div>
  );
}
