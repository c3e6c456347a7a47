import { useEffect } from "preact/hooks";
import { msg } from "../language";
import { go, link } from "../route";
import { BLANK } from "../rules";
import { positionLink } from "../steps/progress";
import { Dialog } from "../ui/dialog";
import { gameLink, startGame } from "./opening";
import { notedPosition } from "./questions";
import type { Session } from "./session";

interface Props {
  session: Session;
  panel: "solve" | "restart" | "skip" | "explain";
  onClose: () => void;
}

/** From the present position, or from the start once the board is full and the game is over. */
function explanationLink({ asker, recorder }: Session): string {
  const { givens, sheet, outcome } = asker.state;
  return outcome === "playing" || sheet.grid.includes(BLANK)
    ? positionLink(givens, notedPosition(asker), "explain")
    : link("explain", { puzzle: recorder.game.peek().puzzle });
}

/** These end the game or give it away, so they ask first while it is being played. */
export function Confirmation({ session, panel, onClose }: Props) {
  const game = session.recorder.game.peek();
  const { title, text, action, onAction } = {
    solve: {
      title: msg("Solve the whole puzzle?"),
      text: msg("That ends the game, and does not count as a win."),
      action: msg("Show the solution"),
      onAction: () => session.act({ do: "give-up" }),
    },
    restart: {
      title: msg("Restart this puzzle?"),
      text: msg("The board goes back to its givens, and the timer to zero."),
      action: msg("Start again"),
      onAction: () => {
        if (game.moves.length > 0) session.recorder.record([{ do: "abandon" }]);
        void startGame({ ...game, repeat: true, assignment: undefined }).then((fresh) =>
          go(gameLink(fresh), "replace"),
        );
      },
    },
    skip: {
      title: msg("Hand it in unfinished?"),
      text: msg("Your right digits count, and you cannot play on."),
      action: msg("Hand it in"),
      onAction: () => session.recorder.record([{ do: "abandon" }]),
    },
    explain: {
      title: msg("See the explained solution?"),
      text: msg("You can come back to the game, but it will not set a personal best."),
      action: msg("Explain it"),
      onAction: () => {
        session.recorder.record([{ do: "explain" }]);
        go(explanationLink(session));
      },
    },
  }[panel];
  const isOver = session.state.peek().outcome !== "playing";
  useEffect(() => (isOver ? onAction() : undefined), []);
  if (isOver) return null;
  return (
    <Dialog title={title} action={action} onAction={onAction} onClose={onClose}>
      <p>{text}</p>
    </Dialog>
  );
}
