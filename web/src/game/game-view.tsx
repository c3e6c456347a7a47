import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LOOKS, prefer, preferences } from "../preferences";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { Select } from "../ui/select";
import { capitalised } from "../ui/words";
import { commentary } from "./commentary";
import { Assists, Pad, Timer } from "./controls";
import { GameBoard } from "./game-board";
import type { Game } from "./journal";
import { press } from "./keyboard";
import { Session } from "./session";
import "./game.css";

interface Props {
  game: Game;
  onNewGame: () => void;
  onRestart: () => void;
}

function Commentary({ session }: { session: Session }) {
  const state = session.state.value;
  const active = session.isActive.value;
  return (
    <div class={`commentary ${state.outcome}`}>
      <p role="status">
        {!session.paused.value && commentary(state, session.selected.value, session.clock.ms)}
      </p>
      {state.guided && active && (
        <button class="quiet" onClick={() => session.selectNextEmpty()}>
          Skip <Icon name="forward" />
        </button>
      )}
      {!session.isStored.value && (
        <p role="alert">This browser cannot store the game, so a reload will lose it.</p>
      )}
    </div>
  );
}

export function GameView({ game, onNewGame, onRestart }: Props) {
  const session = useMemo(() => new Session(game), [game]);
  const [question, setQuestion] = useState<"solve" | "restart">();
  useLayoutEffect(() => session.attach(), [session]);
  useKeys((event) => {
    const used = press(session, event);
    // A screen reader follows the selection only while the board has the focus.
    if (used) document.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
    return used;
  });

  const { size } = session.shape;
  const over = session.state.value.outcome !== "playing";
  const dismiss = () => setQuestion(undefined);
  return (
    <div class="game">
      <div class="heading">
        <h2>
          {capitalised(game.level ?? "your puzzle")} <small>{`${size} × ${size}`}</small>
        </h2>
        <Timer session={session} />
      </div>
      <GameBoard session={session} />
      <Commentary session={session} />
      <Pad session={session} />
      <Assists session={session} onSolve={() => setQuestion("solve")} />
      <div class="choices">
        <button class={over ? "primary" : ""} onClick={onNewGame}>
          New game
        </button>
        <button onClick={over ? onRestart : () => setQuestion("restart")}>
          <Icon name="restart" /> Restart
        </button>
        <Select
          label="Board look"
          value={preferences.value.look}
          options={LOOKS}
          onChange={(look) => prefer({ look })}
        />
      </div>

      {question === "solve" && (
        <Dialog
          title="Solve the whole puzzle?"
          action="Show the solution"
          onAction={() => session.act({ do: "give-up" })}
          onClose={dismiss}
        >
          <p>That ends the game, and does not count as a win.</p>
        </Dialog>
      )}
      {question === "restart" && (
        <Dialog
          title="Restart this puzzle?"
          action="Start again"
          onAction={onRestart}
          onClose={dismiss}
        >
          <p>The board goes back to its givens, and the timer to zero.</p>
        </Dialog>
      )}
    </div>
  );
}
