// The player's games, past and unfinished.

import { useEffect, useState } from "preact/hooks";
import { useTechniques } from "../engine/techniques";
import { gameLink } from "../game/opening";
import { followOtherDevices, library, ready, sync } from "../journal/journal";
import { Impermanence, Safekeeping } from "../journal/safekeeping";
import { isGame, personalBests, type Summary } from "../journal/summary";
import { grouped, msg, plural, richMsg } from "../language";
import { link } from "../route";
import { sizeOf } from "../rules";
import { shortDayName } from "../ui/days";
import { Dialog } from "../ui/dialog";
import { clockTime, dateName, levelName, sizeName } from "../ui/words";
import { variantName } from "../variants/kinds";
import { Calendar } from "./calendar";
import { Exercises } from "./exercises";
import "./history.css";
import { Keeping } from "./keeping";
import { byKind, kindName } from "./kinds";
import { Thumbnail } from "./thumbnail";
import { Trend } from "./trend";

const PAGE_LENGTH = 24;

function titleOf({ name, level, needs }: Summary) {
  if (name) return <bdi>{name}</bdi>;
  return level ? levelName(level) : needs ? msg("Practice") : msg("Your puzzle");
}

function standing({ ms, outcome, hints, helped, grid, assignment }: Summary): string {
  const time = clockTime(ms);
  if (outcome === "gave-up") return msg("Solution shown after {time}", { time });
  if (outcome === "abandoned")
    return assignment
      ? msg("Handed in after {time}", { time })
      : msg("Left after {time}", { time });
  if (outcome === "playing")
    return plural(
      "{count} cell to go · {time}",
      "{count} cells to go · {time}",
      grid.split(".").length - 1,
      { time },
    );
  if (hints > 0)
    return plural(
      "Solved in {time}, with {count} hint",
      "Solved in {time}, with {count} hints",
      hints,
      { time },
    );
  return helped ? msg("Solved in {time}, with help", { time }) : msg("Solved in {time}", { time });
}

async function abandon(id: string): Promise<void> {
  const game = await library.game(id);
  if (game) await library.keep({ ...game, moves: [...game.moves, { ms: game.ms, do: "abandon" }] });
}

function Games({ title, games }: { title: string; games: Summary[] }) {
  const [length, setLength] = useState(PAGE_LENGTH);
  const [ending, setEnding] = useState<Summary>();
  const techniqueOf = useTechniques(games.some(({ needs }) => needs));
  if (games.length === 0) return null;
  const item = (game: Summary) => {
    const tags = [
      variantName(game.puzzle),
      sizeName(sizeOf(game.puzzle)).replaceAll(" ", "\u00a0"),
      game.daily && msg("daily"),
      game.late && game.daily && shortDayName(game.daily),
      techniqueOf(game.needs)?.name,
      game.assignment && msg("assigned"),
      game.isFork && msg("other version"),
      game.brought && plural("{count} digit brought in", "{count} digits brought in", game.brought),
    ];
    return (
      <li key={game.id}>
        <a href={gameLink(game)}>
          <Thumbnail game={game} />
          <b>
            {titleOf(game)} <small>{tags.filter(Boolean).join(" · ")}</small>
          </b>
          <span>{standing(game)}</span>
          <small>{dateName(game.started, "minute")}</small>
        </a>
        {game.outcome === "playing" && (
          <button class="quiet" aria-haspopup="dialog" onClick={() => setEnding(game)}>
            {msg("End game")}
          </button>
        )}
      </li>
    );
  };
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="games">{games.slice(0, length).map(item)}</ul>
      {games.length > length && (
        <button onClick={() => setLength(length + 4 * PAGE_LENGTH)}>
          {msg("Show older games")}
        </button>
      )}
      {ending && (
        <Dialog
          title={msg("End this game?")}
          action={msg("End it")}
          onAction={() => void abandon(ending.id)}
          onClose={() => setEnding(undefined)}
        >
          <p>
            <b>{titleOf(ending)}</b>, {standing(ending)}.{" "}
            {msg("It stays in History, unsolved, and you cannot play on.")}{" "}
            {ending.assignment && msg("It is class work, so this hands it in as it stands.")}
          </p>
        </Dialog>
      )}
    </section>
  );
}

function Bests({ games }: { games: Summary[] }) {
  const bests = personalBests(games).sort(byKind);
  if (bests.length === 0) return null;
  return (
    <section aria-label={msg("Personal bests")}>
      <h3>{msg("Personal bests")}</h3>
      <dl class="bests">
        {bests.map((game) => (
          <div key={game.id}>
            <dt>{kindName(game)}</dt>
            <dd>{clockTime(game.ms)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** An import changes many games in a row, so a long list waits until the changes pause. */
const REST_MS_A_GAME = 0.2;

function useSummaries(): Summary[] | undefined {
  const [games, setGames] = useState<Summary[]>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let length = 0;
    const read = async () => {
      await ready;
      const all = await library.summaries("all");
      length = all.length;
      setGames(all);
    };
    const stop = library.version.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => void read(), length * REST_MS_A_GAME);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return games;
}

export function HistoryPage({ parameters }: { parameters: URLSearchParams }) {
  useEffect(() => void sync.exchange(), []);
  useEffect(followOtherDevices, []);
  const begun = useSummaries()?.filter(({ moves }) => moves > 0);
  if (!begun) return null;
  const played = begun.filter(isGame);
  const wins = played.filter(({ outcome }) => outcome === "won").length;
  return (
    <div class="text-page">
      <div class="history-head">
        <div class="reading">
          <h2>{msg("History")}</h2>
          {played.length > 0 ? (
            <p>
              {plural(
                "{count} game, {wins} solved.",
                "{count} games, {wins} solved.",
                played.length,
                { wins: grouped(wins) },
              )}
            </p>
          ) : (
            <p>
              {richMsg("No games yet. {play}, and every move is kept here.", {
                play: <a href={link("play")}>{msg("Play one")}</a>,
              })}
            </p>
          )}
          <Safekeeping />
          <Impermanence where="in any browser" />
        </div>
        <Keeping token={parameters.get("join") ?? undefined} />
      </div>
      <Games
        title={msg("In progress")}
        games={played.filter(({ outcome }) => outcome === "playing")}
      />
      <Exercises exercises={begun.filter(({ search }) => search)} />
      {played.length > 0 && (
        <div class="habits">
          <Calendar games={played} first={parameters.get("month")} />
          <Trend games={played} />
        </div>
      )}
      <Bests games={played} />
      <Games
        title={msg("Finished")}
        games={played.filter(({ outcome }) => outcome !== "playing")}
      />
    </div>
  );
}
