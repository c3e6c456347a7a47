import { Board, type CellStyle } from "../board/board";
import { BLANK, type Cell, clashingCells, peersOf } from "../rules";
import { Icon } from "../ui/icon";
import type { Session } from "./session";

export function GameBoard({ session }: { session: Session }) {
  const { givens, grid, revealed, checked, outcome } = session.state.value;

  if (session.paused.value) {
    return (
      <Board label="Sudoku board, hidden while paused" grid={grid.map(() => BLANK)}>
        <div class="cover">
          <h2>Paused</h2>
          <button class="primary" onClick={() => session.togglePause()}>
            <Icon name="play" /> Carry on
          </button>
        </div>
      </Board>
    );
  }

  const selected = outcome === "playing" ? session.selected.value : undefined;
  const peers = new Set(selected === undefined ? [] : peersOf(grid, selected));
  const selectedDigit = selected === undefined ? BLANK : grid[selected];
  const clashing = new Set(checked ? clashingCells(grid) : []);
  const styleOf = (cell: Cell): CellStyle => ({
    pen: givens[cell] !== BLANK ? undefined : revealed.includes(cell) ? "revealed" : "entered",
    tint:
      grid[cell] !== BLANK && grid[cell] === selectedDigit ? "strong" : peers.has(cell) && "light",
    mark: clashing.has(cell) ? "clash" : checked && grid[cell] === BLANK && "empty",
  });

  return (
    <Board
      label="Sudoku board"
      grid={grid}
      styleOf={styleOf}
      selected={selected}
      onSelect={(cell) => (session.selected.value = cell)}
    >
      {outcome === "won" && (
        <svg class="tick" viewBox="0 0 100 100" aria-hidden="true">
          <path d="M24 55q10 9 17 22Q57 42 83 20" pathLength={1} />
        </svg>
      )}
    </Board>
  );
}
