// The controls that most moves do not need.

import { msg } from "../language";
import { prefer } from "../preferences";
import { go, link } from "../route";
import { Dialog } from "../ui/dialog";
import type { IconName } from "../ui/icon";
import { MenuItem } from "../ui/menu-item";
import { UNCHECKED } from "./commentary";
import type { Session } from "./session";

export type Panel =
  | "menu"
  | "new"
  | "settings"
  | "share"
  | "keys"
  | "solve"
  | "restart"
  | "skip"
  | "explain"
  | "steps"
  | "why-not";

interface Props {
  session: Session;
  onOpen: (panel?: Panel) => void;
}

export function Menu({ session, onOpen }: Props) {
  const idle = !session.isActive.value;
  const { guided, outcome } = session.state.value;
  const isSet = outcome === "playing" && session.recorder.game.value.assignment !== undefined;
  const locks = outcome === "playing" ? session.locks : [];
  const { isUnchecked } = session;
  const noHints = isUnchecked || locks.includes("hints");
  const noAssists = isUnchecked || locks.includes("assists");
  const hasTools = session.chainTools.isOn.value;
  const toggleTools = () => {
    if (!hasTools) session.hints.dismiss(); // It hides the colours and links, and on a phone the tools too.
    prefer({ chainTools: !hasTools });
  };
  const showRules = () =>
    session.shape.variant
      ? setTimeout(() => document.querySelector(".game .rule-book")?.scrollIntoView())
      : go(link("rules"));
  const item = (
    icon: IconName,
    name: string,
    about: string,
    action: Panel | (() => void),
    disabled = false,
  ) => (
    <MenuItem
      {...{ icon, name, about, disabled }}
      onClick={() => {
        onOpen(typeof action === "string" ? action : undefined);
        if (typeof action !== "string") action();
      }}
    />
  );
  return (
    <Dialog title={msg("More")} wide onClose={() => onOpen()}>
      {locks.length > 0 && <p class="aside">{msg("Your teacher has locked some of these.")}</p>}
      {isUnchecked && <p class="aside">{UNCHECKED}</p>}
      <div class="menu">
        {item(
          "check",
          msg("Check"),
          msg("Mark clashes and empty cells"),
          () => session.check(),
          idle || noAssists,
        )}
        {item(
          "rewind",
          msg("Take me back"),
          msg("To before my first mistake"),
          () => session.rewind(),
          idle || noHints,
        )}
        {item(
          "guide",
          guided ? msg("End guided fill") : msg("Guided fill"),
          msg("Walk through the empty cells"),
          () => session.toggleGuide(),
          idle || noAssists,
        )}
        {item(
          "reveal",
          msg("Reveal cell"),
          msg("Fill in the selected cell"),
          () => session.reveal(),
          !session.canWrite || noHints,
        )}
        {item(
          "why",
          msg("Why not?"),
          msg("What rules a digit out of this cell"),
          "why-not",
          !session.canWrite || noHints,
        )}
        {item(
          "pages",
          msg("Steps from here"),
          msg("All that are open now, by technique"),
          "steps",
          idle || noHints,
        )}
        {item("book", msg("Explain"), msg("Step through the solution"), "explain", noHints)}
        {item(
          "fill",
          msg("Solve all"),
          msg("Show the solution and stop"),
          "solve",
          idle || noHints,
        )}
        {item(
          "strong",
          hasTools ? msg("Hide chain tools") : msg("Chain tools"),
          msg("Colour, link and filter candidates"),
          toggleTools,
        )}
        {isSet
          ? item("end", msg("Hand it in"), msg("Unfinished, as it stands"), "skip")
          : item("restart", msg("Restart"), msg("The same puzzle, afresh"), "restart")}
        {item(
          "link",
          msg("Share"),
          msg("A link to this puzzle or position"),
          "share",
          locks.includes("hints"),
        )}
        {item("print", msg("Print"), msg("The board as it stands"), () =>
          setTimeout(() => print()),
        )}
        {item("keys", msg("Keys"), msg("Shortcuts and gestures"), "keys")}
        {item("pen", msg("How to play"), msg("The rules, in two minutes"), showRules)}
      </div>
    </Dialog>
  );
}
