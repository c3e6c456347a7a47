// What the coach makes of the player, and what to do next.

import { useEffect, useState } from "preact/hooks";
import { Dealing } from "../game/dealing";
import { library, sync } from "../journal/journal";
import { msg, plural } from "../language";
import { Practice } from "../learn/practice";
import { link, remember } from "../route";
import { Waiting } from "../ui/notice";
import "../ui/study.css";
import { useTask } from "../ui/task";
import { listed } from "../ui/words";
import { assess } from "./assess";
import { ProgressChart } from "./charts";
import "./coach.css";
import { KillerSkills } from "./killer-skills";
import { Next, Placing } from "./next";
import { gameFor } from "./practice-game";
import { isUnderWay } from "./round";
import { Singles } from "./singles";
import { SkillMap } from "./skill-map";

export function CoachPage({ parameters }: { parameters: URLSearchParams }) {
  useEffect(() => void sync.exchange(), []);
  const [dealing, setDealing] = useState(parameters.get("play") ?? undefined);
  const task = useTask(assess, [library.version.value]);
  const assessment = task.latest;
  // Going back from the game must not deal another.
  useEffect(() => remember(link("coach", { skill: parameters.get("skill") ?? undefined })), []);

  if (!assessment || task.error) return <Waiting task={task} label={msg("Reading your games…")} />;
  if (dealing && assessment.killer?.some(({ technique }) => technique === dealing)) {
    return <Practice id={dealing} />;
  }
  if (dealing !== undefined) {
    return <Dealing deal={(signal) => gameFor(assessment.profile, dealing || undefined, signal)} />;
  }
  const { games, drills, plan, placement, progress, skills, singles } = assessment;
  const isPlacing = placement !== undefined && (games === 0 || isUnderWay({}));
  const play = () => setDealing("");
  const sources = [
    games ? plural("{count} game", "{count} games", games) : [],
    drills ? plural("{count} drill", "{count} drills", drills) : [],
  ].flat();
  const isBeginner =
    games > 0 && !skills.some(({ level, standing }) => level !== "easy" && standing === "solid");
  const speeds = <Singles singles={singles} />;
  return (
    <div class="text-page coach">
      <div class="coach-head">
        <div class="reading">
          <h2>{msg("Coach")}</h2>
          <p>
            {msg(
              "The coach watches how you play, works out which techniques you do not see, and makes puzzles that turn on them.",
            )}
          </p>
          {games + drills > 0 && (
            <p class="aside">{msg("From {sources}.", { sources: listed(sources) })}</p>
          )}
        </div>
        {isPlacing ? <Placing onPlay={play} /> : <Next assessment={assessment} onPlay={play} />}
        <p class="links">
          <a href={link("course")}>{msg("Learn step by step in the course")}</a>
          {placement && !isPlacing && <a href={link("drill")}>{msg("Place me")}</a>}
          {!placement && <a href={link("drill", { again: 1 })}>{msg("Place me again")}</a>}
        </p>
      </div>
      <SkillMap
        skills={skills}
        target={isPlacing ? undefined : plan.technique}
        first={parameters.get("skill")}
        onPlay={setDealing}
      >
        {isBeginner && speeds}
        {assessment.killer && <KillerSkills skills={assessment.killer} />}
      </SkillMap>
      {!isBeginner && speeds}
      {progress.length > 1 && (
        <section aria-label={msg("Progress")}>
          <h3>{msg("Progress")}</h3>
          <ProgressChart progress={progress} />
        </section>
      )}
    </div>
  );
}
