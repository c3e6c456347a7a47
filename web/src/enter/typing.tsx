// Typing digits: which layer they go into, and where the cursor goes next.

import { useState } from "preact/hooks";
import { keepFocus } from "../board/pad";
import { msg } from "../language";
import { BLANK, sizeOf, type Cell, type Digit } from "../rules";
import { kept } from "../ui/kept";
import { nameAt } from "./cells";
import { gridOf, type Draft } from "./draft";
import {
  cellsOf,
  doubtsOf,
  isGiven,
  placedIn,
  withDigit,
  withOtherOwner,
  withoutDoubt,
  type Layer,
} from "./layers";

const LAYERS = { givens: msg("Givens"), mine: msg("My digits") };

const usualLayer = (draft: Draft): Layer => (placedIn(draft) ? "mine" : "givens");

interface Inputs {
  draft: Draft;
  cursor: Cell;
  /** A setter types only givens. */
  isSetting: boolean;
  write: (draft: Draft) => void;
  moveTo: (cell: Cell) => void;
}

type Typing = ReturnType<typeof useTyping>;

export function useTyping({ draft, cursor, isSetting, write, moveTo }: Inputs) {
  const chosen = kept<Layer>("enter.layer", "givens", (value) => value === "mine");
  const layer = isSetting ? "givens" : chosen.value;
  const cells = cellsOf(draft, layer);
  /** The given that has just kept the player's digit out. */
  const [refusedAt, setRefusedAt] = useState<Cell>();

  /** A doubtful cell is mended in the layer that it most likely belongs to. */
  const select = (cell: Cell, of = draft) => {
    if (doubtsOf(of).includes(cell)) chosen.value = isGiven(of, cell) ? "givens" : usualLayer(of);
    setRefusedAt(undefined);
    moveTo(cell);
  };
  /** From one doubtful cell to the next, and otherwise row by row. */
  const moveOn = (from: Cell, next: Draft) => {
    const doubts = doubtsOf(draft).includes(from) ? doubtsOf(next) : [];
    const after = (some: Cell[]) => some.find((cell) => cell > from);
    const doubt = after(doubts) ?? doubts[0];
    if (doubt === undefined) moveTo(after(cells) ?? from);
    else select(doubt, next);
  };

  return {
    layer,
    select,
    previous: cells.findLast((cell) => cell < cursor) ?? cursor,
    remark:
      layer === "mine" && refusedAt === cursor && isGiven(draft, cursor)
        ? msg("{cell} is a given. To change it, choose Givens.", {
            cell: nameAt(sizeOf(draft.puzzle), cursor),
          })
        : undefined,
    choose(next: Layer) {
      chosen.value = next;
      // Whoever has typed the last given starts again at the top.
      if (next === "mine" && cursor === draft.puzzle.length - 1)
        select(cellsOf(draft, next)[0] ?? cursor);
    },
    put: (cell: Cell, digit: Digit, to?: Cell) => {
      const isRefused = !cells.includes(cell) && digit !== BLANK && digit !== gridOf(draft)[cell];
      setRefusedAt(isRefused ? cell : undefined);
      if (isRefused) return;
      const next = withDigit(draft, layer, cell, digit);
      write(next);
      if (to === undefined) moveOn(cell, next);
      else moveTo(to);
    },
    /** The cursor's doubtful cell was read rightly. */
    confirm() {
      const next = withoutDoubt(draft, cursor);
      write(next);
      moveOn(cursor, next);
    },
    changeOwner: () => write(withOtherOwner(draft, cursor)),
    /** A new draft is checked from its first doubt. */
    begin(next: Draft) {
      chosen.value = usualLayer(next);
      select(doubtsOf(next)[0] ?? cellsOf(next, chosen.value)[0] ?? 0, next);
    },
  };
}

export function LayerSwitch({ typing }: { typing: Typing }) {
  return (
    <div class="layers" role="group" aria-label={msg("What to write")} onMouseDown={keepFocus}>
      {(Object.keys(LAYERS) as Layer[]).map((layer) => (
        <button
          key={layer}
          aria-pressed={layer === typing.layer}
          onClick={() => typing.choose(layer)}
        >
          {LAYERS[layer]}
        </button>
      ))}
    </div>
  );
}
