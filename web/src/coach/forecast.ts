// What the coach expected of a game, beside what happened.

import type { Review } from "../engine/answers";
import { msg, plural } from "../language";
import { clockTime, listed, percent } from "../ui/words";

type Forecast = NonNullable<Review["forecast"]>;

function ofTime({ ms, solved }: Review, forecast: Forecast): string {
  const minutes = Math.max(1, Math.round(forecast.ms / 60_000));
  return solved
    ? plural(
        "The coach expected about {count} minute, and you took {time}.",
        "The coach expected about {count} minutes, and you took {time}.",
        minutes,
        { time: clockTime(ms) },
      )
    : plural(
        "The coach expected about {count} minute for the whole puzzle.",
        "The coach expected about {count} minutes for the whole puzzle.",
        minutes,
      );
}

function ofStalls({ solved }: Review, { stalls }: Forecast): string[] {
  const having = (fate: string) => stalls.filter((stall) => stall.fate === fate);
  const named = (fate: string) => ({
    techniques: listed([...new Set(having(fate).flatMap(({ name }) => name ?? []))]),
  });
  if (stalls.length === 0) return solved ? [msg("It foresaw that you would not get stuck.")] : [];
  const sentences = {
    came: msg("It foresaw that you would get stuck at {techniques}.", named("came")),
    passed: msg("You got past {techniques}, where it thought you would not.", named("passed")),
    unforeseen: plural(
      "You got stuck at {count} place that it did not foresee.",
      "You got stuck at {count} places that it did not foresee.",
      having("unforeseen").length,
    ),
  };
  return Object.entries(sentences).flatMap(([fate, text]) => (having(fate).length ? text : []));
}

/** Nothing for a first game. */
export function forecastOf(review: Review): string | undefined {
  const { forecast } = review;
  return forecast && [ofTime(review, forecast), ...ofStalls(review, forecast)].join(" ");
}

/** For a turn in which the player was stuck. */
export function forecastAt({ forecast }: Review, turn: number): string | undefined {
  const stall = forecast?.stalls.find(({ turns }) => turns.includes(turn));
  if (!stall) return undefined;
  return stall.chance === undefined
    ? msg("The coach did not expect trouble here.")
    : msg("The coach had put the chance of getting stuck here at {chance}.", {
        chance: percent(stall.chance),
      });
}
