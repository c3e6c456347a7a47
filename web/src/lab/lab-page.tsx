import { useEffect, useState } from "preact/hooks";
import type { Course } from "../engine/answers";
import { link, readChoice, readCount, remember } from "../route";
import "../ui/classroom.css";
import { Select } from "../ui/select";
import { ProbePanel } from "./probe-panel";
import { RedPanel } from "./red-panel";
import { SKILLS } from "./skills";
import { SolvePanel } from "./solve-panel";
import { TrainPanel } from "./train-panel";
import { useTraining } from "./training";
import "./lab.css";

type SkillName = keyof typeof SKILLS;

const TITLES = Object.fromEntries(
  Object.entries(SKILLS).map(([name, { title }]) => [name, title]),
) as Record<SkillName, string>;
const MODELS = {
  pooling: "Pooling: learns by degrees",
  tuple: "Tuple: learns at once",
  paper: "The paper’s: one hidden layer",
};
const TASKS = { localisation: "Localisation: where is it?", detection: "Detection: is it there?" };

export function LabPage({ parameters }: { parameters: URLSearchParams }) {
  const [course, setCourse] = useState<Course & { skill: SkillName }>({
    skill: readChoice(parameters, "skill", TITLES) ?? "naked-pair",
    model: readChoice(parameters, "model", MODELS) ?? "pooling",
    task: readChoice(parameters, "task", TASKS) ?? "localisation",
    seed: readCount(parameters, "seed") ?? 1,
  });
  const change = (changes: Partial<typeof course>) => setCourse({ ...course, ...changes });
  useEffect(() => remember(link("lab", { ...course })), [course]);

  const run = useTraining(course);
  const { training } = run;
  const skill = SKILLS[course.skill];
  const own =
    training && course.task === "localisation"
      ? {
          name: `With my ${skill.title}, epoch ${training.epoch}`,
          network: training.network,
        }
      : undefined;

  return (
    <div class="classroom lab">
      <div class="settings row">
        <Select
          label="Skill"
          value={course.skill}
          options={TITLES}
          onChange={(name) => change({ skill: name })}
        />
        <Select
          label="Model"
          value={course.model}
          options={MODELS}
          onChange={(model) => change({ model })}
        />
        <Select
          label="Task"
          value={course.task}
          options={TASKS}
          onChange={(task) => change({ task })}
        />
      </div>
      <TrainPanel course={course} run={run} onReset={() => change({ seed: course.seed + 1 })} />
      <ProbePanel key={course.skill} skill={skill} network={training?.network} />
      <SolvePanel own={own} />
      <RedPanel key={course.seed} seed={course.seed} />
    </div>
  );
}
