import { workOf } from "../classes/requests";
import { call } from "../engine/operations";
import type { Game } from "../journal/game";
import { nameOf } from "../journal/name";
import { replay } from "../journal/state";
import { msg } from "../language";
import { isVariant, sizeOf } from "../rules";
import { shortDayName } from "../ui/days";
import { useTask } from "../ui/task";
import { decimal, levelName, sizeName } from "../ui/words";
import { variantName } from "../variants/kinds";

const USUAL_SIZE = 9;

async function rate(puzzle: string, signal: AbortSignal) {
  const { level, minutes, rough } = await call("rate", { puzzle }, signal);
  const isClassic = !isVariant(puzzle) && sizeOf(puzzle) === USUAL_SIZE;
  const { er } = isClassic ? await call("rate", { puzzle, scale: "se" }, signal) : {};
  return { level, er, minutes: rough ? undefined : minutes };
}

/** A student has one task of an assignment at a time, so one in play follows those that are done. */
async function placeInWork(game: Game, signal: AbortSignal): Promise<string | undefined> {
  if (!game.assignment || replay(game).outcome !== "playing") return undefined;
  const { count = 0, standing } = (await workOf(game.assignment, signal)) ?? {};
  const number = (standing?.done ?? 0) + 1;
  const isOneOfSeveral = count > 1 && number <= count;
  return isOneOfSeveral ? msg("Task {number} of {count}", { number, count }) : undefined;
}

function occasionOf({ assignment, daily, needs }: Game): string | undefined {
  if (assignment) return msg("Class work");
  return daily ? msg("Daily") : needs ? msg("Practice") : undefined;
}

interface Props {
  game: Game;
  rated: boolean;
}

/** With the rating switched off, nothing here says how hard the puzzle is. */
export function Title({ game, rated }: Props) {
  const { puzzle, unchecked } = game;
  const { value } = useTask(
    async (signal) => (rated && !unchecked ? rate(puzzle, signal) : undefined),
    [rated],
  );
  const { value: place } = useTask((signal) => placeInWork(game, signal), []);
  const level = rated ? (game.level ?? value?.level) : undefined;
  const kind = variantName(puzzle);
  const name = nameOf(game);
  const occasion = place ?? occasionOf(game) ?? name ?? kind;
  const size = sizeOf(puzzle);
  const details = [
    game.late && game.daily && shortDayName(game.daily),
    kind !== occasion && kind,
    occasion && level && levelName(level),
    size !== USUAL_SIZE && sizeName(size),
    value?.er && `SE ${decimal(value.er, 1)}`,
    !occasion && value?.minutes && msg("~{minutes} min", { minutes: Math.ceil(value.minutes) }),
  ];
  return (
    <h2>
      {name && occasion === name ? (
        <bdi>{name}</bdi>
      ) : (
        (occasion ?? (level ? levelName(level) : msg("Sudoku")))
      )}{" "}
      <small>{details.filter(Boolean).join(" · ")}</small>
    </h2>
  );
}
