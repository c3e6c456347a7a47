// What a practice game is for, and the way back from a game of the course or of a class.

import { classLink, OnWithClass } from "../classes/links";
import { useTechniques } from "../engine/techniques";
import type { Game } from "../journal/game";
import { msg, richMsg } from "../language";
import { link } from "../route";

export const hasAim = (game: Game): boolean =>
  game.needs !== undefined || game.purpose === "course" || game.assignment !== undefined;

/** It is kept while `hidden`, so that the name is fetched once. */
export function Aim({ game, hidden }: { game: Game; hidden: boolean }) {
  const id = game.needs;
  const technique = useTechniques(id !== undefined)(id);
  const then = game.purpose === "course" ? "course" : undefined;
  if (hidden) return null;
  return (
    <div class="footnote">
      <p>
        {technique &&
          richMsg("Look out for {technique}.", {
            technique: <a href={link("techniques", { id, then })}>{technique.name}</a>,
          })}
        {id === undefined &&
          (game.assignment ? msg("Your teacher sees your moves.") : msg("Stuck? Press Hint."))}
      </p>
      {then && <a href={link("course")}>{msg("Course")}</a>}
      {game.assignment && <a href={classLink(game.assignment)}>{msg("Class")}</a>}
    </div>
  );
}

/** Once the game is over. */
export function Onward({ game: { assignment, purpose, needs } }: { game: Game }) {
  if (assignment) return <OnWithClass of={assignment} />;
  if (purpose === "course") return <a href={link("course")}>{msg("Continue the course")}</a>;
  return needs ? <a href={link("coach")}>{msg("On to the coach")}</a> : null;
}
