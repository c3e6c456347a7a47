import { Board } from "../board/board";
import { focusBoard } from "../board/input";
import { msg } from "../language";
import { BLANK } from "../rules";
import { FocusLayer, LinkLayer, StepLayer } from "../steps/step-layer";
import { Icon } from "../ui/icon";
import type { Session } from "./session";
import { gameStyles } from "./styles";

export function GameBoard({ session }: { session: Session }) {
  const { sheet, outcome } = session.state.value;

  if (session.paused.value && outcome === "playing") {
    const carryOn = () => {
      session.togglePause();
      requestAnimationFrame(focusBoard);
    };
    return (
      <Board label={msg("Sudoku board, hidden while paused")} grid={sheet.grid.map(() => BLANK)}>
        <div class="cover">
          <h2>{msg("Paused")}</h2>
          <button class="primary" onClick={carryOn}>
            <Icon name="play" /> {msg("Carry on")}
          </button>
        </div>
      </Board>
    );
  }

  const { shape } = session;
  const symbols = session.symbols.value;
  const drawing = session.hints.drawing.value;
  const { focus, step, position = sheet } = drawing ?? {};
  const [strokes, anchor] = [session.chainTools.strokes.value, session.chainTools.anchor.value];
  const hasLinks = !drawing && outcome === "playing" && (strokes.length > 0 || anchor);
  return (
    <Board
      label={msg("Sudoku board")}
      grid={position.grid}
      shape={shape}
      styleOf={gameStyles(session)}
      symbols={symbols}
      selected={outcome === "playing" ? session.selection.cursor.value : undefined}
      onSelect={(cell, gesture) => session.point(cell, gesture)}
      multiple
    >
      {focus && <FocusLayer shape={shape} focus={focus} />}
      {hasLinks && <LinkLayer {...{ shape, strokes, anchor }} />}
      {step && !focus && <StepLayer shape={shape} step={step} symbols={symbols} />}
      {outcome === "won" && (
        <svg class="tick" viewBox="0 0 100 100" aria-hidden="true">
          <path d="M24 55q10 9 17 22Q57 42 83 20" pathLength={1} />
        </svg>
      )}
    </Board>
  );
}
