import type { Game } from "../journal/game";
import { msg } from "../language";
import { go } from "../route";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { gameLink } from "./opening";

export type Dealer = (signal: AbortSignal) => Promise<Pick<Game, "id" | "puzzle">>;

interface Props {
  deal: Dealer;
  label?: string;
  /** The game takes this page's place, so that going Back does not deal another. */
  replaces?: boolean;
}

/** Waits for a game, and goes to it. */
export function Dealing({ deal, label = msg("Making your puzzle…"), replaces }: Props) {
  const task = useTask(async (signal) => {
    const game = await deal(signal);
    if (!signal.aborted) go(gameLink(game), replaces ? "replace" : "push");
  }, []);
  return <Waiting task={task} label={label} />;
}
