// One student's work, as their teacher sees it.

import { useState } from "preact/hooks";
import type { Item } from "../engine/answers";
import { msg, plural } from "../language";
import { go, link } from "../route";
import { ActionDialog } from "../ui/action";
import { Input } from "../ui/fields";
import { Waiting } from "../ui/notice";
import { clockTime, percent } from "../ui/words";
import { useLive } from "./live";
import { LONGEST_NAME } from "./lobby";
import { Replay } from "./replay";
import { post, read, remove, type Classroom, type Folder } from "./requests";

const ASK_EVERY_MS = 5000;

type Task = Item<Folder["tasks"]>;

function summary({ over, score, ms, wrong, hints, late, broke_lock: brokeLock }: Task): string {
  return [
    over ? percent(score) : msg("{share} so far", { share: percent(score) }),
    clockTime(ms),
    wrong > 0 && plural("{count} mistake", "{count} mistakes", wrong),
    hints > 0 && plural("{count} hint", "{count} hints", hints),
    late && msg("late"),
    brokeLock && msg("used locked help"),
  ]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  room: Classroom;
  student: number;
  /** The one to replay. */
  task?: number;
}

export function StudentWork({ room, student, task: replayed }: Props) {
  const id = room.class;
  const path = [id, "students", student];
  const live = useLive(
    (signal) => read<"student">(path, signal),
    () => ASK_EVERY_MS,
  );
  const [asking, setAsking] = useState<"rename" | "remove">();
  const [newName, setNewName] = useState<string>();
  const toClass = (
    <a href={link("class", { id })}>
      <bdi>{room.name}</bdi>
    </a>
  );
  if (!live.value) return <Waiting task={live}>{toClass}</Waiting>;

  const { name, tasks } = live.value;
  const shown = tasks.find(({ task }) => task === replayed);
  if (shown) {
    const work = room.assignments.find(({ assignment }) => assignment === shown.assignment);
    const heading = (
      <>
        <a href={link("class", { id, student })}>
          <bdi>{name}</bdi>
        </a>{" "}
        · <bdi>{work?.title}</bdi> · {msg("Task {number}", shown)}
      </>
    );
    return <Replay path={[...path, "tasks", shown.task]} heading={heading} />;
  }
  const close = () => setAsking(undefined);
  return (
    <div class="text-page narrow">
      <div class="reading">
        <p class="aside">{toClass}</p>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {tasks.length === 0 && <p>{msg("They have not started any work.")}</p>}
      </div>
      {room.assignments.toReversed().map(({ assignment, title }) => {
        const dealt = tasks.filter((task) => task.assignment === assignment);
        return (
          dealt.length > 0 && (
            <section key={assignment}>
              <h3>
                <bdi>{title}</bdi>
              </h3>
              <ul class="cards">
                {dealt.map((task) => (
                  <li key={task.task} data-state={task.over ? "finished" : undefined}>
                    <a href={link("class", { id, student, task: task.task })}>
                      {msg("Replay task {number}", task)}
                    </a>
                    <span>{summary(task)}</span>
                    <small>{task.mistakes.map(({ label }) => label).join(" · ")}</small>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      <div class="row">
        <button onClick={() => setAsking("rename")}>{msg("Rename")}</button>
        <button onClick={() => setAsking("remove")}>{msg("Remove from the class")}</button>
      </div>
      {asking === "rename" && (
        <ActionDialog
          title={msg("Rename this student")}
          action={msg("Save")}
          work={() => post<"student-rename">(path, { name: newName ?? name }).then(live.retry)}
          onClose={close}
        >
          <Input
            label={msg("Name")}
            required
            maxLength={LONGEST_NAME}
            value={newName ?? name}
            onChange={setNewName}
          />
        </ActionDialog>
      )}
      {asking === "remove" && (
        <ActionDialog
          title={msg("Remove {name}?", { name })}
          action={msg("Remove")}
          work={() => remove(path).then(() => go(link("class", { id }), "replace"))}
          onClose={close}
        >
          <p>
            {msg(
              "You lose their marks and replays for good. They can join again, unless you close the class to new students.",
            )}
          </p>
        </ActionDialog>
      )}
    </div>
  );
}
