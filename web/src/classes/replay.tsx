// A student's task, move by move.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { Question } from "../coach/question";
import type { Answer, Asked } from "../coach/round";
import { Refused } from "../engine/connection";
import { call } from "../engine/operations";
import { ExerciseReplay } from "../exercise/replay";
import { isExercise, type Game, type Move } from "../journal/game";
import { readLine } from "../journal/line";
import { apply, changedCells, replay, type State } from "../journal/state";
import { msg } from "../language";
import { BLANK, digitsIn } from "../rules";
import { Waiting } from "../ui/notice";
import { usePlayback } from "../ui/playback";
import "../ui/study.css";
import { useTask } from "../ui/task";
import { Transport } from "../ui/transport";
import { clockTime } from "../ui/words";
import { useTechniques } from "../engine/techniques";
import { loadShape, useShape } from "../variants/shape";
import { read } from "./requests";

interface Props {
  game: Game;
  heading: ComponentChildren;
}

const PLAIN_MOVES: Partial<Record<string, string>> = {
  undo: msg("Undid a move."),
  redo: msg("Redid a move."),
  rewind: msg("Went back to before the first mistake."),
  check: msg("Checked the board."),
  explain: msg("Looked at the explained solution."),
  "give-up": msg("Gave up, and saw the solution."),
  abandon: msg("Handed it in unfinished."),
  assists: msg("Set their assists."),
};

function told(move: Move, nameOf: (technique?: string) => string | undefined): string {
  switch (move.do) {
    case "place":
      return msg("Wrote {digit} in {cell}.", move);
    case "erase":
      return msg("Erased {cell}.", move);
    case "eliminate":
      return msg("Crossed out {digit} in {cell}.", move);
    case "note":
    case "restore":
    case "colour":
    case "paint":
    case "link":
      return msg("Changed the marks in {cell}.", move);
    case "reveal":
      return msg("Had {cell} revealed.", move);
    case "hint": {
      const technique = nameOf(move.technique);
      return technique
        ? `${msg("Took a hint: {technique}", { technique })}.`
        : `${msg("Took a hint")}.`;
    }
    default:
      return PLAIN_MOVES[move.do] ?? "";
  }
}

function statesOf(game: Game): State[] {
  let state = replay({ ...game, moves: [] });
  return [state, ...game.moves.map((move) => (state = apply(state, move)))];
}

function PuzzleReplay({ game, heading }: Props) {
  const states = useMemo(() => statesOf(game), [game]);
  const playback = usePlayback(game.moves.length, game.moves.length);
  const techniqueOf = useTechniques(true);
  const [state, move] = [states[playback.step], game.moves[playback.step - 1]];
  const shaping = useShape(game.puzzle);
  if (!shaping.value) return <Waiting task={shaping} />;
  if (!state) return null;
  const { givens, solution, sheet, revealed } = state;
  const changed = changedCells(states[playback.step - 1]?.sheet ?? sheet, sheet);
  return (
    <div class="study">
      <div class="reading opening">
        <p class="aside">{heading}</p>
        <h2>{msg("Replay")}</h2>
      </div>
      <Board
        label={msg("Sudoku board")}
        grid={sheet.grid}
        shape={shaping.value}
        styleOf={(cell) => ({
          pen:
            givens[cell] !== BLANK ? undefined : revealed.includes(cell) ? "revealed" : "entered",
          mark: sheet.grid[cell] !== BLANK && sheet.grid[cell] !== solution[cell] && "wrong",
          tint: changed.includes(cell) && "strong",
          ...(sheet.grid[cell] === BLANK && {
            corner: digitsIn(sheet.corner[cell]),
            centre: digitsIn(sheet.centre[cell]),
          }),
        })}
      />
      <div class="notes">
        <Transport playback={playback} />
        <p role="status">
          {move
            ? `${clockTime(move.ms)} · ${told(move, (id) => techniqueOf(id)?.name)}`
            : msg("The puzzle, as it was dealt.")}
        </p>
        {shaping.value.variant?.ruleBook}
      </div>
    </div>
  );
}

/** What the engine refuses as an answer is shown as none. */
async function judged(asked: Asked, answer: Answer | undefined, signal: AbortSignal) {
  const unanswered = () => call("coach-drill", asked, signal);
  if (!answer || answer === "passed") return unanswered();
  return call("coach-drill", { ...asked, answer }, signal).catch((error: unknown) =>
    error instanceof Refused ? unanswered() : Promise.reject(error as Error),
  );
}

function RoundReplay({ game, heading }: Props) {
  const [index, setIndex] = useState(0);
  const [asked, move] = [game.drills?.[index] as Asked, game.moves[index]];
  const answer = move?.do === "drill" ? (move.answer as Answer | undefined) : undefined;
  const task = useTask(
    async (signal) => {
      const drill = await judged(asked, answer, signal);
      return { drill, shape: await loadShape(drill.position.puzzle, signal) };
    },
    [index],
  );
  if (!task.value) return <Waiting task={task} />;
  const { drill, shape } = task.value;
  const count = game.drills?.length ?? 1;
  const given = drill.judgement && answer !== "passed" ? answer : undefined;
  return (
    <Question
      {...{ asked, drill, shape }}
      heading={
        <>
          {heading} · {msg("Question {number} of {asked}", { number: index + 1, asked: count })}
        </>
      }
      marked={given?.cells ?? (given?.option ? [given.option.cell] : [])}
      markedAs={msg("They marked")}
      isAnswered
      onMark={() => undefined}
      onAnswer={() => undefined}
      onNext={() => setIndex((index + 1) % count)}
    >
      <p class="aside">
        {!move
          ? msg("They have not answered this one.")
          : given
            ? msg("This is what they were told about their answer.")
            : msg("They did not know.")}
      </p>
    </Question>
  );
}

export function Replay({
  path,
  heading,
}: {
  path: (string | number)[];
  heading: ComponentChildren;
}) {
  const task = useTask(
    async (signal) => readLine((await read<"student-task">(path, signal)).line) as Game,
    [],
  );
  const game = task.value;
  if (!game) return <Waiting task={task} />;
  if (game.drills) return <RoundReplay game={game} heading={heading} />;
  if (!isExercise(game)) return <PuzzleReplay game={game} heading={heading} />;
  return (
    <>
      <p class="aside">{heading}</p>
      <ExerciseReplay exercise={game} />
    </>
  );
}
