// A search tree with its whole history. Each node records the step at which things happen to it, so
// any step can be shown at once, without replaying those before it.

/** Later than any step. Unlike Infinity it is stored unboxed, which speeds up scans of many nodes. */
export const NEVER = 2 ** 30 - 1;

export interface TreeNode<Data = unknown> {
  id: number;
  parent?: TreeNode<Data>;
  children: TreeNode<Data>[];
  depth: number;
  /** The choice that made it. */
  label: string;
  data: Data;

  born: number;
  /** When it had passed bounding. */
  kept: number;
  expanded: number;
  killed: number;
  solved: number;
  /** When a solution was first found in its subtree. */
  vindicated: number;
  /** When the last node of its subtree died. */
  exhausted: number;
  /** The nodes that its subtree has in the end. */
  size: number;
  /** The levels below it in the end. */
  height: number;
}

/** What every kind of step says about the tree. */
export interface Moment<Data = unknown> {
  /** The node that the step is about. */
  node: TreeNode<Data>;
  eNode?: TreeNode<Data>;
}

export type Role = "new" | "live" | "e-node" | "expanded" | "dead" | "path" | "solution";

/** Appends a node to `nodes`. Only the first has no parent. */
export function grow<Data>(
  nodes: TreeNode<Data>[],
  { parent, label, data, born }: Pick<TreeNode<Data>, "parent" | "label" | "data" | "born">,
): TreeNode<Data> {
  const node: TreeNode<Data> = {
    id: nodes.length,
    parent,
    children: [],
    depth: parent ? parent.depth + 1 : 0,
    label,
    data,
    born,
    kept: NEVER,
    expanded: NEVER,
    killed: NEVER,
    solved: NEVER,
    vindicated: NEVER,
    exhausted: NEVER,
    size: 1,
    height: 0,
  };
  parent?.children.push(node);
  nodes.push(node);
  return node;
}

/** Works out what depends on whole subtrees. `unfinished` was cut off before it had all its children. */
export function seal(nodes: readonly TreeNode[], unfinished?: TreeNode): void {
  for (let id = nodes.length - 1, node; (node = nodes[id]); id--) {
    node.vindicated = node.solved;
    node.exhausted = Math.min(node.killed, node.expanded);
    for (const child of node.children) {
      node.size += child.size;
      node.height = Math.max(node.height, child.height + 1);
      node.vindicated = Math.min(node.vindicated, child.vindicated);
      node.exhausted = Math.max(node.exhausted, child.exhausted);
    }
    if (node === unfinished || node.vindicated !== NEVER) node.exhausted = NEVER;
  }
}

export function roleOf(node: TreeNode, step: number, { eNode }: Moment): Role {
  if (node.solved <= step) return "solution";
  if (node.killed <= step) return "dead";
  if (node.vindicated <= step) return "path";
  if (node === eNode) return "e-node";
  if (node.expanded <= step) return "expanded";
  return node.kept <= step ? "live" : "new";
}

/** From the root down to the node. */
export function pathTo<Data>(node: TreeNode<Data>): TreeNode<Data>[] {
  const path = [];
  for (let at: TreeNode<Data> | undefined = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

export function childrenAt<Data>(node: TreeNode<Data>, step: number): TreeNode<Data>[] {
  return node.children.filter((child) => child.born <= step);
}

/** Clamps the index, since two searches side by side may differ in length. */
export function stepAt<Step>(steps: readonly [Step, ...Step[]], index: number): Step {
  return steps[Math.min(index, steps.length - 1)] ?? steps[0];
}
