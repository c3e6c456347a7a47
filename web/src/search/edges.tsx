import type { Layout } from "./layout";

interface Point {
  x: number;
  y: number;
}

/** Each runs down, across and down again, so that none passes through a label. */
export function Edges<Data>({
  spots,
  step,
  place = (point) => point,
}: {
  spots: Layout<Data>["spots"];
  step: number;
  place?: (point: Point) => Point;
}) {
  const edge = (spot: (typeof spots)[number]) => {
    if (!spot.parent) return "";
    const [from, to] = [place(spot.parent), place(spot)];
    return `M${from.x} ${from.y}V${(from.y + to.y) / 2}H${to.x}V${to.y}`;
  };
  const toSolution = spots.filter(
    ({ data }) => data.kind !== "subtree" && data.node.vindicated <= step,
  );
  return (
    <>
      <path class="edges" d={spots.map(edge).join("")} />
      <path class="edges to-solution" d={toSolution.map(edge).join("")} />
    </>
  );
}
