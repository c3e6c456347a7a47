// Shows the game that the address names, or else the one played last.

import { useEffect, useState } from "preact/hooks";
import { asItStands } from "../classes/set-puzzle";
import { HAS_SERVER } from "../engine/connection";
import { enterFile, pastedFile } from "../enter/files";
import { msg } from "../language";
import { go, link } from "../route";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { keepLayout } from "../variants/kept-layouts";
import { loadShape } from "../variants/shape";
import { GameView } from "./game-view";
import { NewGameDialog } from "./new-game";
import { linkedText, openGame } from "./opening";
import { isNewcomer } from "./welcome";

/** Shorter text is not a puzzle, and was pasted by accident. */
const FEWEST_CELLS = 16;

/** A variant is copied whole from a setter, and has no slips to mend before it is played. */
const VARIANT_LINK = /^\s*\S*(f-?puzzles|[?&]rules=)\S*\s*$/i;

function enterPasted({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData("text") ?? "";
  if (target instanceof Element && target.closest("dialog")) return;
  const file = clipboardData && pastedFile(clipboardData);
  if (file) enterFile(file);
  else if (text.length >= FEWEST_CELLS)
    go(link(VARIANT_LINK.test(text) ? "play" : "enter", { puzzle: text }));
}

export function PlayPage({ parameters }: { parameters: URLSearchParams }) {
  const [choosing, setChoosing] = useState(false);
  const task = useTask(async (signal) => {
    const game = await openGame(parameters, signal).then((found) => found && asItStands(found));
    signal.throwIfAborted();
    if (!game) {
      go(link("enter", { puzzle: linkedText(parameters) }), "replace");
      return undefined;
    }
    const shape = await loadShape(game.puzzle, signal);
    if (shape.variant && HAS_SERVER) keepLayout(shape.variant);
    return { game, shape, welcomes: await isNewcomer(game, parameters.toString() !== "") };
  }, []);
  useEffect(() => {
    addEventListener("paste", enterPasted);
    return () => removeEventListener("paste", enterPasted);
  }, []);

  if (task.value) return <GameView {...task.value} hints={parameters.has("hint")} />;
  return (
    <>
      <Waiting task={task} label={msg("Making a puzzle…")}>
        <button onClick={() => setChoosing(true)}>{msg("New game")}</button>
      </Waiting>
      {choosing && <NewGameDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
