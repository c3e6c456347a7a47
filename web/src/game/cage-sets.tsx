// The sets of digits that make the total of the selected cage.

import { msg } from "../language";
import { BLANK, cellName, cellNamed, symbolOf } from "../rules";
import type { Session } from "./session";

/** More digits than this leave no room for plus signs. */
const MOST_IN_SUMS = 24;

/** Those that lack a digit already written in the cage are struck out. */
export function CageSets({ session }: { session: Session }) {
  const { shape, selection, locks } = session;
  const selected = selection.cells.value.map((cell) => cellName(shape, cell));
  const cage = shape.variant?.layout.clues.find(
    ({ cells, sets }) => sets && selected.every((name) => cells.includes(name)),
  );
  if (!cage?.sets || selected.length === 0 || locks.includes("assists")) return null;
  const { grid } = session.state.value.sheet;
  const placed = cage.cells.map((name) => grid[cellNamed(shape, name) ?? 0] ?? BLANK);
  const fits = (set: string) =>
    placed.every((digit) => digit === BLANK || set.includes(symbolOf(digit)));
  const isFew = cage.sets.length * cage.cells.length <= MOST_IN_SUMS;
  const written = (set: string) => (isFew ? Array.from(set).join("+") : set);
  return (
    <div class="footnote cage-sets">
      <p>
        {msg("This cage:")}
        {cage.sets.map((set, index) => (
          <span key={set}>
            {index > 0 && ","} {fits(set) ? written(set) : <s>{written(set)}</s>}
          </span>
        ))}
      </p>
    </div>
  );
}
