import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { focusBoard } from "../board/input";
import type { Game } from "../journal/game";
import { Impermanence } from "../journal/safekeeping";
import { msg } from "../language";
import { offerPrintout } from "../print/printout";
import { remember } from "../route";
import type { Shape } from "../rules";
import { classes } from "../ui/classes";
import { useKeys } from "../ui/keys";
import { hasAim } from "./aim";
import { Announcer } from "./announcer";
import { Confirmation } from "./confirmation";
import { GamePad, Heading, Modes, Tools } from "./controls";
import { GameBoard } from "./game-board";
import "./game.css";
import { KeysDialog } from "./key-help";
import { modeHeld, press } from "./keyboard";
import { Margin } from "./margin";
import { Menu, type Panel } from "./menu";
import { NewGameDialog } from "./new-game";
import { gameLink, notePlayed } from "./opening";
import { Session } from "./session";
import { SettingsDialog } from "./settings";
import { ShareDialog } from "./share";
import { ChainBar } from "./chain-bar";
import { StepsDialog } from "./steps-dialog";
import { WhyNotDialog } from "./why-not";

/** The address follows the game, whose id changes if it forks. */
function followId(session: Session): () => void {
  let known: string | undefined;
  return session.recorder.game.subscribe((game) => {
    if (game.id === known) return;
    if (known)
      session.remark.value = msg("This game went another way elsewhere. History has both.");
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

export function GameView({
  game,
  shape,
  welcomes,
  hints,
}: {
  game: Game;
  shape: Shape;
  welcomes: boolean;
  /** It opens with a hint. */
  hints: boolean;
}) {
  const session = useMemo(() => new Session(game, shape), [game]);
  const [panel, setPanel] = useState<Panel>();
  useLayoutEffect(() => session.attach(), [session]);
  useLayoutEffect(() => (hints ? session.hint() : undefined), [session]);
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
    <div class={classes("game", hasAim(game) && shape.variant?.isCaged && "two-notes")}>
      <Heading session={session} onOpen={setPanel} />
      <GameBoard session={session} />
      <Margin session={session} welcomes={welcomes} />
      <Modes session={session} />
      <ChainBar session={session} />
      <GamePad session={session} />
      <Tools session={session} onMore={() => setPanel("menu")} />
      {shape.variant?.ruleBook}
      <Impermanence where="in Safari" />
      <Announcer session={session} />

      {panel === "menu" && <Menu session={session} onOpen={setPanel} />}
      {panel === "new" && <NewGameDialog onClose={close} />}
      {panel === "settings" && <SettingsDialog session={session} onClose={close} />}
      {panel === "share" && <ShareDialog session={session} onClose={close} />}
      {panel === "steps" && <StepsDialog session={session} onClose={close} />}
      {panel === "why-not" && <WhyNotDialog session={session} onClose={close} />}
      {panel === "keys" && <KeysDialog shape={shape} onClose={close} />}
      {(panel === "solve" || panel === "restart" || panel === "skip" || panel === "explain") && (
        <Confirmation session={session} panel={panel} onClose={close} />
      )}
    </div>
  );
}
