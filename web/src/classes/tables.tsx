// What the teacher sees of a class's work.

import type { ComponentChildren } from "preact";
import { standingOf } from "../coach/standing";
import type { Technique } from "../engine/answers";
import { call } from "../engine/operations";
import { msg, plural } from "../language";
import { link } from "../route";
import { useTask } from "../ui/task";
import { clockTime, percent } from "../ui/words";
import type { Column, Mistakes, Standing, Table } from "./requests";
import { outline, POLICIES, STATES } from "./words";

interface Props {
  id: string;
  table: Table;
}

interface SheetProps extends Props {
  label: string;
  heads: ComponentChildren[];
  /** Of the student with this place in the table. */
  cells: (index: number) => ComponentChildren;
}

/** A row for each student. Their names stay in sight while the rest scrolls. */
function Sheet({ id, table, label, heads, cells }: SheetProps) {
  if (table.students.length === 0) return null;
  return (
    <div class="sheet" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[msg("Student"), ...heads].map((head, index) => (
              <th key={index} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.students.map(({ student, name }, index) => (
            <tr key={student}>
              <th scope="row">
                <a href={link("class", { id, student })}>
                  <bdi>{name}</bdi>
                </a>
              </th>
              {cells(index)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const remarksOn = ({ late, broke_lock: brokeLock }: Standing) =>
  [late && msg("late"), brokeLock && msg("used locked help")].filter(Boolean).join(", ");

export function Progress({ id, table, column }: Props & { column: Column }) {
  const { standings, count, brief } = column;
  const heads = [msg("State"), msg("Score"), msg("Wrong"), msg("Hints"), msg("Time")];
  const cells = (index: number) => {
    const standing = standings[index];
    if (!standing) return null;
    const { state, done, score, wrong, hints, ms, policy } = standing;
    const isUnderWay = state === "started" || state === "stuck";
    const figures = [percent(score / count), wrong, hints, clockTime(ms)];
    return (
      <>
        <td data-state={state}>
          {STATES[state]}
          {isUnderWay && count > 1 && (
            <small>{msg("{done} of {count} done", { done, count })}</small>
          )}
          <small class="failure">{remarksOn(standing)}</small>
        </td>
        {figures.map((figure, each) => (
          <td key={each}>{state !== "not-started" && figure}</td>
        ))}
        {policy && <td>{POLICIES[policy as keyof typeof POLICIES]}</td>}
      </>
    );
  };
  return (
    <>
      <p class="aside">{outline(column)}</p>
      {standings.length > 0 && (
        <dl class="states">
          {Object.entries(STATES).map(([state, name]) => {
            const { length } = standings.filter((standing) => standing.state === state);
            return (
              <div key={state} data-state={length > 0 ? state : undefined}>
                <dt>{name}</dt>
                <dd>{length}</dd>
              </div>
            );
          })}
        </dl>
      )}
      <Sheet
        {...{ id, table, cells }}
        label={msg("Progress")}
        heads={brief?.policies ? [...heads, msg("Group")] : heads}
      />
    </>
  );
}

export function Overview({ id, table }: Props) {
  const cells = (index: number) =>
    table.assignments.map(({ assignment, standings, count }) => {
      const { state = "not-started", score = 0 } = standings[index] ?? {};
      return (
        <td key={assignment} data-state={state}>
          {state === "finished" ? percent(score / count) : STATES[state]}
        </td>
      );
    });
  const heads = table.assignments.map(({ assignment, title }) => (
    <bdi key={assignment}>{title}</bdi>
  ));
  return <Sheet {...{ id, table, cells, heads }} label={msg("All the work")} />;
}

export function SkillMap({ id, table }: Props) {
  const { value } = useTask((signal) => call("techniques", {}, signal), []);
  const met = table.students.flatMap(({ skills }) => skills);
  const blindTo = ({ id }: Technique) =>
    met.filter(({ technique, standing }) => technique === id && standing === "blind-spot").length;
  const techniques = (value?.techniques ?? [])
    .filter(({ id }) => met.some(({ technique }) => technique === id))
    .sort((a, b) => blindTo(b) - blindTo(a));
  const cells = (index: number) =>
    techniques.map((technique) => {
      const skill = table.students[index]?.skills.find((it) => it.technique === technique.id);
      return (
        <td
          key={technique.id}
          data-standing={skill?.standing}
          style={{ "--mastery": skill?.mastery }}
        >
          {skill && percent(skill.mastery)}
          {skill && <small>{standingOf(skill)}</small>}
        </td>
      );
    });
  if (met.length === 0)
    return (
      <p>
        {msg(
          "The map fills in as students finish puzzles and rounds of drills. Variants are not on it.",
        )}
      </p>
    );
  return (
    <>
      <p class="aside">
        {msg(
          "The chance that each student sees a technique unaided, from their finished work for this class. The commonest blind spots come first.",
        )}{" "}
        {msg("For variants, see Mistakes.")}
      </p>
      <Sheet
        {...{ id, table, cells }}
        label={msg("Skills")}
        heads={techniques.map(({ name }) => name)}
      />
    </>
  );
}

export function CommonMistakes({ id, table, mistakes }: Props & { mistakes: Mistakes }) {
  if (mistakes.length === 0) return <p>{msg("Nobody has made a mistake yet.")}</p>;
  const named = (who: number[]) =>
    table.students
      .filter(({ student }) => who.includes(student))
      .map(({ student, name }) => (
        <a key={student} href={link("class", { id, student })}>
          <bdi>{name}</bdi>
        </a>
      ));
  return (
    <ol class="commonest" aria-label={msg("The commonest mistakes")}>
      {mistakes.map(({ kind, label, students, times, who }) => (
        <li key={kind} style={{ "--share": students / table.students.length }}>
          {label}
          <details>
            <summary>
              {plural("{count} student", "{count} students", students)} ·{" "}
              {plural("{count} time", "{count} times", times)}
            </summary>
            {named(who)}
            {students > who.length && "…"}
          </details>
        </li>
      ))}
    </ol>
  );
}
