// One turning point of a game: what happened, a chance to try again, and then the step that was there.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keyedDigit } from "../board/input";
import { glyph, nameOf, type Symbols } from "../board/symbols";
import type { Turn } from "../engine/answers";
import type { Game } from "../journal/game";
import { msg } from "../language";
import { symbolsOn } from "../preferences";
import { link } from "../route";
import {
  candidatesIn,
  cellName,
  fromLine,
  givensOf,
  type Cell,
  type Digit,
  type Shape,
} from "../rules";
import { after, positionLink, startOf } from "../steps/progress";
import { Legend } from "../steps/legend";
import { clockTime, listed } from "../ui/words";
import { EVENTS } from "./events";
import { PracticeBoard } from "./practice-board";

const MOST_WAYS_NAMED = 3;

function describeMove({ event, played, ways, hinted }: Turn, symbols: Symbols): string {
  const together = (way: string[]) =>
    way.reduce((technique, other) => msg("{technique} with {other}", { technique, other }));
  const named = {
    cell: played?.cell ?? "",
    digit: nameOf(played?.digit ?? 1, symbols),
    techniques: listed(ways.slice(0, MOST_WAYS_NAMED).map(together), "or"),
  };
  switch (event) {
    case "placed":
      return msg("You put {digit} in {cell}. That takes {techniques}.", named);
    case "eliminated":
      return msg("You ruled out {digit} in {cell}. That takes {techniques}.", named);
    case "guessed":
      return msg(
        "You put {digit} in {cell}. It is right, but no step that the coach tried leads to it.",
        named,
      );
    case "wrong-digit":
    case "clash":
      return msg("You put {digit} in {cell}, which is wrong.", named);
    case "crossed-out":
      return msg("You ruled out {digit} in {cell}, where it belongs.", named);
    case "asked-hint":
      return hinted
        ? msg("You took a hint, which named {technique}.", { technique: hinted })
        : msg("You took a hint.");
    case "explained":
      return msg("You looked at Explain.");
    case "revealed":
      return msg("You revealed a cell.");
    case "gave-up":
      return msg("You gave up.");
    case "left":
      return msg("You left the game.");
    default:
      return "";
  }
}

function describeTurn(turn: Turn, symbols: Symbols, forecast = ""): string {
  const isLong = turn.event === "stalled" || turn.pause >= 30_000;
  const wait = isLong ? msg("You spent {time} here.", { time: clockTime(turn.pause) }) : "";
  return [wait, describeMove(turn, symbols), forecast].filter(Boolean).join(" ");
}

interface Props {
  game: Game;
  shape: Shape;
  turn: Turn;
  /** What the coach had expected here. */
  forecast?: string;
  /** What goes above, and below. */
  opening: ComponentChildren;
  children: ComponentChildren;
}

export function TurnView({ game, shape, turn, forecast, opening, children }: Props) {
  const { steps, answers, played } = turn;
  const [shown, setShown] = useState(-1);
  const [cell, setCell] = useState<Cell>();
  const [remark, setRemark] = useState("");
  const givens = givensOf(game.puzzle);
  const symbols = symbolsOn(givens, shape);
  const start = after(startOf(game.puzzle, shape), turn.position);
  const done = steps.slice(0, Math.max(shown, 0));
  const position = after(start, { eliminated: done.flatMap(({ eliminate }) => eliminate) });
  const step = steps[shown];
  const isTrying = !step && steps.length > 0;

  const attempt = (digit?: Digit) => {
    if (cell === undefined || !digit || !isTrying) return;
    const named = { cell: cellName(shape, cell), digit: nameOf(digit, symbols) };
    if (fromLine(game.solution)[cell] !== digit) {
      setRemark(msg("No: {cell} is not {digit}.", named));
      return;
    }
    const isStep = answers.some((answer) => answer.cell === named.cell);
    setRemark(
      isStep ? msg("Yes.") : msg("{cell} is {digit}, but there is a plainer way on.", named),
    );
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
            {step ? step.text : describeTurn(turn, symbols, forecast)}
            {isTrying &&
              ` ${msg("Try again: choose a cell that you can settle, and then its digit.")}`}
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
              {step ? msg("And then?") : msg("Show the step")}
            </button>
          )}
        </div>
        <p class="links">
          <a href={positionLink(givens, start)}>{msg("Play from here")}</a>
          {step && step.family !== "clues" && (
            <a href={link("drill", { technique: step.technique })}>
              {msg("Drill {technique}", { technique: step.name })}
            </a>
          )}
        </p>
        {children}
        {shape.variant?.ruleBook}
      </div>
    </div>
  );
}
