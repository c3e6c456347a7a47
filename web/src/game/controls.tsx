import { useEffect, useState } from "preact/hooks";
import { focusBoard } from "../board/input";
import { keepFocus, Pad } from "../board/pad";
import { msg } from "../language";
import { preferences } from "../preferences";
import { Icon } from "../ui/icon";
import { clockTime } from "../ui/words";
import { MODES, type Mode } from "./edits";
import type { Panel } from "./menu";
import type { Session } from "./session";
import { Title } from "./title";

function Timer({ session }: { session: Session }) {
  const { clock } = session.recorder;
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setSeconds(Math.floor(clock.ms / 1000)), 200);
    return () => clearInterval(ticking);
  }, [clock]);

  const paused = session.paused.value;
  return (
    <>
      {session.assists.value.timer && (
        <span role="timer" aria-label={msg("Playing time")}>
          {clockTime(clock.ms)}
        </span>
      )}
      <button
        class="quiet square"
        aria-label={paused ? msg("Resume") : msg("Pause")}
        title={msg("Pause (P)")}
        disabled={session.state.value.outcome !== "playing"}
        onClick={() => session.togglePause()}
      >
        <Icon name={paused ? "play" : "pause"} />
      </button>
    </>
  );
}

export function Heading({ session, onOpen }: { session: Session; onOpen: (panel: Panel) => void }) {
  const over = session.state.value.outcome !== "playing" && !session.recorder.game.value.assignment;
  return (
    <div class="heading">
      <Title game={session.recorder.game.value} rated={session.assists.value.rating} />
      <Timer session={session} />
      <button
        class="quiet square"
        aria-label={msg("Settings")}
        title={msg("Settings")}
        onClick={() => onOpen("settings")}
      >
        <Icon name="settings" />
      </button>
      <button
        class={over ? "new primary" : "new"}
        aria-label={msg("New game")}
        onClick={() => onOpen("new")}
      >
        <Icon name="plus" /> {msg("New")}
      </button>
    </div>
  );
}

const MODE_TIPS = {
  digit: "Z",
  corner: msg("X, or hold Shift"),
  centre: msg("C, or hold Ctrl"),
  colour: "V",
};

export function Modes({ session }: { session: Session }) {
  const strikes = session.assists.value.candidates;
  return (
    <div class="modes" role="group" aria-label={msg("What to write")} onMouseDown={keepFocus}>
      {(Object.keys(MODES) as Mode[]).map((mode) => (
        <button
          key={mode}
          disabled={!session.isActive.value}
          aria-pressed={mode === session.mode.value && !session.isDrawing.value}
          title={MODE_TIPS[mode]}
          onClick={() => session.choose(mode)}
        >
          {mode === "centre" && strikes ? msg("Strike") : MODES[mode]}
        </button>
      ))}
    </div>
  );
}

export function GamePad({ session }: { session: Session }) {
  const { givens, sheet } = session.state.value;
  return (
    <Pad
      grid={session.paused.value ? givens : sheet.grid}
      symbols={session.symbols.value}
      mode={session.mode.value}
      disabled={!session.isActive.value}
      held={preferences.value.digitFirst ? (session.inHand.value ?? "none") : undefined}
      onPress={(digit, isLong) => session.pressPad(digit, isLong)}
    />
  );
}

export function Tools({ session, onMore }: { session: Session; onMore: () => void }) {
  const idle = !session.isActive.value;
  const { past, future } = session.state.value;
  const step = (kind: "undo" | "redo", isLast: boolean) => () => {
    session.step(kind);
    if (isLast) focusBoard(); // The button is about to be disabled.
  };
  return (
    <div class="tools" role="group" aria-label={msg("Tools")} onMouseDown={keepFocus}>
      <button disabled={idle || !past} title={"Ctrl + Z"} onClick={step("undo", !past?.rest)}>
        <Icon name="undo" /> {msg("Undo")}
      </button>
      <button disabled={idle || !future} title={"Ctrl + Y"} onClick={step("redo", !future?.rest)}>
        <Icon name="redo" /> {msg("Redo")}
      </button>
      <button disabled={idle} title="H" onClick={() => session.hint()}>
        <Icon name={session.isUnchecked || session.locks.includes("hints") ? "lock" : "bulb"} />{" "}
        {msg("Hint")}
      </button>
      <button aria-haspopup="dialog" onClick={onMore}>
        <Icon name="more" /> {msg("More")}
      </button>
    </div>
  );
}
