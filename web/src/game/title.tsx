import type { Game } from "../journal/game";
import { capitalised } from "../ui/words";

export function Title({ game, rated }: { game: Game; rated: boolean }) {
  const size = Math.sqrt(game.puzzle.length);
  const level = rated ? game.level : undefined;
  const occasion = game.daily ? "daily" : game.needs ? "practice" : undefined;
  const details = [occasion && level && capitalised(level), size !== 9 && `${size} × ${size}`];
  return (
    <h2>
      {capitalised(occasion ?? level ?? "sudoku")}{" "}
      <small>{details.filter(Boolean).join(" · ")}</small>
    </h2>
  );
}
