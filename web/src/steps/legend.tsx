import type { Step } from "../engine/answers";
import { msg } from "../language";
import { basesOf, cluesOf, patternOf } from "./evidence";
import { cross, fin, ring, strike } from "./marks";
import { Layer } from "./step-layer";

/** What the marks of this step mean. `picked` says what the board's picked cells do, if it has any. */
export function Legend({ step, picked }: { step: Step; picked?: string }) {
  const claims = step.chains.flat();
  const isSingle = step.family === "singles";
  const isChain = claims.length > 0;
  const hasCases = step.chains.length > 1 && claims[0]?.holds;
  const [middle, radius] = [{ x: 0.2, y: 0.2 }, 0.14];
  const box = (kind: string) => <rect class={kind} x={0.05} y={0.05} width={0.3} height={0.3} />;
  const line = (kind: string) => (
    <g class={kind}>
      <path d="M0 .2h.4" />
    </g>
  );
  const entries = [
    [basesOf(step).length > 0, box("base"), msg("Where it is found")],
    [cluesOf(step).length > 0, box("clue"), msg("The clue")],
    [step.cover.length > 0, box("cover-house"), msg("Where it acts")],
    [
      !isSingle && step.groups.length === 0 && step.cells.length > 0,
      box("key-cell"),
      msg("Key cell"),
    ],
    [
      step.groups.length > 0,
      box("group-0"),
      step.family === "colouring" ? msg("A colour") : msg("A set"),
    ],
    [patternOf(step).length > 0, ring(middle, radius, "pattern"), msg("The pattern")],
    [
      isChain,
      ring(middle, radius, "pattern"),
      hasCases ? msg("True in one case") : msg("Then true"),
    ],
    [
      isChain,
      ring(middle, radius, "false"),
      hasCases ? msg("False in that case") : msg("Then false"),
    ],
    [isChain, line("link"), msg("Strong link")],
    [isChain, line("link weak"), msg("Weak link")],
    [claims.some(({ cells }) => cells.length === 0), box("dead-end"), msg("Dead end")],
    [step.fins.length > 0, fin(middle, radius), msg("Extra candidate")],
    [
      step.ruled_out?.some(({ by }) => by),
      ring(middle, radius, "blocker"),
      msg("Rules out the others"),
    ],
    [step.ruled_out && step.base.length > 0, cross(middle, 0.1), msg("Ruled out")],
    [step.eliminate.length > 0, strike(middle, radius), msg("Removed")],
    [!isSingle && step.place.length > 0, ring(middle, radius, "placed"), msg("Placed")],
    [picked, box("own"), picked],
  ] as const;
  return (
    <ul class="meanings" aria-hidden="true">
      {entries
        .filter(([isUsed]) => isUsed)
        .map(([, mark, meaning]) => (
          <li key={meaning}>
            <Layer size={0.4}>{mark}</Layer>
            {meaning}
          </li>
        ))}
    </ul>
  );
}
