// A lesson for each technique, with an example made on the spot.

import { useEffect, useState } from "preact/hooks";
import { noteRead } from "../course/bookmark";
import type { Technique } from "../engine/answers";
import { call } from "../engine/operations";
import { useLadder } from "../engine/techniques";
import { msg, richMsg } from "../language";
import { preferences } from "../preferences";
import { go, link } from "../route";
import { givensOf } from "../rules";
import { after, startOf } from "../steps/progress";
import { Legend } from "../steps/legend";
import { StepBoard } from "../steps/step-board";
import { Waiting } from "../ui/notice";
import "../ui/study.css";
import { useTask } from "../ui/task";
import { levelName } from "../ui/words";
import { loadShape } from "../variants/shape";
import "./learn.css";
import { Practice } from "./practice";

/** The techniques that only variants have stand apart, after the levels of the classic ones. */
const VARIANT_GROUPS: Partial<Record<Technique["family"], string>> = {
  killer: msg("Killer"),
  clues: msg("Other variants"),
};
const groupOf = ({ family, level }: Technique) => VARIANT_GROUPS[family] ?? levelName(level);

function inGroups(ladder: Technique[]): Technique[] {
  const rank = ({ family }: Technique) => Object.keys(VARIANT_GROUPS).indexOf(family);
  return [...ladder].sort((a, b) => rank(a) - rank(b));
}

interface LessonProps {
  technique: Technique;
  next?: Technique;
  /** It is a chapter's lesson, and leads on to the chapter's drills. */
  inCourse: boolean;
  /** The reader has come from a jigsaw, and the lesson is about the usual board. */
  fromJigsaw: boolean;
}

function Lesson({ technique, next, inCourse, fromJigsaw }: LessonProps) {
  const { id, name, level, lesson, spotting } = technique;
  useEffect(() => noteRead(id), [id]);
  const task = useTask(
    async (signal) => {
      const made = await call(
        "example",
        { technique: id, symbols: preferences.value.symbols },
        signal,
      );
      return { ...made, shape: await loadShape(made.puzzle, signal) };
    },
    [id],
  );
  const [practising, setPractising] = useState(false);
  const example = task.value;
  const givens = givensOf(example?.puzzle ?? "");
  return (
    <div class="study">
      <div class="reading opening">
        <p class="aside">
          {inCourse ? (
            <a href={link("course")}>{msg("Course")}</a>
          ) : (
            <a href={link("techniques")}>{msg("All techniques")}</a>
          )}{" "}
          · {levelName(level)}
        </p>
        <h2>{name}</h2>
        <p>{lesson}</p>
        {fromJigsaw && <p class="aside">{msg("In a jigsaw, each region counts as a box.")}</p>}
      </div>
      {example ? (
        <StepBoard
          label={msg("Example")}
          givens={givens}
          position={after(startOf(example.puzzle, example.shape), example.position)}
          step={example.step}
          showsCandidates={id !== "hidden-single" || !!example.position.eliminated?.length}
        />
      ) : (
        <div class="board vacant">
          <Waiting task={task} label={msg("Looking for an example…")} />
        </div>
      )}
      <div class="notes">
        <div class="reading">
          <h3>{msg("In this example")}</h3>
          <p role="status">{example?.step.text}</p>
          {example && <Legend step={example.step} />}
        </div>
        {example?.shape.variant?.ruleBook}
        <div class="row">
          <button onClick={task.retry}>{msg("Another example")}</button>
        </div>
        <div class="reading">
          <h3>{msg("How to look for it")}</h3>
          <p>{spotting}</p>
        </div>
        <div class="row">
          {inCourse ? (
            <button
              class="primary"
              onClick={() => go(link("drill", { technique: id, then: "course" }))}
            >
              {msg("On to the drills")}
            </button>
          ) : (
            <button class="primary" disabled={practising} onClick={() => setPractising(true)}>
              {msg("Practise this")}
            </button>
          )}
          {technique.family === "killer" && (
            <button onClick={() => go(link("drill", { technique: id }))}>{msg("Drills")}</button>
          )}
        </div>
        {practising && <Practice id={id} />}
        {next && !inCourse && (
          <p>
            <a href={link("techniques", { id: next.id })}>
              {msg("Next: {technique}", { technique: next.name })}
            </a>
          </p>
        )}
      </div>
    </div>
  );
}

function Contents({ ladder }: { ladder: Technique[] }) {
  const groups = [...new Set(ladder.map(groupOf))];
  return (
    <div class="text-page">
      <div class="reading">
        <h2>{msg("Techniques")}</h2>
        <p>
          {msg(
            "Every way of reasoning that a hint can show you, from the easiest. Each has a short lesson, fresh examples, and puzzles to practise on.",
          )}
        </p>
        <p>
          {richMsg("If you are new, begin with {rules}, or follow {course}.", {
            rules: <a href={link("rules")}>{msg("the rules")}</a>,
            course: <a href={link("course")}>{msg("the course")}</a>,
          })}
        </p>
      </div>
      {groups.map((group) => (
        <section key={group} class="rungs">
          <h3>{group}</h3>
          <ul>
            {ladder
              .filter((technique) => groupOf(technique) === group)
              .map(({ id, name }) => (
                <li key={id}>
                  <a href={link("techniques", { id })}>{name}</a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function TechniquesPage({ parameters }: { parameters: URLSearchParams }) {
  const task = useLadder(true);
  const ladder = task.value && inGroups(task.value);
  if (!ladder) return <Waiting task={task} />;
  const rung = ladder.findIndex(({ id }) => id === parameters.get("id"));
  const technique = ladder[rung];
  return technique ? (
    <Lesson
      technique={technique}
      next={ladder[rung + 1]}
      inCourse={parameters.get("then") === "course"}
      fromJigsaw={parameters.has("jigsaw")}
    />
  ) : (
    <Contents ladder={ladder} />
  );
}
