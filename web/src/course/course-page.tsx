// A way from the rules to the wings. Its parts are the lesson, drill and game pages.

import { useEffect } from "preact/hooks";
import { assess } from "../coach/assess";
import { practiceGame } from "../coach/practice-game";
import { call } from "../engine/operations";
import { Dealing } from "../game/dealing";
import { startGame } from "../game/opening";
import type { Game } from "../journal/game";
import { library, ready, sync } from "../journal/journal";
import { msg, plural } from "../language";
import { go, link } from "../route";
import { Icon } from "../ui/icon";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { bookmark, noteChapter, RULES } from "./bookmark";
import {
  chaptersOf,
  nextChapter,
  RIGHT_ANSWERS,
  SECTIONS,
  type Chapter,
  type Part,
} from "./chapters";
import "./course.css";

const GENTLE = { size: 6, level: "beginner" };

const PARTS: Record<Part, { name: string; action: string }> = {
  lesson: { name: msg("Lesson"), action: msg("Start the lesson") },
  drills: { name: msg("Drills"), action: msg("Start the drills") },
  puzzle: { name: msg("Puzzle"), action: msg("Play the puzzle") },
};

function linkTo(id: string, part: Part): string {
  if (part === "puzzle") return link("course", { play: id });
  if (part === "drills") return link("drill", { technique: id, then: "course" });
  return id === RULES ? link("rules") : link("techniques", { id, then: "course" });
}

async function readChapters(signal: AbortSignal): Promise<Chapter[]> {
  const { skills } = await assess(signal);
  const games = await library.summaries("with drills");
  const rounds = games.filter(({ isDrill }) => isDrill).map(({ id }) => id);
  const answers = [];
  for await (const { moves } of library.each(rounds)) answers.push(...moves);
  return chaptersOf({ games, answers, skills, bookmark: bookmark() });
}

/** The chapter's unfinished game, or else a new one. */
async function puzzleOf(id: string, signal: AbortSignal): Promise<Pick<Game, "id" | "puzzle">> {
  await ready;
  const begun = (await library.summaries()).find(
    ({ purpose, needs = RULES, outcome }) =>
      purpose === "course" && needs === id && outcome === "playing",
  );
  if (begun) return begun;
  if (id !== RULES) return practiceGame(id, signal, "course");
  const { puzzles } = await call("generate", GENTLE, signal);
  return startGame({ ...puzzles[0], level: GENTLE.level, purpose: "course" });
}

function Parts({ chapter: { id, name, parts } }: { chapter: Chapter }) {
  return (
    <div class="parts" role="group" aria-label={name}>
      {parts.map(({ part, isDone }) => (
        <a key={part} href={linkTo(id, part)} data-done={isDone} onClick={() => noteChapter(id)}>
          {isDone && <Icon name="check" />}
          {PARTS[part].name}
          {isDone && <span class="unseen"> ({msg("Done")})</span>}
        </a>
      ))}
    </div>
  );
}

function adviceOn({ id, rightAnswers }: Chapter, part: Part): string {
  if (id === RULES) {
    return part === "lesson"
      ? msg("Two minutes on a small board teach you all the rules.")
      : msg("Try the rules on a gentle puzzle.");
  }
  if (part === "lesson") return msg("See what it is, and how to look for it.");
  if (part === "puzzle") return msg("Now find it in a puzzle that is made for it.");
  return plural(
    "Learn to spot it. You need {count} more right answer.",
    "Learn to spot it. You need {count} more right answers.",
    RIGHT_ANSWERS - rightAnswers,
  );
}

function Next({ chapter, number }: { chapter: Chapter; number: number }) {
  const { id, name, parts } = chapter;
  const part = parts.find(({ isDone }) => !isDone)?.part ?? "puzzle";
  const take = () => {
    noteChapter(id);
    go(linkTo(id, part));
  };
  return (
    <div class="next">
      <h3>{msg("Chapter {number}: {name}", { number, name })}</h3>
      <p>{adviceOn(chapter, part)}</p>
      <button class="primary" onClick={take}>
        {PARTS[part].action}
      </button>
    </div>
  );
}

function End() {
  return (
    <div class="next">
      <h3>{msg("You have finished the course")}</h3>
      <p>
        {msg(
          "You have met the common techniques, up to the hard level. From here, the coach will choose what you work on.",
        )}
      </p>
      <button class="primary" onClick={() => go(link("coach"))}>
        {msg("Go to the coach")}
      </button>
    </div>
  );
}

function Contents() {
  useEffect(() => void sync.exchange(), []);
  const task = useTask(readChapters, [library.version.value]);
  const chapters = task.latest;
  if (!chapters || task.error) return <Waiting task={task} label={msg("Reading your games…")} />;

  const next = nextChapter(chapters, bookmark());
  const numberOf = (chapter: Chapter) => chapters.indexOf(chapter) + 1;
  const behind = chapters.filter(({ state }) => state !== "open").length;
  const tally = msg("{done} of {all} chapters behind you", { done: behind, all: chapters.length });
  const states = { open: "", done: msg("Done"), known: msg("You know this") };
  const item = (chapter: Chapter) => (
    <li key={chapter.id} data-state={chapter.state} aria-current={chapter === next && "step"}>
      <b>
        <span>{numberOf(chapter)}</span> {chapter.name}
      </b>
      <small>{states[chapter.state]}</small>
      <Parts chapter={chapter} />
    </li>
  );
  return (
    <div class="text-page course">
      <div class="course-head">
        <div class="reading">
          <h2>{msg("Course")}</h2>
          <p>
            {msg(
              "From the rules to the wings, one technique at a time. The course passes over what the coach has seen you do.",
            )}
          </p>
          <progress value={behind} max={chapters.length} aria-label={tally} />
          <p class="aside">{tally}</p>
        </div>
        {next ? <Next chapter={next} number={numberOf(next)} /> : <End />}
      </div>
      {SECTIONS.map(({ title, ids }) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <ul class="chapters">{chapters.filter(({ id }) => ids.includes(id)).map(item)}</ul>
        </section>
      ))}
    </div>
  );
}

export function CoursePage({ parameters }: { parameters: URLSearchParams }) {
  const id = SECTIONS.flatMap(({ ids }) => ids).find((each) => each === parameters.get("play"));
  return id ? <Dealing deal={(signal) => puzzleOf(id, signal)} replaces /> : <Contents />;
}
