// The generator's events as a search: each placement or removal is a node, and some of them die.

import type { Narration } from "../engine/answers";
import { BLANK, type Cell, cellNamed, fromLine, type Grid, range, shapeOf } from "../rules";
import { counted } from "../ui/words";
import { grow, type Moment, pathTo, seal, type TreeNode } from "./tree";

/** A node's data is its grid. */
export interface Scene extends Moment<Grid> {
  kind: "start" | "place" | "dead-end" | "restart" | "full" | "remove" | "keep" | "undo" | "end";
  text: string;
  /** The cell that changed, and others to draw the eye to. */
  cell?: Cell;
  lit?: Cell[];
  secondSolution?: Grid;
}

export interface Story {
  seed: number;
  solution: Grid;
  nodes: TreeNode<Grid>[];
  scenes: [Scene, ...Scene[]];
}

export function buildStory({ seed, solution: line, events }: Narration): Story {
  const solution = fromLine(line);
  const shape = shapeOf(solution);
  const cellOf = (name: string) => cellNamed(shape, name) ?? 0;
  const nodes: TreeNode<Grid>[] = [];
  let tip = grow(nodes, { label: "", data: solution.map(() => BLANK), born: 0 });
  tip.kept = 0;
  const opening = "First the empty grid is filled, one digit after another. Step forward to begin.";
  const scenes: Story["scenes"] = [{ kind: "start", node: tip, text: opening }];

  const show = (scene: Scene) => scenes.push(scene) - 1;
  const branch = (label: string, cell: Cell, digit: number) => {
    tip.expanded = Math.min(tip.expanded, scenes.length);
    return grow(nodes, {
      parent: tip,
      label,
      data: tip.data.with(cell, digit),
      born: scenes.length,
    });
  };

  for (const event of events) {
    if (event.event === "place") {
      const cell = cellOf(event.cell);
      const node = branch(`${event.cell}=${event.digit}`, cell, event.digit);
      const why =
        event.free.length === 1
          ? "the only free cell"
          : `drawn from the ${event.free.length} free cells`;
      const text = `A ${event.digit} goes to ${event.cell}, ${why} of its row.`;
      node.kept = show({
        kind: "place",
        node,
        eNode: tip,
        text,
        cell,
        lit: event.free.map(cellOf),
      });
      tip = node;
      if (!node.data.includes(BLANK)) {
        show({
          kind: "full",
          node,
          text: "The grid is full. Now each given is tried once, in a random order.",
        });
      }
    } else if (event.event === "dead-end") {
      const { digit, row, restart } = event;
      const lit = range(shape.size).map((column) => (row - 1) * shape.size + column);
      tip.killed = show({
        kind: "dead-end",
        node: tip,
        lit,
        text: `Dead end: row ${row} has no free cell for a ${digit}.`,
      });
      tip = pathTo(tip)[(restart - 1) * shape.size] ?? tip;
      const text =
        restart === digit
          ? `The ${digit}s are wiped, and start again from the first row.`
          : `The ${digit}s keep failing, so the search goes back further, and starts the ${restart}s again.`;
      show({ kind: "restart", node: tip, eNode: tip, text });
    } else {
      const cell = cellOf(event.cell);
      const node = branch(`clear ${event.cell}`, cell, BLANK);
      const about = { node, eNode: tip, cell };
      show({
        kind: "remove",
        ...about,
        text: `The ${event.digit} in ${event.cell} is taken out. Is the solution still unique?`,
      });
      if (event.second_solution) {
        const secondSolution = fromLine(event.second_solution);
        const text = `No: ${event.cell} could now be ${event.digit} or ${secondSolution[cell] ?? ""}. The node dies, and the ${event.digit} goes back.`;
        node.killed = show({ kind: "undo", ...about, text, secondSolution });
      } else {
        node.kept = show({ kind: "keep", ...about, text: `Yes, so ${event.cell} stays empty.` });
        tip = node;
      }
    }
  }

  const givens = counted(tip.data.filter((digit) => digit !== BLANK).length, "given");
  tip.solved = show({
    kind: "end",
    node: tip,
    text: `The puzzle is ready. It has ${givens}, and none to spare.`,
  });
  seal(nodes);
  return { seed, solution, nodes, scenes };
}
