// The changes that would make a puzzle proper: the likeliest in sight, and all the rest behind them.

import type { Diagnosis } from "../engine/answers";
import { msg } from "../language";
import { BLANK, cellNamed, shapeOf, symbolOf, type Cell, type Grid } from "../rules";

interface Repair {
  label: string;
  mended: Grid;
  /** Where to look for the slip. */
  cell: Cell;
}

/** Each of them makes the puzzle proper. The likeliest is first. */
function repairsOf({ repairs = [], swaps = [] }: Diagnosis, grid: Grid): Repair[] {
  const at = (name: string) => cellNamed(shapeOf(grid), name) ?? 0;
  const all = repairs.map(({ cell: name, digit }) => ({
    label:
      digit === BLANK
        ? msg("Clear {cell}", { cell: name })
        : msg("Put {digit} in {cell}", { digit: symbolOf(digit), cell: name }),
    mended: grid.with(at(name), digit),
    cell: at(name),
  }));
  for (const { cells, rank } of swaps) {
    const [from = "", to = ""] = cells;
    const [given = BLANK, other = BLANK] = cells.map((name) => grid[at(name)]);
    all.splice(rank, 0, {
      label:
        other === BLANK
          ? msg("Move {from} to {to}", { from, to })
          : msg("Swap {from} and {to}", { from, to }),
      mended: grid.with(at(from), other).with(at(to), given),
      cell: at(from),
    });
  }
  return all;
}

const IN_SIGHT = 6;

interface Props {
  diagnosis: Diagnosis;
  grid: Grid;
  onRepair: (grid: Grid, cell: Cell) => void;
}

export function Repairs({ diagnosis, grid, onRepair }: Props) {
  const repairs = repairsOf(diagnosis, grid);
  if (repairs.length === 0) return null;
  // In the board's order they can be held against the printed puzzle.
  const rest = repairs.slice(IN_SIGHT).sort((a, b) => a.cell - b.cell);
  const buttons = (some: Repair[]) => (
    <div class="choices">
      {some.map(({ label, mended, cell }) => (
        <button key={label} onClick={() => onRepair(mended, cell)}>
          {label}
        </button>
      ))}
    </div>
  );
  return (
    <section class="repairs" aria-label={msg("Repairs")}>
      <p class="aside">
        {repairs.length === 1
          ? msg("This change gives it exactly one solution.")
          : msg("Each change gives it exactly one solution, and the likeliest is first.")}{" "}
        {diagnosis.complete === false && `${msg("There was no time to look for more.")} `}
        {msg("Compare with your original.")}
      </p>
      {buttons(repairs.slice(0, IN_SIGHT))}
      {rest.length > 0 && (
        <details>
          <summary>{msg("{number} more, row by row", { number: rest.length })}</summary>
          {buttons(rest)}
        </details>
      )}
    </section>
  );
}
