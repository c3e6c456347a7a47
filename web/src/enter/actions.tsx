// The ways from a draft to a hint, a game or an explanation. One of them stands out.

import type { ComponentChildren } from "preact";
import { focusBoard } from "../board/input";
import { msg } from "../language";
import { go, link, type Parameters } from "../route";
import { BLANK, cellName, isVariant, toLine, type Shape } from "../rules";
import { Icon } from "../ui/icon";
import type { Editor } from "./editor";
import { puzzleOf, type Draft } from "./draft";
import { IconButton } from "./icon-button";
import { digitsOf, notesOf } from "./layers";

/**
 * Always a position, so that a finished game begins again. A game must not open on its solution, so
 * digits that complete it are left out.
 */
function positionOf(draft: Draft, shape: Shape, isDone: boolean): Parameters {
  const puzzle = puzzleOf(draft);
  return {
    puzzle,
    placed: toLine(digitsOf(draft, "mine").map((digit) => (isDone ? BLANK : digit))),
    candidates: isDone ? undefined : notesOf(draft, shape)?.map(toLine).join("."),
    v: isVariant(puzzle) ? undefined : 1,
  };
}

export function Actions({ editor, children }: { editor: Editor; children?: ComponentChildren }) {
  const { draft, cursor, pen, typing, check, progress } = editor;
  const { shape, diagnosis, isProper, isUnchecked, isHalfDrawn } = check;
  const position = () => positionOf(draft, shape, progress.isDone);
  const play = (hint?: 1) => {
    const name = isVariant(puzzleOf(draft)) ? undefined : draft.title;
    go(link("play", { ...position(), name, hint }));
  };
  const offersHint = progress.wantsHint && !isUnchecked && !diagnosis?.warning;
  return (
    <div class="row draft-actions">
      {progress.doubts.includes(cursor) && !pen.isOpen && (
        <IconButton
          icon="check"
          label={msg("{cell} is as in the picture", { cell: cellName(shape, cursor) })}
          onClick={() => {
            typing.confirm();
            focusBoard();
          }}
        />
      )}
      {offersHint && (
        <button class="primary foremost" disabled={!isProper} onClick={() => play(1)}>
          <Icon name="bulb" /> {msg("Get a hint")}
        </button>
      )}
      <button
        class={offersHint ? "" : "primary"}
        disabled={!isProper && !isUnchecked}
        onClick={() => play()}
      >
        {msg("Play it")}
      </button>
      <button disabled={!isProper} onClick={() => go(link("explain", position()))}>
        {msg("Explain it")}
      </button>
      {diagnosis?.warning && !isProper && !isHalfDrawn && (
        <button onClick={() => play()}>{msg("Play it without hints or checking")}</button>
      )}
      {children}
    </div>
  );
}
