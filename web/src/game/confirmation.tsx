import { useEffect } from "preact/hooks";
import { go, link } from "../route";
import { Dialog } from "../ui/dialog";
import { gameLink, startGame } from "./opening";
import type { Session } from "./session";

interface Props {
  session: Session;
  panel: "solve" | "restart" | "explain";
  onClose: () => void;
}

/** These end the game or give it away, so they ask first while it is being played. */
export function Confirmation({ session, panel, onClose }: Props) {
  const game = session.recorder.game.peek();
  const { title, text, action, onAction } = {
    solve: {
      title: "Solve the whole puzzle?",
      text: "That ends the game, and does not count as a win.",
      action: "Show the solution",
      onAction: () => session.act({ do: "give-up" }),
    },
    restart: {
      title: "Restart this puzzle?",
      text: "The board goes back to its givens, and the timer to zero.",
      action: "Start again",
      onAction: () => {
        if (game.moves.length > 0) session.recorder.record([{ do: "abandon" }]);
        void startGame({ ...game, repeat: true }).then((fresh) => go(gameLink(fresh), "replace"));
      },
    },
    explain: {
      title: "See the explained solution?",
      text: "You can come back to the game, but it will not set a personal best.",
      action: "Explain it",
      onAction: () => {
        session.recorder.record([{ do: "explain" }]);
        go(link("explain", { puzzle: game.puzzle }));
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
