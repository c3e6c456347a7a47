// Classes. The address says which of their screens this is.

import { useEffect } from "preact/hooks";
import { HAS_SERVER } from "../engine/connection";
import { msg, richMsg } from "../language";
import { go, link, readCount } from "../route";
import { nameSeat } from "../seats";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import "./classes.css";
import { Lobby } from "./lobby";
import { NextTask } from "./next-task";
import { read, type Classroom } from "./requests";
import { ArrivalByLink, SeatChoice } from "./seating";
import { SetWork } from "./set-work";
import { StudentView } from "./student-view";
import { StudentWork } from "./student-work";
import { TeacherView } from "./teacher-view";

function Offline() {
  return (
    <div class="text-page reading">
      <h2>{msg("Classes")}</h2>
      <p>
        {richMsg(
          "Classes need a Redgrid server, and this site has none. Ask your teacher for the address of theirs. You can still do {exercises} here.",
          { exercises: <a href={link("exercise")}>{msg("search exercises")}</a> },
        )}
      </p>
    </div>
  );
}

function Inside({ room, parameters }: { room: Classroom; parameters: URLSearchParams }) {
  useEffect(() => nameSeat(room.you ?? msg("Teacher")), [room.you]);
  const student = readCount(parameters, "student");
  if (room.role === "student") return <StudentView first={room} />;
  if (parameters.has("set")) return <SetWork room={room} />;
  if (student === undefined) return <TeacherView first={room} parameters={parameters} />;
  return <StudentWork room={room} student={student} task={readCount(parameters, "task")} />;
}

function Door({ id, parameters }: { id: string; parameters: URLSearchParams }) {
  const task = useTask((signal) => read<"class">([id], signal), []);
  if (task.value) return <Inside room={task.value} parameters={parameters} />;
  return (
    <Waiting task={task}>
      <button onClick={() => go(link("class", { all: "" }))}>{msg("Your classes")}</button>
    </Waiting>
  );
}

export function ClassPage({ parameters }: { parameters: URLSearchParams }) {
  const [id, key, next] = [
    parameters.get("id"),
    parameters.get("key"),
    readCount(parameters, "next"),
  ];
  if (!HAS_SERVER) return <Offline />;
  if (parameters.has("ask")) return <SeatChoice parameters={parameters} />;
  if (key) return <ArrivalByLink token={key} />;
  if (!id) return <Lobby parameters={parameters} />;
  return next === undefined ? (
    <Door id={id} parameters={parameters} />
  ) : (
    <NextTask id={id} assignment={next} />
  );
}
