import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { focusBoard } from "../board/keys";
import type { Game } from "../journal/game";
import { offerPrintout } from "../print/printout";
import { go, link, remember } from "../route";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { GamePad, Modes, Timer, Tools } from "./controls";
import { GameBoard } from "./game-board";
import { modeHeld, press } from "./keyboard";
import { Announcer, Margin, Safekeeping } from "./margin";
import { KeysDialog, Menu, type Panel } from "./menu";
import { NewGameDialog } from "./new-game";
import { gameLink, notePlayed, startGame } from "./opening";
import { Session } from "./session";
import { SettingsDialog } from "./settings";
import { ShareDialog } from "./share";
import { Title } from "./title";
import "./game.css";

/** The address follows the game, whose id changes if it forks. */
function followId(session: Session): () => void {
  let known: string | undefined;
  return session.recorder.game.subscribe((game) => {
    if (game.id === known) return;
    if (known) session.remark.value = "This game went another way elsewhere. History has both.";
    known = game.id;
    remember(gameLink(game));
    notePlayed(game.id);
  });
}

function followModifiers(session: Session): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const note = (event: KeyboardEvent) =>
    (session.heldMode.value = modeHeld(event.shiftKey, event.ctrlKey || event.metaKey));
  addEventListener("keydown", note, options);
  addEventListener("keyup", note, options);
  addEventListener("blur", () => (session.heldMode.value = undefined), options);
  return () => listening.abort();
}

/** These end the game or give it away, so they ask first while it is being played. */
function Question({
  session,
  panel,
  onClose,
}: {
  session: Session;
  panel: "solve" | "restart" | "explain";
  onClose: () => void;
}) {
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

function Heading({ session, onOpen }: { session: Session; onOpen: (panel: Panel) => void }) {
  const over = session.state.value.outcome !== "playing";
  return (
    <div class="heading">
      <Title game={session.recorder.game.value} rated={session.assists.value.rating} />
      <Timer session={session} />
      <button
        class="quiet square"
        aria-label="Settings"
        title="Settings"
        onClick={() => onOpen("settings")}
      >
        <Icon name="settings" />
      </button>
      <button
        class={over ? "new primary" : "new"}
        aria-label="New game"
        onClick={() => onOpen("new")}
      >
        <Icon name="plus" /> New
      </button>
    </div>
  );
}

export function GameView({ game }: { game: Game }) {
  const session = useMemo(() => new Session(game), [game]);
  const [panel, setPanel] = useState<Panel>();
  useLayoutEffect(() => session.attach(), [session]);
  useLayoutEffect(() => followId(session), [session]);
  useLayoutEffect(() => followModifiers(session), [session]);
  useLayoutEffect(() => offerPrintout(session), [session]);
  useKeys((event) => {
    if (event.key === "?") setPanel("keys");
    else if (press(session, event)) focusBoard();
    else return false;
    return true;
  }, true);

  const close = () => setPanel(undefined);
  return (
    <div class="game">
      <Heading session={session} onOpen={setPanel} />
      <GameBoard session={session} />
      <Margin session={session} />
      <Modes session={session} />
      <GamePad session={session} />
      <Tools session={session} onMore={() => setPanel("menu")} />
      <Safekeeping />
      <Announcer session={session} />

      {panel === "menu" && <Menu session={session} onOpen={setPanel} />}
      {panel === "new" && <NewGameDialog onClose={close} />}
      {panel === "settings" && <SettingsDialog onClose={close} />}
      {panel === "share" && <ShareDialog session={session} onClose={close} />}
      {panel === "keys" && <KeysDialog onClose={close} />}
      {(panel === "solve" || panel === "restart" || panel === "explain") && (
        <Question session={session} panel={panel} onClose={close} />
      )}
    </div>
  );
}
