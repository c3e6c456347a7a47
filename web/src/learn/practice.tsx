// Deals a game in which to practise a technique.

import { practiceGame } from "../coach/practice-game";
import { call } from "../engine/operations";
import { gameLink, startGame } from "../game/opening";
import { msg } from "../language";
import { go } from "../route";
import { givensOf, isVariant } from "../rules";
import { after, positionLink, startOf } from "../steps/progress";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { loadShape } from "../variants/shape";

/** If no puzzle is known to need the technique, play starts from a position in which it applies. */
export function Practice({ id }: { id: string }) {
  const task = useTask(async (signal) => {
    const { puzzle, solution, position, practice } = await call(
      "example",
      { technique: id },
      signal,
    );
    const start = startOf(puzzle, await loadShape(puzzle, signal));
    // The coach cuts only classic puzzles.
    const deal = () =>
      isVariant(puzzle) ? startGame({ puzzle, solution, needs: id }) : practiceGame(id, signal);
    const hash = practice
      ? gameLink(await deal())
      : `${positionLink(givensOf(puzzle), after(start, position))}&needs=${id}`;
    if (!signal.aborted) go(hash);
  }, []);
  return <Waiting task={task} label={msg("Making a puzzle…")} />;
}
