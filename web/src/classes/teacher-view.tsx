// A class, as its teacher sees it: live.

import { useEffect, useState } from "preact/hooks";
import { msg, plural } from "../language";
import { go, link, readChoice, readCount, remember } from "../route";
import { Dialog } from "../ui/dialog";
import { Choices, Select } from "../ui/fields";
import { Icon } from "../ui/icon";
import { HoldUp, Waiting } from "../ui/notice";
import { AssignmentTools } from "./assignment-tools";
import { ClassMenu } from "./class-menu";
import { Invitation } from "./invitation";
import { useLive } from "./live";
import { read, type Classroom, type Membership, type Table } from "./requests";
import { LinkDialog } from "./seating";
import { CommonMistakes, Overview, Progress, SkillMap } from "./tables";

const VIEWS = { progress: msg("Progress"), skills: msg("Skills"), mistakes: msg("Mistakes") };
const ASK_EVERY_MS = 3000;
/** Stands for all the work, where an assignment is chosen. */
const ALL = 0;

/** A backlog is marked a piece to a request. */
const pauseAfter = ({ unmarked, students }: Table) =>
  unmarked > students.length ? 0 : ASK_EVERY_MS;

interface Props {
  id: string;
  table: Table;
  parameters: URLSearchParams;
  onChange: () => void;
}

function Results({ id, table, parameters, onChange }: Props) {
  const { assignments, students, unmarked } = table;
  const [view, setView] = useState(readChoice(parameters, "view", VIEWS) ?? "progress");
  const [wanted, setWanted] = useState(readCount(parameters, "work"));
  useEffect(() => remember(link("class", { id, view, work: wanted })), [view, wanted]);
  const column =
    wanted === ALL
      ? undefined
      : (assignments.find(({ assignment }) => assignment === wanted) ?? assignments.at(-1));
  // The space keeps a number from being sorted as one.
  const titles = assignments.map(({ assignment, title }) => [` ${assignment}`, title] as const);
  const hasWork = assignments.length > 0;
  return (
    <section aria-label={msg("Results")}>
      {hasWork && students.length > 0 && (
        <Choices label={msg("Show")} value={view} options={VIEWS} onChange={setView} />
      )}
      {hasWork && view !== "skills" && (
        <div class="row">
          <Select
            label={msg("Assignment")}
            value={` ${column?.assignment ?? ALL}`}
            options={Object.fromEntries([...titles.reverse(), [` ${ALL}`, msg("All the work")]])}
            onChange={(chosen) => setWanted(Number(chosen))}
          />
          {column && (
            <AssignmentTools key={column.assignment} id={id} work={column} onChange={onChange} />
          )}
        </div>
      )}
      {view === "skills" && hasWork ? (
        <SkillMap id={id} table={table} />
      ) : view === "mistakes" && hasWork ? (
        <CommonMistakes id={id} table={table} mistakes={(column ?? table).mistakes} />
      ) : column ? (
        <Progress id={id} table={table} column={column} />
      ) : (
        <Overview id={id} table={table} />
      )}
      {unmarked > students.length && (
        <p class="aside" role="status">
          {plural("Marking {count} more task…", "Marking {count} more tasks…", unmarked)}
        </p>
      )}
    </section>
  );
}

export function TeacherView({
  first,
  parameters,
}: {
  first: Classroom;
  parameters: URLSearchParams;
}) {
  const [room, setRoom] = useState<Membership>(first);
  const [panel, setPanel] = useState<"invite" | "menu" | "link">();
  const { class: id, name, code, open } = room;
  const live = useLive((signal) => read<"class-table">([id, "table"], signal), pauseAfter);
  const table = live.value;
  if (!table) return <Waiting task={live} />;
  const { length } = table.students;
  // It stays up while a class scans it, until there is work to follow.
  const isGathering = table.assignments.length === 0 || length === 0;
  const close = () => setPanel(undefined);
  return (
    <div class="text-page classes">
      <div class="class-head">
        <div class="reading">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="aside" role="status">
            {plural("{count} student", "{count} students", length)} ·{" "}
            {isGathering &&
              table.assignments.length > 0 &&
              `${plural("{count} assignment", "{count} assignments", table.assignments.length)} · `}
            {open ? msg("code {code}", { code }) : msg("closed to new students")}
          </p>
        </div>
        <div class="row">
          <button class="primary" onClick={() => go(link("class", { id, set: "" }))}>
            <Icon name="plus" /> {msg("Set work")}
          </button>
          {!isGathering && <button onClick={() => setPanel("invite")}>{msg("Invite")}</button>}
          <button aria-haspopup="dialog" onClick={() => setPanel("menu")}>
            <Icon name="more" /> {msg("More")}
          </button>
        </div>
      </div>
      <HoldUp task={live} isUnderWay />
      {isGathering && (
        <section aria-label={msg("Invite students")}>
          <Invitation room={room} onChange={setRoom} />
          <p class="aside">
            {msg("Only this browser knows that you are the teacher. Keep a way back in:")}
          </p>
          <button onClick={() => setPanel("link")}>{msg("Your private link")}</button>
        </section>
      )}
      <Results id={id} table={table} parameters={parameters} onChange={live.retry} />

      {panel === "invite" && (
        <Dialog title={msg("Invite students")} wide onClose={close}>
          <Invitation room={room} onChange={setRoom} />
        </Dialog>
      )}
      {panel === "link" && <LinkDialog onClose={close} />}
      {panel === "menu" && <ClassMenu room={room} onChange={setRoom} onClose={close} />}
    </div>
  );
}
