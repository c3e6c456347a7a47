// A sentence for each step of a search, and for each node.

import { counted, grouped, listed } from "../ui/words";
import { costAt, type Search, type SearchNode, type Step } from "./trace";
import { roleOf, stepAt } from "./tree";

const WHY_NEXT = {
  "depth-first": "the deepest",
  "breadth-first": "the oldest",
  "least-cost": "the cheapest",
};
const WHY_CELL = { first: "the first empty cell", fewest: "a cell with the fewest candidates" };
const WHY_KEPT = {
  clashes: "No digits clash",
  forward: "Every empty cell still has a candidate",
  singles: "No single is left, and no contradiction shows",
};

function ending({ end }: Search, { made, solutions }: Step): string {
  const nodes = counted(made, "node");
  if (end === "solved") return `The search stops at its first solution, after ${nodes}.`;
  if (end === "budget") {
    return `The search has used up its budget of ${nodes}. Try a tighter bound or another strategy.`;
  }
  const found = solutions === 0 ? "no solution" : `exactly ${counted(solutions, "solution")}`;
  return `No live node is left after ${nodes}, which proves that the puzzle has ${found}.`;
}

export function narrate(search: Search, index: number): string {
  const step = stepAt(search.steps, index);
  const { id, parent, label, data } = step.node;
  const { strategy, branching, bounding } = search.settings;
  switch (step.kind) {
    case "start":
      return "The root, node 0, is the puzzle itself. Step forward with the right arrow key, or play with Space.";
    case "expand": {
      const rank =
        step.live === 0
          ? "the only live node"
          : `${WHY_NEXT[strategy]} of ${grouped(step.live + 1)} live nodes`;
      return `Node ${id}, ${rank}, becomes the E-node. It branches on ${data.cell ?? ""}, ${WHY_CELL[branching]}.`;
    }
    case "branch":
      return `Branch: node ${id} is node ${parent?.id ?? 0} with ${label}.`;
    case "propagate": {
      const place = data.forced?.place ?? [];
      const shown = place.length > 5 ? [...place.slice(0, 4), `${place.length - 4} more`] : place;
      return `Bound: in node ${id}, singles force ${listed(shown)}.`;
    }
    case "keep":
      return `Bound: node ${id} survives. ${WHY_KEPT[bounding]}, so it joins the live nodes.`;
    case "kill":
      return `Bound: node ${id} dies, because ${data.death?.reason ?? ""}.`;
    case "solution":
      return `Node ${id} is full and breaks no rule: it is a solution.`;
    case "end":
      return ending(search, step);
  }
}

/** What is known of a node at the step. */
export function describe(search: Search, node: SearchNode, index: number): string {
  const fates = {
    new: "Not bounded yet.",
    live: "Live: it waits to be expanded.",
    "e-node": "The E-node: its children are being made.",
    expanded: node.exhausted <= index ? "Expanded, and every branch below it died." : "Expanded.",
    dead: `Dead: ${node.data.death?.reason ?? ""}.`,
    path: "On the path to a solution.",
    solution: "A solution.",
  };
  const fate = fates[roleOf(node, index, stepAt(search.steps, index))];
  return `Depth ${node.depth}, cost ${costAt(node, index)}. ${fate}`;
}
