// A game gone over afterwards.

import { useEffect, useState } from "preact/hooks";
import type { Review } from "../engine/coach";
import { call } from "../engine/operations";
import type { Game } from "../journal/game";
import { library, ready, sync } from "../journal/journal";
import { go, link, readCount, remember } from "../route";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { capitalised, counted, listed } from "../ui/words";
import { Timeline } from "./charts";
import { EVENTS, type Tone } from "./events";
import { TurnView } from "./turn-view";
import "../ui/study.css";
import "./coach.css";

const NOUNS: Record<Tone, string> = {
  find: "good find",
  stall: "stall",
  help: "request",
  guess: "lucky digit",
  mistake: "mistake",
};

function summary({ turns, solved }: Review): string {
  const counts = Object.entries(NOUNS).flatMap(([tone, noun]) => {
    const { length } = turns.filter(({ event }) => EVENTS[event].tone === tone);
    return length > 0 ? counted(length, noun) + (tone === "help" ? " for help" : "") : [];
  });
  const story = counts.length > 0 ? listed(counts) : "no stall, guess or mistake";
  return capitalised(`${solved ? "solved" : "unfinished"}, with ${story}.`);
}

function Turns({ game, review, move }: { game: Game; review: Review; move?: number }) {
  const { turns } = review;
  const first = turns.findIndex((turn) =>
    move === undefined ? turn.steps.length > 0 : turn.move >= move,
  );
  const [index, setIndex] = useState(Math.max(first, 0));
  const turn = turns[index];
  useEffect(() => remember(link("review", { game: game.id, move: turn?.move })), [turn]);

  const opening = (
    <>
      <h2>Review</h2>
      <p class="aside">{summary(review)}</p>
      <Timeline review={review} current={index} onChoose={setIndex} />
    </>
  );
  const isLast = index >= turns.length - 1;
  const onward = (
    <div class="row">
      {turns.length > 1 && (
        <button disabled={index === 0} onClick={() => setIndex(index - 1)}>
          Earlier
        </button>
      )}
      <button class="primary" onClick={() => (isLast ? go(link("coach")) : setIndex(index + 1))}>
        {isLast ? "On to the coach" : "Next moment"}
      </button>
    </div>
  );
  return turn ? (
    <TurnView key={index} game={game} turn={turn} opening={opening}>
      {onward}
    </TurnView>
  ) : (
    <div class="leaf reading">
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
    if (!game) throw new Error("That game is not in your journal.");
    const review = await call("coach-review", { game: JSON.stringify(game) }, signal);
    return { game, review };
  }, []);
  if (task.value) return <Turns {...task.value} move={readCount(parameters, "move")} />;
  return (
    <Waiting task={task} label="Going over the game…">
      <button onClick={() => go(link("history"))}>History</button>
    </Waiting>
  );
}
