// The buttons of the tools for hard puzzles, and what they say beside the board.

import { keepFocus } from "../board/pad";
import { COLOURS, nameOf } from "../board/symbols";
import type { Ink } from "../journal/strokes";
import { msg } from "../language";
import { prefer, preferences } from "../preferences";
import { cellName } from "../rules";
import { Icon } from "../ui/icon";
import type { Session } from "./session";
import type { Filter } from "./chain-tools";

/** Two for each of two clusters. */
const PAINTS = [1, 2, 3, 4];

export function ChainBar({ session }: { session: Session }) {
  const { chainTools, shape } = session;
  if (!chainTools.isOn.value) return null;
  const idle = !session.isActive.value;
  const pen = (ink: Ink, label: string) => ({
    disabled: idle,
    title: label,
    "aria-label": label,
    "aria-pressed": ink === chainTools.ink.value,
    onMouseDown: keepFocus,
    onClick: () => chainTools.take(ink === chainTools.ink.value ? undefined : ink),
  });
  const clear = msg("Clear colours and links");
  return (
    <div class="chain-bar" role="group" aria-label={msg("Chain tools")}>
      {PAINTS.map((paint) => (
        <button
          key={paint}
          {...pen(paint, msg("Paint {colour}", { colour: COLOURS[paint - 1] ?? "" }))}
        >
          <i data-paint={paint} />
        </button>
      ))}
      <button {...pen("strong", msg("Strong link"))}>
        <Icon name="strong" />
      </button>
      <button {...pen("weak", msg("Weak link"))}>
        <Icon name="weak" />
      </button>
      <button
        title={clear}
        aria-label={clear}
        disabled={idle || session.state.value.sheet.strokes.length === 0}
        onMouseDown={keepFocus}
        onClick={() => session.act(...chainTools.rubOut())}
      >
        <Icon name="close" />
      </button>
      <select
        aria-label={msg("Filter the candidates")}
        disabled={idle}
        value={chainTools.filter}
        onChange={({ currentTarget }) => (chainTools.filter = currentTarget.value as Filter)}
      >
        <option value="">{msg("No filter")}</option>
        <option value="pairs">{msg("Two left")}</option>
        {shape.digits.map((digit) => (
          <option key={digit} value={digit}>
            {msg("Only {digit}", { digit: nameOf(digit, session.symbols.value) })}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A filter picks among the marks, so on a bare board it would seem not to work. */
const lacksMarks = ({ chainTools, assists, state }: Session): boolean =>
  chainTools.filter !== "" && !assists.value.candidates && !state.value.sheet.centre.some(Boolean);

/** What to do next with the pen that is in hand. Until a link is begun, the offer of marks comes first. */
export function penAdvice(session: Session): string {
  const { chainTools, shape, symbols } = session;
  const [ink, anchor] = [chainTools.ink.value, chainTools.anchor.value];
  if (ink === undefined) return "";
  if (!anchor)
    return lacksMarks(session) ? "" : msg("Select a cell, then press a candidate’s digit.");
  return msg("From {digit} in {cell}. Choose the other end.", {
    digit: nameOf(anchor.digit, symbols.value),
    cell: cellName(shape, anchor.cell),
  });
}

export function MarksOffer({ session }: { session: Session }) {
  if (!lacksMarks(session)) return null;
  const fillIn = () => prefer({ assists: { ...preferences.value.assists, candidates: true } });
  return (
    <div class="footnote">
      <p>{msg("The filter needs centre marks.")}</p>
      {!session.isUnchecked && !session.locks.includes("assists") && (
        <button onClick={fillIn}>{msg("Fill them in")}</button>
      )}
    </div>
  );
}
