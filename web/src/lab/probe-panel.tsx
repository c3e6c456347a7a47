import { useRef, useState } from "preact/hooks";
import type { Outputs } from "../engine/answers";
import { call } from "../engine/operations";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { listed } from "../ui/words";
import { nearMiss, shuffled, type Skill, toCandidates, withPattern } from "./skills";
import { Output, SliceTable } from "./slice-table";

function judgement(skill: Skill, { outputs, firing, detected, exact, present }: Outputs): string {
  const named = (flags: boolean[]) => {
    const rows = flags.flatMap((flag, row) => (flag ? [String(row + 1)] : []));
    return rows.length === 0
      ? "nothing"
      : `${skill.rows}${rows.length > 1 ? "s" : ""} ${listed(rows)}`;
  };
  const [said, truth] =
    outputs.length === 1
      ? [detected ? "yes" : "no", present ? "yes" : "no"]
      : [named(firing), named(exact)];
  return `The network says ${said}. ${said === truth ? "That is right." : `That is wrong: the answer is ${truth}.`}`;
}

export function ProbePanel({ skill, network }: { skill: Skill; network?: object }) {
  const [slice, setSlice] = useState(withPattern(skill));
  const task = useTask(
    async (signal) =>
      network &&
      call("skills-outputs", { network, candidates: toCandidates(slice, skill) }, signal),
    [network, slice],
  );
  // The last answer stays while the next is on its way, so that the table does not flicker.
  const shown = useRef<Outputs>();
  const answer = (shown.current = network && (task.value ?? shown.current));

  return (
    <section class="panel stack" aria-label="Probe">
      <h2>2. Ask it about {skill.rows === "row" ? "one digit on the board" : "a house"}</h2>
      <div class="settings row">
        <button onClick={() => setSlice(withPattern(skill))}>Pattern</button>
        <button onClick={() => setSlice(nearMiss(skill))}>Near miss</button>
        <button onClick={() => setSlice(shuffled(slice))}>Shuffle</button>
        <button onClick={() => setSlice(slice.map(() => []))}>Clear</button>
      </div>
      <SliceTable skill={skill} slice={slice} answer={answer} onChange={setSlice} />
      {task.error !== undefined && <Waiting task={task} />}
      <p role="status">
        {answer?.outputs.length === 1 && (
          <Output value={answer.outputs[0] ?? 0} firing={answer.detected} />
        )}{" "}
        {answer && judgement(skill, answer)}
      </p>
      <p class="aside">
        Press a square to switch a candidate. An output above 0.5 is a yes.
        {skill.size > 1 && " A pattern counts only if it eliminates something."}
      </p>
    </section>
  );
}
