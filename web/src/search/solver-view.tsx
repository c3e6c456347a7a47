import { useState } from "preact/hooks";
import { link, readCount } from "../route";
import { toLine } from "../rules";
import { Waiting } from "../ui/notice";
import { usePlayback } from "../ui/playback";
import { useTask } from "../ui/task";
import { Toggle } from "../ui/toggle";
import { Transport } from "../ui/transport";
import { useFocus } from "./focus";
import { narrate } from "./narration";
import { Predict, questionAt } from "./predict";
import { type Setup, writeSetup } from "./setup";
import { PuzzleFields, SettingsFields } from "./setup-fields";
import { LiveNodes, NodeBoard, SolverCode } from "./solver-panels";
import { NextDeadEnd, StepLink } from "./step-tools";
import { costAt, loadSearch, type Search } from "./trace";
import { stepAt } from "./tree";
import { TreeView } from "./tree-view";

export interface ViewProps {
  setup: Setup;
  onChange: (changes: Partial<Setup>) => void;
  /** Those of the link that was followed, until the user changes a setting. */
  parameters: URLSearchParams;
}

function Stage({
  search,
  setup,
  parameters,
  predicting,
}: Omit<ViewProps, "onChange"> & { search: Search; predicting: boolean }) {
  const playback = usePlayback(
    search.steps.length - 1,
    readCount(parameters, "step"),
    (step) => predicting && questionAt(search, step) !== undefined,
  );
  const { step } = playback;
  const moment = stepAt(search.steps, step);
  const { focus, chosen, choose } = useFocus(
    step,
    moment.node,
    search.nodes[readCount(parameters, "node") ?? -1],
  );
  const here = {
    ...writeSetup(setup),
    puzzle: toLine(search.givens),
    step,
    node: chosen?.id,
    predict: predicting ? 1 : undefined,
  };

  return (
    <>
      <Transport playback={playback}>
        <NextDeadEnd steps={search.steps} playback={playback} />
        <StepLink href={link("search", here)} />
      </Transport>
      <p class="narration" role="status" aria-busy={playback.playing}>
        {narrate(search, step)}
      </p>
      {predicting && (
        <Predict search={search} step={step} onAnswered={() => playback.seek(step + 1)} />
      )}
      <div class="stage">
        <NodeBoard search={search} step={step} node={focus} onChoose={choose} />
        <TreeView step={step} moment={moment} focus={focus} costOf={costAt} onChoose={choose} />
        <div class="stack">
          <SolverCode search={search} step={step} />
          <LiveNodes search={search} step={step} ranked={!predicting} onChoose={choose} />
        </div>
      </div>
    </>
  );
}

export function SolverView({ setup, onChange, parameters }: ViewProps) {
  const [predicting, setPredicting] = useState(parameters.has("predict"));
  const task = useTask((signal) => loadSearch(setup, signal), [setup]);
  return (
    <>
      <div class="settings row">
        <PuzzleFields value={setup} onChange={onChange} />
        <SettingsFields value={setup} onChange={onChange} />
        <Toggle label="Predict" on={predicting} onChange={setPredicting} />
      </div>
      {task.value ? (
        <Stage search={task.value} setup={setup} parameters={parameters} predicting={predicting} />
      ) : (
        <Waiting task={task} label="Searching…" />
      )}
    </>
  );
}
