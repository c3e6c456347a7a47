// The player's double: networks that know only as much as the player does, solving a puzzle.

import { useEffect, useMemo } from "preact/hooks";
import { latestGames } from "../coach/latest-games";
import type { Answer } from "../engine/answers";
import { call } from "../engine/operations";
import { readProperPuzzle } from "../engine/puzzles";
import { library, ready } from "../journal/journal";
import { msg, plural } from "../language";
import { preferences } from "../preferences";
import { link } from "../route";
import { fromLine, isVariant } from "../rules";
import { after, positionLink, startOf } from "../steps/progress";
import { StepBoard } from "../steps/step-board";
import { kept } from "../ui/kept";
import { Waiting } from "../ui/notice";
import { usePlayback } from "../ui/playback";
import { PuzzlePicker } from "../ui/puzzle-picker";
import { useTask } from "../ui/task";
import { Transport } from "../ui/transport";
import { clockTime, percent } from "../ui/words";
import { EXAMPLES } from "./examples";
import { SKILLS } from "./skills";

type Solve = Answer<"skills-double">;
type Act = Solve["acts"][number];

/** A frame for each act, one before it if the double stalled there, and one for the end. */
function framesOf(puzzle: string, acts: Act[]) {
  let position = startOf(puzzle);
  let ms = 0;
  const frames = acts.flatMap((act) => {
    const frame = { position, ms, act, isStall: false };
    position = after(position, { placed: act.step.place, eliminated: act.step.eliminate });
    ({ ms } = act);
    return act.stalled ? [{ ...frame, isStall: true }, frame] : [frame];
  });
  return { frames, end: { position, ms, act: undefined, isStall: false } };
}

function ending(acts: Act[]): string {
  const { length } = acts.filter(({ stalled }) => stalled);
  return length === 0
    ? msg("Your double solved it without getting stuck.")
    : plural(
        "Your double solved it, and got stuck {count} time.",
        "Your double solved it, and got stuck {count} times.",
        length,
      );
}

function Watch({ puzzle, acts }: { puzzle: string; acts: Act[] }) {
  const { frames, end } = useMemo(() => framesOf(puzzle, acts), [puzzle, acts]);
  const place = kept("lab.double.place", { puzzle, frame: 0 });
  const playback = usePlayback(
    frames.length,
    place.value.puzzle === puzzle ? place.value.frame : 0,
    (frame) => frames[frame]?.isStall === true,
  );
  useEffect(() => {
    if (!playback.playing) place.value = { puzzle, frame: playback.step };
  }, [playback.step, playback.playing]);

  const { position, ms, act, isStall } = frames[playback.step] ?? end;
  const givens = fromLine(puzzle);
  const nextStall = frames.findIndex((frame, index) => frame.isStall && index > playback.step);
  const title = () => {
    if (!act) return msg("Solved");
    if (isStall) return msg("Stuck");
    return act.hinted ? msg("A hint: {technique}", { technique: act.step.name }) : act.step.name;
  };
  const text = () => {
    if (!act) return ending(acts);
    if (!isStall) return act.step.text;
    return msg("Your double sees no way on, and you may not either. It takes {technique}.", {
      technique: act.step.name,
    });
  };
  return (
    <div class="watch">
      <StepBoard
        label={msg("Your double’s board")}
        givens={givens}
        position={position}
        step={isStall ? undefined : act?.step}
        showsCandidates
      />
      <div class="stack">
        <Transport playback={playback} />
        <div class={isStall ? "told stalled" : "told"} aria-live="polite">
          <h3>
            {clockTime(ms)} · {title()}
          </h3>
          <p>{text()}</p>
        </div>
        <div class="row">
          {nextStall >= 0 && (
            <button onClick={() => playback.seek(nextStall)}>
              {msg("To where it gets stuck")}
            </button>
          )}
          {isStall && <a href={positionLink(givens, position)}>{msg("Play from here")}</a>}
        </div>
      </div>
    </div>
  );
}

function Levels({ skills }: Pick<Solve, "skills">) {
  return (
    <table class="levels">
      <caption>{msg("How often each pattern is seen")}</caption>
      <thead>
        <tr>
          <th scope="col">{msg("Skill")}</th>
          <th scope="col">{msg("You")}</th>
          <th scope="col">{msg("Its network")}</th>
        </tr>
      </thead>
      <tbody>
        {skills.map(({ skill, target, reached }) => (
          <tr key={skill}>
            <th scope="row">{SKILLS[skill].title}</th>
            <td>{percent(target)}</td>
            <td>{percent(reached)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Double({ lastPuzzle }: { lastPuzzle: string }) {
  const examples = [{ title: msg("Your last game"), puzzle: lastPuzzle }].concat(
    EXAMPLES.filter(({ puzzle }) => puzzle !== lastPuzzle),
  );
  const chosen = kept("lab.double.puzzle", lastPuzzle);
  const puzzle = chosen.value;
  const task = useTask(
    async (signal) => {
      const player = { journal: await latestGames(), on: new Date().toISOString() };
      const { symbols } = preferences.value;
      return call("skills-double", { puzzle, symbols, ...player }, signal);
    },
    [puzzle],
  );
  return (
    <>
      <div class="settings row">
        <PuzzlePicker
          name="lab.double"
          examples={examples}
          puzzle={puzzle}
          read={async (text, signal) => (await readProperPuzzle(text, signal)).puzzle}
          onExample={(example) => (chosen.value = example.puzzle)}
          onOwn={(own) => (chosen.value = own)}
        />
      </div>
      {task.value ? (
        <>
          <Watch key={puzzle} puzzle={puzzle} acts={task.value.acts} />
          <Levels skills={task.value.skills} />
        </>
      ) : (
        <Waiting task={task} label={msg("Training eight networks up to your level…")} />
      )}
    </>
  );
}

export function DoublePanel() {
  const isMade = kept("lab.double.made", false);
  const games = useTask(async () => {
    await ready;
    return (await library.summaries()).filter(
      ({ moves, puzzle }) => moves > 0 && !isVariant(puzzle),
    );
  }, []);
  const last = games.value?.[0];
  const body = () => {
    if (!games.value) return <Waiting task={games} />;
    if (!last) {
      return (
        <p>
          {msg(
            "Your double is made from your games, and you have none yet. One is enough to start.",
          )}{" "}
          <a href={link("play")}>{msg("Play a game")}</a>
        </p>
      );
    }
    if (isMade.value) return <Double lastPuzzle={last.puzzle} />;
    return (
      <div class="settings row">
        <button onClick={() => (isMade.value = true)}>{msg("Make my double")}</button>
      </div>
    );
  };
  return (
    <section class="panel stack double" aria-label={msg("Your double")}>
      <h2>{msg("5. Watch your double")}</h2>
      <p class="aside">
        {msg(
          "Eight networks are trained only until they see their patterns as often as you do. Your double solves with them, and with the other techniques that the coach thinks you know, at your speed.",
        )}
      </p>
      {body()}
    </section>
  );
}
