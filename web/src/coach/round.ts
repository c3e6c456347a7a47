// A round of drills. Its answers are the moves of one line of the journal, and nothing else counts
// them. Only the question in hand is kept beside that, so a round outlasts Back and a reload.

import type { Assessment, Drill, Layer, Request } from "../engine/answers";
import { call } from "../engine/operations";
import { beginGame, type Game } from "../journal/game";
import { library, ready } from "../journal/journal";
import { msg } from "../language";
import { preferences } from "../preferences";
import type { Shape } from "../rules";
import { kept, type Kept } from "../ui/kept";
import { loadShape } from "../variants/shape";
import { assess } from "./assess";

export type Where = NonNullable<Request<"coach-drill">["where"]>;
export type Answer = NonNullable<Request<"coach-drill">["answer"]> | "passed";

/** Without a technique, the round places the player. With `where`, it is against the clock. */
export interface Topic {
  technique?: string;
  where?: Where;
  /** The player has been placed, and asks to be once more. */
  again?: 1;
  /** A teacher has set it, and its line in the journal has the questions. */
  assignment?: string;
}

export interface Asked extends Pick<Topic, "where"> {
  technique: string;
  layer: Layer;
  seed: number;
}

export interface Round {
  /** Of its line in the journal. */
  id: string;
  /** The number of the question in hand, from 0. */
  index: number;
  isOver: boolean;
  asked?: Asked;
  marked: string[];
  /** The time spent on this question. */
  ms: number;
  answer?: Answer;
}

export interface Result {
  right: boolean;
  ms: number;
}

/** What there is to show: a question, perhaps with its judgement, until the round is over. */
export interface RoundView {
  index: number;
  results: Result[];
  question?: { asked: Asked; drill: Drill; shape: Shape };
}

/** It begins with the pattern in view, and ends with finding it. */
const LESSON: Layer[] = ["apply", "detect", "detect", "localise", "detect", "localise", "localise"];
export const ROUND_LENGTH = LESSON.length;
/** The journal numbers a layer as the hint stage that gives it away. */
const STAGES = { detect: 1, localise: 2, apply: 3 };

export const roundAt = (id: string, index: number): Round => ({
  id,
  index,
  isOver: false,
  marked: [],
  ms: 0,
});

const nameOf = ({ technique, where, again }: Topic) =>
  `drill.${technique ?? again ?? ""}.${where ?? ""}`;
const latestOn = (topic: Topic) => kept(nameOf(topic), "");
const roundNamed = (topic: Topic, id: string) => kept(`${nameOf(topic)}.${id}`, roundAt("", 0));

export function isUnderWay(topic: Topic): boolean {
  const { isOver, index, answer } = roundNamed(topic, latestOn(topic).value).value;
  return !isOver && (index > 0 || answer !== undefined);
}

/** The round that the address names, or else one that was left unfinished, or else a new one. */
export function openRound(topic: Topic, id: string | null): Kept<Round> {
  const named = roundNamed(topic, id ?? "");
  if (id && topic.assignment && !named.value.id) named.value = roundAt(id, 0);
  if (named.value.id) return named;
  const latest = roundNamed(topic, latestOn(topic).value);
  if (latest.value.id && !latest.value.isOver) return latest;
  const fresh = roundAt(beginGame({ puzzle: "", solution: "" }).id, 0);
  const round = roundNamed(topic, fresh.id);
  round.value = fresh;
  latestOn(topic).value = fresh.id;
  return round;
}

const MOST_MISSES = 3;

/** The coach is sure already and would ask nothing, so this goes up the basic techniques once. */
function retaken({ skills }: Assessment, results: Result[]) {
  const basics = skills.slice(0, skills.findIndex(({ technique }) => technique === "x-wing") + 1);
  const technique = basics[results.length]?.technique;
  const isOver = !technique || results.filter(({ right }) => !right).length >= MOST_MISSES;
  return isOver ? undefined : { technique, layer: "localise" as const };
}

async function nextQuestion(topic: Topic, index: number, signal: AbortSignal, line?: Game) {
  const { technique, where, assignment } = topic;
  if (assignment && !line?.drills) throw new Error(msg("That game is not in your journal."));
  if (line?.drills) return line.drills[index];
  if (topic.again) return retaken(await assess(signal), resultsOf(line));
  if (technique === undefined) return (await assess(signal)).placement;
  const layer = LESSON[index];
  return layer && { technique, where, layer: where ? ("localise" as const) : layer };
}

const resultsOf = (line?: Game): Result[] =>
  (line?.moves ?? []).map((move, index, moves) => ({
    right: move.do === "drill" && move.right,
    ms: move.ms - (moves[index - 1]?.ms ?? 0),
  }));

/** The server judges a set round for itself, and so needs the answer. */
function withAnswer(
  line: Game,
  { asked, answer, ms: spent }: Round & { asked: Asked },
  right: boolean,
): Game {
  const ms = line.ms + spent;
  const move = {
    ms,
    do: "drill",
    technique: asked.technique,
    stage: STAGES[asked.layer],
    right,
  } as const;
  return { ...line, ms, moves: [...line.moves, line.drills ? { ...move, answer } : move] };
}

/** Sets the question or has its answer judged. To do so again records nothing more. */
export async function advance(
  round: Kept<Round>,
  topic: Topic,
  signal: AbortSignal,
): Promise<RoundView> {
  await ready;
  const { id } = round.value;
  let line = await library.game(id);
  signal.throwIfAborted();
  const recorded = line?.moves.length ?? 0;
  // Another tab may have gone on with the round, or the journal may have been deleted.
  const isInStep = [0, round.value.answer ? 1 : 0].includes(recorded - round.value.index);
  if (!isInStep) round.value = roundAt(id, recorded);

  const { index } = round.value;
  if (!round.value.asked && !round.value.isOver) {
    const next = await nextQuestion(topic, index, signal, line);
    signal.throwIfAborted();
    const seed = Math.floor(Math.random() * 2 ** 32);
    round.value = { ...round.value, asked: next && { seed, ...next }, isOver: !next };
  }
  const { asked, answer, ms } = round.value;
  if (!asked) return { index, results: resultsOf(line) };

  const request = { ...asked, answer: answer === "passed" ? undefined : answer };
  const { symbols } = preferences.value;
  const drill = await call("coach-drill", { ...request, symbols }, signal);
  const shape = await loadShape(drill.position.puzzle, signal);
  signal.throwIfAborted();
  const ruling = drill.judgement?.ruling;
  if (answer && ruling !== "again" && recorded === index) {
    line ??= { ...beginGame({ puzzle: drill.position.puzzle, solution: drill.solution }), id };
    line = await library.keep(
      withAnswer(line, { ...round.value, asked, answer, ms }, ruling === "right"),
    );
  }
  return { index, results: resultsOf(line), question: { asked, drill, shape } };
}
