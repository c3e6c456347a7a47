import { useState } from "preact/hooks";
import { msg } from "../language";
import { readCount } from "../route";
import { Toggle } from "../ui/fields";
import { Waiting } from "../ui/notice";
import { usePlayback } from "../ui/playback";
import { useTask } from "../ui/task";
import { Transport } from "../ui/transport";
import { loadSearch } from "./load";
import { narrate, worthInWords } from "./narration";
import { NodeFinder } from "./node-board";
import type { ViewProps } from "./place";
import { forgetScore, Predict, questionAt } from "./predict";
import { PuzzleFields, readSetup, SettingsFields, writeSetup, type Setup } from "./setup";
import { LiveNodes, SolverCode } from "./solver-panels";
import { NextDeadEnd, StepLink, useFocus } from "./step-tools";
import { setupOf, type Search } from "./trace";
import { stepAt } from "./tree";
import { TreeView } from "./tree-view";

function Stage({
  search,
  parameters,
  predicting,
}: {
  search: Search;
  parameters: URLSearchParams;
  predicting: boolean;
}) {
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
    ...writeSetup(setupOf(search)),
    step,
    node: chosen?.id,
    predict: predicting ? 1 : undefined,
  };

  return (
    <>
      <Transport playback={playback}>
        <NextDeadEnd steps={search.steps} playback={playback} />
        <StepLink place={here} />
      </Transport>
      <p class="narration" role="status" aria-busy={playback.playing}>
        {narrate(search, step)}
      </p>
      {predicting && (
        <Predict search={search} step={step} onAnswered={() => playback.seek(step + 1)} />
      )}
      <div class="stage">
        <NodeFinder
          search={search}
          step={step}
          node={focus}
          onChoose={choose}
          onSeek={playback.seek}
        />
        <TreeView
          name="solve"
          step={step}
          moment={moment}
          focus={focus}
          noteOf={worthInWords}
          onChoose={choose}
        />
        <div class="stack">
          <SolverCode search={search} step={step} />
          <LiveNodes search={search} step={step} ranked={!predicting} onChoose={choose} />
        </div>
      </div>
    </>
  );
}

export function SolverView({ parameters, onChange }: ViewProps) {
  const setup = readSetup(parameters);
  const [predicting, setPredicting] = useState(parameters.has("predict"));
  const task = useTask((signal) => loadSearch(setup, signal), [parameters]);
  const change = (changes: Partial<Setup>) =>
    onChange({ ...writeSetup({ ...setup, ...changes }), predict: predicting ? 1 : undefined });
  const predict = (on: boolean) => {
    if (on)
      scrollTo(0, 0); // On a phone the question is far above this switch.
    else forgetScore();
    setPredicting(on);
  };
  return (
    <>
      <div class="settings row">
        <PuzzleFields value={setup} onChange={change} />
        <SettingsFields value={setup} onChange={change} />
        <Toggle label={msg("Predict")} on={predicting} onChange={predict} />
      </div>
      {task.value ? (
        <Stage search={task.value} parameters={parameters} predicting={predicting} />
      ) : (
        <Waiting task={task} label={msg("Searching…")} />
      )}
    </>
  );
}
