// How the parts of a tree look. Each is drawn around the origin.

import { grouped } from "../ui/words";
import type { Role, TreeNode } from "./tree";

const CIRCLE = "M-15 0a15 15 0 1030 0 15 15 0 10-30 0";

/** Roles differ by shape, so that colour is never the only sign. */
const GLYPHS: Record<Role, { name: string; path: string }> = {
  "e-node": { name: "E-node", path: "M0-20L22 0 0 20-22 0z" },
  new: { name: "new", path: CIRCLE },
  live: { name: "live", path: CIRCLE },
  expanded: { name: "expanded", path: "M-9-9h18a9 9 0 010 18h-18a9 9 0 010-18" },
  dead: { name: "D-node", path: "M-14-13h28v26h-28zM-4 17l8 8M4 17l-8 8" },
  path: { name: "path", path: "M-9-15h18l9 15-9 15h-18l-9-15z" },
  solution: { name: "solution", path: "M0-25l8 14 16 3-11 12 2 16-15-7-15 7 2-16-11-12 16-3z" },
};

export function Legend() {
  return (
    <ul class="legend" aria-label="Legend">
      {Object.entries(GLYPHS).map(([role, { name, path }]) => (
        <li key={role}>
          <svg viewBox="-27 -27 54 56" class={role} aria-hidden="true">
            <path class="glyph" d={path} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Subtree({
  node,
  step,
  counted,
}: {
  node: TreeNode;
  step: number;
  counted: boolean;
}) {
  const dead = node.exhausted <= step;
  return (
    <g class={dead ? "fold dead-fold" : "fold"}>
      <path d="M0-34L30 14h-60z" />
      {counted && <text y={4}>{dead ? grouped(node.size - 1) : "…"}</text>}
    </g>
  );
}

export function Chain({ length }: { length: number }) {
  return (
    <>
      <path class="chain" d="M0-11v22" />
      <text class="note" x={9}>{`${length} in a row`}</text>
    </>
  );
}

export function Glyph({ node, role, cost }: { node: TreeNode; role: Role; cost?: number }) {
  return (
    <g class={role}>
      <path class="target" d="M-24-22h92v44h-92z" />
      <path class="glyph" d={GLYPHS[role].path} />
      <text class={node.id < 1000 ? "number" : "number long"}>{node.id}</text>
      <text class="note choice" x={24} y={cost === undefined ? 0 : -5}>
        {node.label}
      </text>
      {cost !== undefined && <text class="note" x={24} y={9}>{`cost ${cost}`}</text>}
    </g>
  );
}

/** A node too small to read. */
export function Speck({ role }: { role: Role }) {
  return (
    <g class={role}>
      <path class="glyph" d={GLYPHS[role].path} />
    </g>
  );
}
