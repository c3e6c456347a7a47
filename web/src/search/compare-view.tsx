// Two searches of one puzzle, running in step.

import { useState } from "preact/hooks";
import type { SearchSettings } from "../engine/answers";
import { link, readCount } from "../route";
import { toLine } from "../rules";
import { Measures } from "../ui/measures";
import { Waiting } from "../ui/notice";
import { usePlayback } from "../ui/playback";
import { useTask } from "../ui/task";
import { Transport } from "../ui/transport";
import { grouped } from "../ui/words";
import { rivalOf } from "./examples";
import { Legend } from "./glyphs";
import { narrate } from "./narration";
import { readSettings, type Setup, writeSettings, writeSetup } from "./setup";
import { PuzzleFields, SettingsFields } from "./setup-fields";
import type { ViewProps } from "./solver-view";
import { StepLink } from "./step-tools";
import { costAt, loadSearch, type Search } from "./trace";
import { stepAt } from "./tree";
import { TreeView } from "./tree-view";

const RIVAL = "other-";

function Side({ name, search, step }: { name: string; search: Search; step: number }) {
  const moment = stepAt(search.steps, step);
  return (
    <section class="stack" aria-label={name}>
      <Measures
        values={{
          "Nodes made": grouped(moment.made),
          Killed: grouped(moment.killed),
          "Peak live": grouped(moment.peak),
          Depth: grouped(moment.depth),
        }}
      />
      <TreeView step={step} moment={moment} costOf={costAt} overview />
      <p class="caption">{narrate(search, step)}</p>
    </section>
  );
}

function Race({
  searches: [one, other],
  setup,
  first,
}: {
  searches: [Search, Search];
  setup: Setup;
  first?: number;
}) {
  const last = Math.max(one.steps.length, other.steps.length) - 1;
  const playback = usePlayback(last, first ?? last);
  const here = {
    view: "compare",
    ...writeSetup(setup),
    puzzle: toLine(one.givens),
    ...writeSettings(other.settings, RIVAL),
    step: playback.step,
  };
  return (
    <>
      <div class="sides">
        <Side name="First search" search={one} step={playback.step} />
        <Side name="Second search" search={other} step={playback.step} />
      </div>
      <Legend />
      <Transport playback={playback}>
        <StepLink href={link("search", here)} />
      </Transport>
    </>
  );
}

export function CompareView({ setup, onChange, parameters }: ViewProps) {
  const [rival, setRival] = useState(() =>
    readSettings(parameters, rivalOf(setup.puzzle, setup), RIVAL),
  );
  // An example brings its own settings, for both sides.
  const changePuzzle = (changes: Partial<Setup>) => {
    if (changes.puzzle && changes.strategy)
      setRival(rivalOf(changes.puzzle, { ...setup, ...changes }));
    onChange(changes);
  };
  const changeRival = (changes: Partial<SearchSettings>) => {
    setRival({ ...rival, ...changes });
    onChange({});
  };
  const task = useTask(
    (signal) =>
      Promise.all([loadSearch(setup, signal), loadSearch({ ...setup, ...rival }, signal)]),
    [setup, rival],
  );

  return (
    <>
      <div class="settings row">
        <PuzzleFields value={setup} onChange={changePuzzle} />
      </div>
      <div class="sides">
        <div class="settings row" role="group" aria-label="First settings">
          <SettingsFields value={setup} onChange={onChange} />
        </div>
        <div class="settings row" role="group" aria-label="Second settings">
          <SettingsFields value={rival} onChange={changeRival} />
        </div>
      </div>
      {task.value ? (
        <Race searches={task.value} setup={setup} first={readCount(parameters, "step")} />
      ) : (
        <Waiting task={task} label="Searching…" />
      )}
    </>
  );
}
