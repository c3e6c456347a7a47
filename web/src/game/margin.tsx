// What is written beside the board: a hint, a remark, or how the game went.

import { useEffect, useRef } from "preact/hooks";
import { focusBoard } from "../board/keys";
import { inSymbols } from "../board/symbols";
import { HAS_SERVER, isAway } from "../engine";
import { isStoredHere, library, sync } from "../journal/journal";
import { personalBests } from "../journal/summary";
import { link } from "../route";
import { range } from "../rules";
import { Icon } from "../ui/icon";
import { useTask } from "../ui/task";
import { capitalised } from "../ui/words";
import { commentary } from "./commentary";
import type { Hint } from "./hints";
import type { Session } from "./session";
import { readOut } from "./styles";

function hintText(hint: Hint, session: Session): string {
  if (hint.is === "failed") return capitalised(hint.why);
  if (hint.is === "asked") return isAway.value ? "The hint is waiting for the server." : "Looking…";
  const text = hint.advice.stages[hint.stage - 1] ?? "";
  return hint.stage === 1 ? text : inSymbols(text, session.symbols.value);
}

function HintActions({ hint, session }: { hint: Hint; session: Session }) {
  const { hints } = session;
  const { advice, stage = 0 } = hint.is === "shown" ? hint : {};
  const step = advice?.steps?.[0];
  const closing = (action: () => void) => () => {
    action();
    focusBoard();
  };
  return (
    <div class="hint-actions">
      {advice?.stages.length === 3 && (
        <button onClick={stage < 3 ? () => hints.next() : closing(() => hints.apply())}>
          {["Show where", "Show why", "Apply"][stage - 1]}
        </button>
      )}
      {advice?.mistakes && <button onClick={closing(() => session.rewind())}>Take me back</button>}
      {step && <a href={link("techniques", { id: step.technique })}>About {step.name}</a>}
      <button
        class="quiet square"
        aria-label="Close the hint"
        onClick={closing(() => hints.dismiss())}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function PersonalBest({ id }: { id: string }) {
  const { value: bests } = useTask(async () => personalBests(await library.summaries()), [id]);
  return bests?.some((best) => best.id === id) ? <> A personal best.</> : null;
}

export function Margin({ session }: { session: Session }) {
  const state = session.state.value;
  const { id, moves } = session.recorder.game.value;
  const active = session.isActive.value;
  const hint = active ? session.hints.current.value : undefined;
  const ms = session.assists.value.timer ? moves.at(-1)?.ms : undefined;
  const said = () =>
    session.remark.value ||
    commentary(state, session.selection.cursor.value, session.symbols.value, ms);
  return (
    <div class={`margin ${hint ? "hinting" : state.outcome}`}>
      <p role="status">
        {hint ? hintText(hint, session) : (active || state.outcome !== "playing") && said()}
        {state.outcome === "won" && <PersonalBest id={id} />}
      </p>
      {state.outcome !== "playing" && <a href={link("review", { game: id })}>Review this game</a>}
      {hint && <HintActions hint={hint} session={session} />}
      {state.guided && active && !hint && (
        <button class="quiet" onClick={() => session.selectNextEmpty()}>
          Skip <Icon name="forward" />
        </button>
      )}
    </div>
  );
}

/** Says nothing while every move is safe in both places. */
export function Safekeeping() {
  const trouble = sync.trouble.value;
  if (!isStoredHere.value) {
    const kept = trouble
      ? "Keep this page open until the server is back."
      : "The server keeps them.";
    return (
      <p class="safekeeping" role="alert">
        This browser cannot store your moves. {HAS_SERVER ? kept : "They end with this page."}
      </p>
    );
  }
  const why = trouble?.isAway ? "is away" : `has not taken your moves: ${trouble?.message ?? ""}`;
  return (
    <p class="safekeeping" aria-live="polite">
      {trouble && `The server ${why}. Your moves are safe in this browser.`}
    </p>
  );
}

const MOST_READ_OUT = 3;

/** Tells a screen reader what has changed on the board, wherever the focus is. */
export function Announcer({ session }: { session: Session }) {
  const region = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // A new node is read out even if its text is the same as the last.
    const say = (text: string) => region.current?.replaceChildren(text);
    let before = session.state.peek().sheet;
    const stops = [
      session.announcement.subscribe(({ text }) => say(text)),
      session.state.subscribe(({ sheet }) => {
        const layers = ["grid", "eliminated", "corner", "centre", "colours"] as const;
        const changed = range(sheet.grid.length).filter((cell) =>
          layers.some((layer) => sheet[layer][cell] !== before[layer][cell]),
        );
        before = sheet;
        if (changed.length === 0 || session.paused.peek()) return;
        say(
          changed.length > MOST_READ_OUT
            ? `${changed.length} cells changed.`
            : readOut(session, changed),
        );
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session]);
  return <p ref={region} class="unseen" aria-live="polite" />;
}
