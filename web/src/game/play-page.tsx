// Decides which game is on the screen. Its address names the puzzle, so that it can be shared,
// reloaded and come back to.

import { useState } from "preact/hooks";
import { preferences } from "../preferences";
import { link, remember } from "../route";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { GameView } from "./game-view";
import { beginGame, type Game } from "./journal";
import { NewGameDialog } from "./new-game";
import { generateGame, openPuzzle } from "./opening";
import { storedGames } from "./store";

type Wish =
  { kind: "last" | "new" } | { kind: "puzzle"; text: string } | { kind: "again"; game: Game };

async function grant(wish: Wish, signal: AbortSignal): Promise<Game> {
  if (wish.kind === "puzzle") return openPuzzle(wish.text, signal);
  if (wish.kind === "again") return beginGame(wish.game);
  const last = wish.kind === "last" ? storedGames()[0] : undefined;
  return last ?? generateGame(preferences.value.size, preferences.value.level, signal);
}

export function PlayPage({ parameters }: { parameters: URLSearchParams }) {
  const text = parameters.get("puzzle");
  const [wish, setWish] = useState<Wish>(text ? { kind: "puzzle", text } : { kind: "last" });
  const [choosing, setChoosing] = useState(false);
  const task = useTask(
    async (signal) => {
      const game = await grant(wish, signal);
      signal.throwIfAborted();
      remember(link("play", { puzzle: game.puzzle }), wish.kind === "new" ? "push" : "replace");
      return game;
    },
    [wish],
  );

  const game = task.value;
  return (
    <>
      {game ? (
        <GameView
          key={game.id}
          game={game}
          onNewGame={() => setChoosing(true)}
          onRestart={() => setWish({ kind: "again", game })}
        />
      ) : (
        <Waiting task={task} label="Making a puzzle…">
          {storedGames().length > 0 && (
            <button onClick={() => setWish({ kind: "last" })}>Back to my game</button>
          )}
          <button onClick={() => setChoosing(true)}>New game</button>
        </Waiting>
      )}
      {choosing && (
        <NewGameDialog
          onStart={() => setWish({ kind: "new" })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
