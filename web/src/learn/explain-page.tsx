// The solution of a puzzle, from its givens or from where a player stands, a step at a time.

import { useEffect, useMemo } from "preact/hooks";
import { refuseIfLocked } from "../classes/set-puzzle";
import type { Entry, Step } from "../engine/answers";
import { call } from "../engine/operations";
import { readProperPuzzle } from "../engine/puzzles";
import { linkedText } from "../game/opening";
import { msg, plural } from "../language";
import { symbolsOn } from "../preferences";
import { go, link, readCount, remember } from "../route";
import {
  BLANK,
  candidates,
  cellName,
  fromLine,
  givensOf,
  has,
  setOf,
  withPlaced,
  type Position,
  type Shape,
} from "../rules";
import { afterStep, positionLink, progressOf } from "../steps/progress";
import { Legend } from "../steps/legend";
import { StepBoard } from "../steps/step-board";
import { Waiting } from "../ui/notice";
import { usePlayback } from "../ui/playback";
import "../ui/study.css";
import { useTask } from "../ui/task";
import { Transport } from "../ui/transport";
import { listed } from "../ui/words";
import { loadShape } from "../variants/shape";
import "./learn.css";
import { isSingle, StepList } from "./step-list";

interface Props {
  puzzle: string;
  shape: Shape;
  start: Position;
  /** The cells whose wrong digit or elimination the start leaves out. */
  mistakes: string[];
  steps: Step[];
  parameters: URLSearchParams;
}

function Explanation({ puzzle, shape, start, mistakes, steps, parameters }: Props) {
  const givens = givensOf(puzzle);
  const positions = useMemo(() => {
    let position = start;
    return [position, ...steps.map((step) => (position = afterStep(position, step)))];
  }, [start, steps]);
  const playback = usePlayback(steps.length, readCount(parameters, "step"));
  const index = playback.step;
  const step = steps[index];
  const position = positions[index] ?? start;
  useEffect(() => {
    const here = { ...Object.fromEntries(parameters), step: index || undefined };
    if (!playback.playing) remember(link("explain", here));
  }, [index, playback.playing]);

  const isUnderWay = Object.values(progressOf(givens, start)).flat().length > 0;
  const notable = steps.findIndex((each, number) => number >= index && !isSingle(each));
  const isSolved = !position.grid.includes(BLANK);
  const ending = isSolved
    ? plural("That took {count} step.", "That took {count} steps.", steps.length)
    : msg("No technique on the ladder goes further.");
  return (
    <div class="study">
      <StepBoard
        label={msg("Sudoku board")}
        givens={givens}
        position={position}
        step={step}
        showsCandidates={
          start.eliminated.some(Boolean) ||
          steps.some(({ technique }) => technique !== "hidden-single")
        }
      />
      <div class="notes">
        <Transport playback={playback} />
        <div class="reading">
          {index === 0 && mistakes.length > 0 && (
            <p class="failure">
              {msg("This starts without your mistakes in {cells}.", { cells: listed(mistakes) })}
            </p>
          )}
          <h2>{step?.name ?? (isSolved ? msg("Solved") : msg("Stuck"))}</h2>
          <p role="status">{step ? step.text : ending}</p>
          {step && <Legend step={step} />}
          <p class="links">
            {notable > index && (
              <button onClick={() => playback.seek(notable)}>{msg("Skip the singles")}</button>
            )}
            {step && (
              <a href={link("techniques", { id: step.technique })}>{msg("About this technique")}</a>
            )}
            {!isSolved && <a href={positionLink(givens, position)}>{msg("Play from here")}</a>}
            {isUnderWay && <a href={link("explain", { puzzle })}>{msg("From the givens")}</a>}
          </p>
        </div>
        <StepList steps={steps} current={index} onChoose={playback.seek} />
        {shape.variant?.ruleBook}
      </div>
    </div>
  );
}

/** The entry's position, less whatever disagrees with the solution. */
function soundStart(
  { puzzle = "", placed, candidates: lists }: Entry,
  solution: string,
  shape: Shape,
) {
  const truth = fromLine(solution);
  const written = withPlaced(puzzle, placed);
  const struck = written.map((_, cell) =>
    lists ? setOf(candidates(written, cell, shape)) & ~setOf(fromLine(lists[cell] ?? "")) : 0,
  );
  const mistakes = truth.flatMap((digit, cell) =>
    has(struck[cell], digit) || ![BLANK, digit].includes(written[cell] ?? BLANK)
      ? cellName(shape, cell)
      : [],
  );
  const grid = written.map((digit, cell) => (digit === truth[cell] ? digit : BLANK));
  const eliminated = struck.map((set, cell) => set & ~setOf(truth.slice(cell, cell + 1)));
  return { start: { grid, eliminated, shape }, mistakes };
}

export function ExplainPage({ parameters }: { parameters: URLSearchParams }) {
  const text = linkedText(new URLSearchParams([...parameters].filter(([name]) => name !== "step")));
  const task = useTask(async (signal) => {
    const { puzzle, solution } = await readProperPuzzle(text, signal, { variants: true });
    await refuseIfLocked(puzzle, signal);
    const shape = await loadShape(puzzle, signal);
    const {
      puzzles: [entry = { line: 1, puzzle }],
    } = await call("convert", { text }, signal);
    const { start, mistakes } = soundStart(entry, solution, shape);
    const request = {
      puzzle,
      ...progressOf(givensOf(puzzle), start),
      symbols: symbolsOn(start.grid, shape),
    };
    const { steps = [] } = await call("explain", request, signal);
    return { puzzle, shape, start, mistakes, steps };
  }, []);
  if (task.value) return <Explanation {...task.value} parameters={parameters} />;
  return (
    <Waiting task={task} label={msg("Working it out…")}>
      <button onClick={() => go(link("enter", { puzzle: text }))}>{msg("Edit the puzzle")}</button>
    </Waiting>
  );
}
