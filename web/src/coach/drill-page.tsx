// A round of drills: on one technique, or on whichever the coach needs to place a new player.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { classLink } from "../classes/links";
import { Clock } from "../game/clock";
import { msg } from "../language";
import { link, readChoice, remember } from "../route";
import type { Kept } from "../ui/kept";
import { HoldUp, Waiting } from "../ui/notice";
import "../ui/study.css";
import { useTask } from "../ui/task";
import { isVisible } from "../visibility";
import "./coach.css";
import { Question } from "./question";
import {
  openRound,
  ROUND_LENGTH,
  roundAt,
  advance,
  type Round,
  type Topic,
  type RoundView,
} from "./round";
import { Placed, RoundEnd } from "./round-end";
import { SINGLES, seconds } from "./singles";

/** Adds the time that the question is in sight to the round. Gives a way to do so at once. */
function useThinkingTime(round: Kept<Round>, isThinking: boolean): () => void {
  const clock = useMemo(() => new Clock(0), []);
  const { index } = round.value;
  const bank = () => {
    if (round.value.index === index)
      round.value = { ...round.value, ms: round.value.ms + clock.ms };
    clock.set(0);
  };
  useEffect(() => {
    if (!isThinking) return;
    const stop = isVisible.subscribe((visible) => {
      clock.run(visible);
      bank();
    });
    return () => {
      stop();
      clock.run(false);
      bank();
    };
  }, [isThinking, index]);
  return bank;
}

export function DrillPage({ parameters }: { parameters: URLSearchParams }) {
  const technique = parameters.get("technique") ?? undefined;
  const where = technique ? readChoice(parameters, "where", SINGLES) : undefined;
  const assignment = parameters.get("assignment") ?? undefined;
  const again = !technique && parameters.has("again") ? 1 : undefined;
  const topic: Topic = { technique, where, again, assignment };
  const then = parameters.get("then") === "course" ? "course" : undefined;
  const round = useMemo(() => openRound(topic, parameters.get("round")), []);
  const { id, index, marked, answer } = round.value;
  useEffect(() => remember(link("drill", { ...topic, then, round: id })), []);

  const task = useTask((signal) => advance(round, topic, signal), [index, JSON.stringify(answer)]);
  // The last view stays until the next is there, and so does the keyboard's focus.
  const shown = useRef<{ view: RoundView; marked: string[] }>();
  if (task.value) shown.current = { view: task.value, marked };
  const { results = [], question, index: number = 0 } = shown.current?.view ?? {};
  const result = results[number];
  const bankTime = useThinkingTime(round, !!task.value?.question && !result);

  if (!shown.current || (!question && task.error)) {
    return (
      <Waiting task={task} label={msg("Finding a position…")}>
        <a href={link("coach")}>{msg("Coach")}</a>
      </Waiting>
    );
  }
  if (!question) {
    return technique ? (
      <RoundEnd {...topic} results={results} technique={technique} then={then} />
    ) : (
      <Placed results={results} />
    );
  }

  const change = (fields: Partial<Round>) => {
    if (!task.value) return;
    bankTime();
    round.value = { ...round.value, ...fields };
  };
  const length = technique ? ROUND_LENGTH : number + 1;
  const heading = (
    <>
      {assignment ? (
        <a href={classLink(assignment)}>{msg("Class")}</a>
      ) : (
        <a href={link(then ?? "coach")}>{then ? msg("Course") : msg("Coach")}</a>
      )}{" "}
      ·{" "}
      {technique
        ? msg("Question {number} of {asked}", { number: number + 1, asked: length })
        : msg("Question {number}", { number: number + 1 })}
      {where && result && ` · ${seconds(result.ms / 1000)}`}
      <span class="tally" aria-hidden="true">
        {Array.from({ length }, (_, each) => (
          <i key={each} data-right={results[each]?.right.toString()} />
        )).slice(-ROUND_LENGTH)}
      </span>
    </>
  );
  return (
    <Question
      {...question}
      heading={heading}
      marked={shown.current.marked}
      isAnswered={result !== undefined}
      onMark={(cells) => change({ marked: cells })}
      onAnswer={(given) => change({ answer: given })}
      onNext={() => {
        if (task.value) round.value = roundAt(id, index + 1);
      }}
    >
      <HoldUp task={task} isUnderWay={!task.value} />
    </Question>
  );
}
