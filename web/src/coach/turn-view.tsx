// One turning point of a game: what happened, a chance to try again, and then the step that was there.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keyedDigit } from "../board/keys";
import { glyph, nameOf, type Symbols } from "../board/symbols";
import { inSymbols } from "../board/wording";
import type { Turn } from "../engine/coach";
import { after, positionLink, startOf } from "../help/progress";
import { Legend } from "../help/step-layer";
import type { Game } from "../journal/game";
import { symbolsOn } from "../preferences";
import { link } from "../route";
import { candidatesIn, type Cell, cellName, type Digit, fromLine, shapeOf } from "../rules";
import { clockTime, listed } from "../ui/words";
import { EVENTS } from "./events";
import { PracticeBoard } from "./practice-board";

const MOST_WAYS_NAMED = 3;

function account({ event, played, pause, ways }: Turn, symbols: Symbols): string {
  const wait = pause >= 30_000 ? `After ${clockTime(pause)} without a move, you` : "You";
  const move = played && `${nameOf(played.digit, symbols)} in ${played.cell}`;
  const named = ways.slice(0, MOST_WAYS_NAMED).map((way) => way.join(" with "));
  switch (event) {
    case "placed":
      return `${wait} put ${move}. That takes ${listed(named, "or")}.`;
    case "eliminated":
      return `${wait} ruled out ${move}. That takes ${listed(named, "or")}.`;
    case "guessed":
      return `${wait} put ${move}. It is right, but no step that the coach tried leads to it.`;
    case "wrong-digit":
    case "clash":
      return `${wait} put ${move}, which is wrong.`;
    case "crossed-out":
      return `${wait} ruled out ${move}, where it belongs.`;
    case "stalled":
      return `You spent ${clockTime(pause)} here.`;
    default:
      return `${wait} ${EVENTS[event].title.toLowerCase()}.`;
  }
}

interface Props {
  game: Game;
  turn: Turn;
  /** What goes above, and below. */
  opening: ComponentChildren;
  children: ComponentChildren;
}

export function TurnView({ game, turn, opening, children }: Props) {
  const { steps, answers, played } = turn;
  const [shown, setShown] = useState(-1);
  const [cell, setCell] = useState<Cell>();
  const [remark, setRemark] = useState("");
  const givens = fromLine(game.puzzle);
  const shape = shapeOf(givens);
  const symbols = symbolsOn(givens);
  const start = after(startOf(game.puzzle), turn.position);
  const done = steps.slice(0, Math.max(shown, 0));
  const position = after(start, { eliminated: done.flatMap(({ eliminate }) => eliminate) });
  const step = steps[shown];
  const isTrying = !step && steps.length > 0;

  const attempt = (digit?: Digit) => {
    if (cell === undefined || !digit || !isTrying) return;
    const [name, symbol] = [cellName(shape, cell), nameOf(digit, symbols)];
    if (fromLine(game.solution)[cell] !== digit) {
      setRemark(`No: ${name} is not ${symbol}.`);
      return;
    }
    const isStep = answers.some((answer) => answer.cell === name);
    setRemark(isStep ? "Yes." : `${name} is ${symbol}, but the plainest way on is elsewhere.`);
    setShown(0);
  };
  const onKeyDown = (event: KeyboardEvent) => attempt(keyedDigit(event, shape.size, symbols));

  return (
    <div class="study review" onKeyDown={onKeyDown}>
      <div class="reading opening">{opening}</div>
      <PracticeBoard
        givens={givens}
        position={position}
        step={step}
        follows
        onChoose={isTrying ? setCell : undefined}
        styleOf={(each) =>
          !step && cellName(shape, each) === played?.cell
            ? { tint: "strong", lit: played.digit }
            : {}
        }
      />
      <div class="notes">
        <div class="reading" role="status">
          <h3>
            {clockTime(turn.ms)} · {step ? step.name : EVENTS[turn.event].title}
          </h3>
          <p>
            {remark && <b>{remark} </b>}
            {step ? inSymbols(step.text, symbols) : account(turn, symbols)}
            {isTrying && " Try again: choose a cell that you can settle, and then its digit."}
          </p>
          {step && <Legend step={step} />}
        </div>
        <div class="row">
          {isTrying &&
            cell !== undefined &&
            candidatesIn(position, cell).map((digit) => (
              <button
                key={digit}
                class="square"
                aria-label={nameOf(digit, symbols)}
                onClick={() => attempt(digit)}
              >
                {glyph(digit, symbols)}
              </button>
            ))}
          {shown + 1 < steps.length && (
            <button
              onClick={() => {
                setRemark("");
                setShown(shown + 1);
              }}
            >
              {step ? "And then?" : "Show the step"}
            </button>
          )}
        </div>
        <p class="links">
          <a href={positionLink(givens, start)}>Play from here</a>
          {step && <a href={link("drill", { technique: step.technique })}>Drill {step.name}</a>}
        </p>
        {children}
      </div>
    </div>
  );
}
