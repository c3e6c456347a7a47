// Every technique's mastery, and the moments behind it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Citation, Skill } from "../engine/answers";
import { msg, plural } from "../language";
import { go, link, remember } from "../route";
import { Dialog } from "../ui/dialog";
import { clockTime, dateName, decimal, levelName, percent } from "../ui/words";
import { EVENTS } from "./events";
import { seconds } from "./singles";
import { byPriority, standingOf } from "./standing";

const isMet = ({ standing }: Skill) => standing !== "unmet";
const WEAK: Skill["standing"][] = ["blind-spot", "slow", "fading"];
/** A longer list would not say where to begin. */
const MOST_TO_WORK_ON = 6;

/** A dot at the estimate, on a band that shows how far off it may be. */
function Gauge({ skill: { mastery, low, high } }: { skill: Skill }) {
  return <span class="gauge" style={{ "--at": mastery, "--low": low, "--high": high }} />;
}

function Moment({ moment }: { moment: Citation }) {
  const { game, move, ms, started, event, shift, hinted } = moment;
  const title =
    hinted && EVENTS[event].tone === "help"
      ? msg("Took a hint: {technique}", { technique: hinted })
      : EVENTS[event].title;
  const isDrill = event.startsWith("drill");
  const points = Math.abs(100 * shift);
  return (
    <li>
      {isDrill ? title : <a href={link("review", { game, move })}>{title}</a>}
      <small>
        {isDrill
          ? dateName(started)
          : msg("{date}, {time} in", { date: dateName(started), time: clockTime(ms) })}
      </small>
      <b class={shift > 0 ? "up" : "down"}>
        {shift > 0 ? "+" : "−"}
        {decimal(points, points < 1 ? 1 : 0)}
      </b>
    </li>
  );
}

function Details({ skill, onPlay }: { skill: Skill; onPlay: () => void }) {
  const { technique, mastery, low, high, detect, localise, faded, moments } = skill;
  const figures = {
    [msg("See it unaided")]: mastery,
    [msg("Tell it is there")]: detect,
    [msg("Find where")]: localise,
  };
  return (
    <div class="skill-details">
      <dl>
        {Object.entries(figures).map(([name, share]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{share === undefined || !isMet(skill) ? "–" : percent(share)}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">
        {isMet(skill)
          ? msg("The first figure is probably between {low} and {high}.", {
              low: percent(low),
              high: percent(high),
            })
          : msg("Nothing that you have played says anything about it yet.")}
        {skill.standing === "fading" &&
          ` ${msg("It may have faded by {share} since you last met it.", { share: percent(faded) })}`}
        {skill.seconds !== undefined &&
          ` ${msg("It takes you about {time} to find.", { time: seconds(skill.seconds) })}`}
      </p>
      {moments.length > 0 && (
        <>
          <p class="aside">{msg("These moments moved it by so many points:")}</p>
          <ol class="moments" aria-label={msg("The latest moments behind this")}>
            {moments.map((moment, index) => <Moment key={index} moment={moment} />).reverse()}
          </ol>
        </>
      )}
      <div class="row">
        <button type="button" onClick={onPlay}>
          {msg("Puzzle")}
        </button>
        <button type="button" onClick={() => go(link("drill", { technique }))}>
          {msg("Drills")}
        </button>
        <button type="button" onClick={() => go(link("techniques", { id: technique }))}>
          {msg("Lesson")}
        </button>
      </div>
    </div>
  );
}

interface Props {
  skills: Skill[];
  target?: string;
  /** The technique whose details are open at first. */
  first: string | null;
  onPlay: (technique: string) => void;
  /** It goes between what to work on and the other skills. */
  children: ComponentChildren;
}

export function SkillMap({ skills, target, first, onPlay, children }: Props) {
  const [chosen, setChosen] = useState(first ?? undefined);
  const [showsAll, setShowsAll] = useState(false);
  const choose = (skill?: string) => {
    setChosen(skill);
    remember(link("coach", { skill }));
  };
  const isShaky = ({ missed, mastery }: Skill) => missed > 0 && mastery < 0.5;
  const weak = byPriority(skills)
    .filter((it) => WEAK.includes(it.standing) || (it.technique === target && isShaky(it)))
    .slice(0, MOST_TO_WORK_ON);
  // To list all that a beginner has yet to meet would only dishearten.
  const frontier = skills.findLastIndex(({ technique }) => [target, "x-wing"].includes(technique));
  const shown = skills.filter((skill, rung) => showsAll || rung <= frontier || isMet(skill));
  const others = shown.filter((skill) => !weak.includes(skill));
  const open = skills.find(({ technique }) => technique === chosen);

  const tile = (skill: Skill) => (
    <li key={skill.technique}>
      <button
        data-standing={skill.standing}
        aria-current={skill.technique === target}
        onClick={() => choose(skill.technique)}
      >
        <b>{skill.name}</b>
        <Gauge skill={skill} />
        <small>
          {standingOf(skill)} <span>{isMet(skill) && percent(skill.mastery)}</span>
        </small>
      </button>
    </li>
  );
  return (
    <>
      {weak.length > 0 && (
        <section aria-label={msg("What to work on")}>
          <h3>{msg("What to work on")}</h3>
          <ol class="tiles">{weak.map(tile)}</ol>
        </section>
      )}
      {children}
      <section aria-label={msg("Skills")}>
        <h3>{weak.length > 0 ? msg("Other skills") : msg("Skills")}</h3>
        {[...new Set(others.map(({ level }) => level))].map((level) => (
          <div key={level} class="skill-level">
            <h4>{levelName(level)}</h4>
            <ul class="tiles">{others.filter((skill) => skill.level === level).map(tile)}</ul>
          </div>
        ))}
        <p class="aside">
          {msg(
            "The dot is your chance of seeing a technique unaided. The band is how unsure the coach is.",
          )}
        </p>
        {shown.length < skills.length && (
          <button onClick={() => setShowsAll(true)}>
            {plural("Show all {count} technique", "Show all {count} techniques", skills.length)}
          </button>
        )}
        {open && (
          <Dialog title={open.name} onClose={() => choose()}>
            <Details skill={open} onPlay={() => onPlay(open.technique)} />
          </Dialog>
        )}
      </section>
    </>
  );
}
