// A game gone over afterwards.

import { useEffect, useState } from "preact/hooks";
import { OnWithClass } from "../classes/links";
import { refuseIfLocked } from "../classes/set-puzzle";
import type { Review } from "../engine/answers";
import { call } from "../engine/operations";
import type { Game } from "../journal/game";
import { library, ready, sync } from "../journal/journal";
import { msg, plural } from "../language";
import { preferences } from "../preferences";
import { go, link, readCount, remember } from "../route";
import type { Shape } from "../rules";
import { Waiting } from "../ui/notice";
import "../ui/study.css";
import { useTask } from "../ui/task";
import { listed } from "../ui/words";
import { loadShape } from "../variants/shape";
import { Timeline } from "./charts";
import "./coach.css";
import { EVENTS, type Tone } from "./events";
import { forecastOf, forecastAt } from "./forecast";
import { latestGames } from "./latest-games";
import { TurnView } from "./turn-view";

const TALLIES: Record<Tone, (count: number) => string> = {
  find: (count) => plural("{count} good find", "{count} good finds", count),
  stall: (count) => plural("{count} stall", "{count} stalls", count),
  help: (count) => plural("{count} request for help", "{count} requests for help", count),
  guess: (count) => plural("{count} lucky digit", "{count} lucky digits", count),
  mistake: (count) => plural("{count} mistake", "{count} mistakes", count),
};

function summary({ turns, solved }: Review): string {
  const counts = Object.entries(TALLIES).flatMap(([tone, tally]) => {
    const { length } = turns.filter(({ event }) => EVENTS[event].tone === tone);
    return length > 0 ? tally(length) : [];
  });
  if (counts.length === 0)
    return solved
      ? msg("Solved, with no stall, guess or mistake.")
      : msg("Unfinished, with no stall, guess or mistake.");
  const moments = listed(counts);
  return solved
    ? msg("Solved, with {moments}.", { moments })
    : msg("Unfinished, with {moments}.", { moments });
}

interface Props {
  game: Game;
  shape: Shape;
  review: Review;
  move?: number;
}

function Turns({ game, shape, review, move }: Props) {
  const { turns } = review;
  const first = turns.findIndex((turn) =>
    move === undefined ? turn.steps.length > 0 : turn.move >= move,
  );
  const [index, setIndex] = useState(Math.max(first, 0));
  const turn = turns[index];
  useEffect(() => remember(link("review", { game: game.id, move: turn?.move })), [turn]);

  const opening = (
    <>
      <h2>{msg("Review")}</h2>
      <p class="aside">
        {summary(review)} {forecastOf(review)}
      </p>
      <Timeline review={review} current={index} onChoose={setIndex} />
    </>
  );
  const isLast = index >= turns.length - 1;
  const onward = (
    <div class="row">
      {turns.length > 1 && (
        <button disabled={index === 0} onClick={() => setIndex(index - 1)}>
          {msg("Earlier")}
        </button>
      )}
      {isLast && game.assignment ? (
        <OnWithClass of={game.assignment} />
      ) : (
        <button class="primary" onClick={() => (isLast ? go(link("coach")) : setIndex(index + 1))}>
          {isLast ? msg("On to the coach") : msg("Next moment")}
        </button>
      )}
    </div>
  );
  return turn ? (
    <TurnView
      key={index}
      game={game}
      shape={shape}
      turn={turn}
      forecast={forecastAt(review, index)}
      opening={opening}
    >
      {onward}
    </TurnView>
  ) : (
    <div class="text-page reading">
      {opening}
      {onward}
    </div>
  );
}

export function ReviewPage({ parameters }: { parameters: URLSearchParams }) {
  const task = useTask(async (signal) => {
    await ready;
    const find = () => library.game(parameters.get("game") ?? "");
    const game = (await find()) ?? (await sync.exchange().then(find));
    if (!game) throw new Error(msg("That game is not in your journal."));
    await refuseIfLocked(game.puzzle, signal);
    const review = await call(
      "coach-review",
      {
        game: JSON.stringify(game),
        journal: await latestGames(game.started),
        symbols: preferences.value.symbols,
      },
      signal,
    );
    return { game, shape: await loadShape(game.puzzle, signal), review };
  }, []);
  if (task.value) return <Turns {...task.value} move={readCount(parameters, "move")} />;
  return (
    <Waiting task={task} label={msg("Going over the game…")}>
      <button onClick={() => go(link("history"))}>{msg("History")}</button>
    </Waiting>
  );
}
