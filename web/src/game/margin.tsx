// What is written beside the board: a hint, a remark, or how the game went.

import { outage } from "../engine/connection";
import { library } from "../journal/journal";
import { Safekeeping } from "../journal/safekeeping";
import { personalBests } from "../journal/summary";
import { msg } from "../language";
import { preferences } from "../preferences";
import { link } from "../route";
import { Legend } from "../steps/legend";
import { Icon } from "../ui/icon";
import { useTask } from "../ui/task";
import { sentence } from "../ui/words";
import { Aim, hasAim, Onward } from "./aim";
import { CageSets } from "./cage-sets";
import { commentary } from "./commentary";
import { HintActions } from "./hint-actions";
import type { Hint } from "./hints";
import type { Session } from "./session";
import { MarksOffer, penAdvice } from "./chain-bar";
import { Welcome } from "./welcome";

const ELSEWHERE = msg("Played on elsewhere. The timer waits for you.");

function hintText(hint: Hint): string {
  if (hint.is === "failed") return sentence(hint.why);
  if (hint.is === "asked")
    return outage.value ? msg("The hint is waiting for the server.") : msg("Looking…");
  return hint.advice.stages[hint.stage - 1] ?? "";
}

function PersonalBest({ id }: { id: string }) {
  const { value: bests } = useTask(async () => personalBests(await library.summaries()), [id]);
  return bests?.some((best) => best.id === id) ? <> {msg("A personal best.")}</> : null;
}

export function Margin({ session, welcomes }: { session: Session; welcomes: boolean }) {
  const state = session.state.value;
  const game = session.recorder.game.value;
  const { id, moves } = game;
  const active = session.isActive.value;
  const hint = active ? session.hints.current.value : undefined;
  const ms = session.assists.value.timer ? moves.at(-1)?.ms : undefined;
  const isElsewhere = active && session.recorder.isElsewhere.value;
  const offersLesson =
    welcomes && !session.shape.variant && moves.length === 0 && !preferences.value.welcomed;
  const said = commentary(state, {
    selected: session.selection.cursor.value,
    symbols: session.symbols.value,
    remark: session.remark.value || (isElsewhere ? ELSEWHERE : active ? penAdvice(session) : ""),
    ms,
    omitsRule: offersLesson || hasAim(game) || session.chainTools.filter !== "",
    clashes: session.clashFinder.found.value,
    showsClashes: session.showsClashes.value,
    isUnchecked: session.isUnchecked,
    isSet: game.assignment !== undefined,
  });
  const isQuiet = active && !hint && !said;
  const drawing = hint && session.hints.drawing.value;
  const drawn = drawing?.focus ? undefined : drawing?.step;
  return (
    <div class={`margin ${hint ? "hinting" : state.outcome}`}>
      <Safekeeping />
      <p role="status">
        {hint ? hintText(hint) : (active || state.outcome !== "playing") && said}
        {state.outcome === "won" && <PersonalBest id={id} />}
      </p>
      {isQuiet && <MarksOffer session={session} />}
      {offersLesson && isQuiet && <Welcome />}
      {isQuiet && session.shape.variant && <CageSets session={session} />}
      {hasAim(game) && <Aim game={game} hidden={!isQuiet} />}
      {state.outcome !== "playing" && <Onward game={game} />}
      {state.outcome !== "playing" && !session.isUnchecked && (
        <a href={link("review", { game: id })}>{msg("Review this game")}</a>
      )}
      {drawn && <Legend step={drawn} />}
      {hint && <HintActions hint={hint} session={session} />}
      {state.guided && active && !hint && (
        <button class="quiet" onClick={() => session.selectNextEmpty()}>
          {msg("Skip")} <Icon name="forward" />
        </button>
      )}
    </div>
  );
}
