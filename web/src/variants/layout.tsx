// Makes a shape of the engine's layout of a variant.

import type { Layout } from "../engine/answers";
import { call } from "../engine/operations";
import { msg } from "../language";
import { cellName, givensOf, range, shapeOf, type Shape } from "../rules";
import { attempted } from "../storage";
import { CELL_SIDE, ClueLayer, Walls } from "./clue-layer";
import { isJigsaw } from "./jigsaw";
import { keptLayout } from "./kept-layouts";
import { RuleBook } from "./rule-book";

/** Boxes need naming only where they are not the usual ones. */
function spokenClues(usual: Shape, layout: Layout): string[] {
  const { clues, boxes, houses } = layout;
  const areUsual = boxes.join(";") === usual.boxes.join(";");
  const boxName = (number: number) =>
    isJigsaw(layout) ? msg("region {number}", { number }) : msg("box {number}", { number });
  return range(usual.size ** 2).map((cell) => {
    const box = areUsual ? -1 : boxes.findIndex((cells) => cells.includes(cell));
    const own = clues.filter(({ cells }) => cells.includes(cellName(usual, cell)));
    const isOnDiagonal = houses.some(
      ({ name, cells }) => /^(falling|rising) /.test(name) && cells.includes(cell),
    );
    return [
      box < 0 ? [] : boxName(box + 1),
      isOnDiagonal ? msg("on a diagonal") : [],
      own.map(({ name }) => name),
    ]
      .flat()
      .join(", ");
  });
}

function shapeFrom(puzzle: string, layout: Layout): Shape {
  const usual = shapeOf(givensOf(puzzle));
  const { size } = usual;
  const { boxes, houses, peers } = layout;
  const index = (length: number) => Math.floor(length / CELL_SIDE);
  const totals = layout.marks.filter(({ text, centred }) => text && !centred);
  return {
    ...usual,
    boxes,
    houses,
    peers,
    variant: {
      puzzle,
      layout,
      tints: <ClueLayer kind="tints" size={size} marks={layout.tints} />,
      marks: (
        <ClueLayer kind="marks" size={size} marks={layout.marks}>
          <Walls shape={usual} boxes={boxes} />
        </ClueLayer>
      ),
      ruleBook: <RuleBook layout={layout} />,
      spoken: spokenClues(usual, layout),
      totalled: new Set(totals.map(({ x = 0, y = 0 }) => index(y) * size + index(x))),
      isCaged: layout.marks.some(({ dashes }) => dashes),
    },
  };
}

const PATIENCE_MS = 1000;

/** Once the server has had its chance. It never comes unless a sound layout is kept. */
const keptShape = (puzzle: string) =>
  new Promise<Shape>((resolve) => {
    setTimeout(() => {
      const layout = keptLayout(puzzle);
      if (layout) attempted(() => resolve(shapeFrom(puzzle, layout)));
    }, PATIENCE_MS);
  });

/** The pages of a game ask for the same one again and again. */
let latest: Shape | undefined;

export async function variantShape(puzzle: string, signal?: AbortSignal): Promise<Shape> {
  if (latest?.variant?.puzzle === puzzle) return latest;
  const fresh = call("layout", { puzzle }, signal).then((layout) => shapeFrom(puzzle, layout));
  return (latest = await Promise.race([fresh, keptShape(puzzle)]));
}
