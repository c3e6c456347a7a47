// A step, drawn over a board. Every kind of mark has a shape of its own.

import type { ComponentChildren } from "preact";
import { glyph, type Symbols } from "../board/symbols";
import type { Focus, NamedCandidate, Step } from "../engine/answers";
import type { Stroke } from "../journal/strokes";
import { candidateNamed, type Candidate, type Shape } from "../rules";
import { basesOf, cluesOf, patternOf } from "./evidence";
import {
  arrow,
  cellOf,
  chain,
  corner,
  fin,
  frame,
  radiusOf,
  region,
  ring,
  ruledOut,
  spot,
  strike,
} from "./marks";
import "./step-layer.css";

export function Layer({ size, children }: { size: number; children: ComponentChildren }) {
  return (
    <svg class="layer" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** The words of a step name rows and columns by number. */
function rulers({ digits, size, variant }: Shape) {
  const [outside = 0] = variant?.layout.margins ?? [];
  const scale = Math.min(size / 9, 1); // The unit is a cell, but large cells leave no wider margin.
  return digits.map((number) => (
    <g key={number} class="ruler" font-size={0.22 * scale}>
      <text x={number - 0.5} y={-0.05 * scale - outside}>
        {number}
      </text>
      <text x={-0.15 * scale - outside} y={number - 0.5 + 0.07 * scale}>
        {number}
      </text>
    </g>
  ));
}

/** Where to look, without what is to be found. */
export function FocusLayer({ shape, focus }: { shape: Shape; focus: Focus }) {
  return (
    <Layer size={shape.size}>
      {rulers(shape)}
      {focus.houses.map((house) => frame(shape, house, "base", 0.02))}
      {focus.cells.map((cell) => frame(shape, cell, "key-cell"))}
    </Layer>
  );
}

/** The links that a player has drawn, and a ring where the next one starts. */
export function LinkLayer(props: { shape: Shape; strokes: readonly Stroke[]; anchor?: Candidate }) {
  const { shape, strokes, anchor } = props;
  const radius = radiusOf(shape);
  return (
    <Layer size={shape.size}>
      <g class="own-links">
        {strokes.map(({ from, to, ink }) =>
          arrow(spot(shape, from), spot(shape, to), 0.8 * radius, ink === "strong"),
        )}
      </g>
      {anchor && ring(spot(shape, anchor), radius, "own")}
    </Layer>
  );
}

export function StepLayer({
  shape,
  step,
  symbols,
}: {
  shape: Shape;
  step: Step;
  symbols: Symbols;
}) {
  const radius = radiusOf(shape);
  const at = ({ cell, digit }: NamedCandidate) => spot(shape, { cell: cellOf(shape, cell), digit });
  const read = (name: string) => candidateNamed(shape, name);
  const isSingle = step.family === "singles";

  const group = (names: string[], index: number) =>
    names.map((name) => {
      const { x, y } = corner(shape, cellOf(shape, name));
      return (
        <g class={`group-${index % 4}`}>
          {frame(shape, name, "member")}
          {ring({ x: x + 0.97, y: y + 0.03 }, 0.11, "badge")}
          <text class="letter" x={x + 0.97} y={y + 0.09}>
            {String.fromCharCode(65 + index)}
          </text>
        </g>
      );
    });
  const inPen = ({ cell, digit }: Candidate) => {
    const { x, y } = corner(shape, cell);
    return (
      <span class="answer" style={{ "--x": x, "--y": y }} aria-hidden="true">
        {glyph(digit, symbols)}
      </span>
    );
  };

  return (
    <>
      <Layer size={shape.size}>
        {rulers(shape)}
        {step.cover.map((house) => frame(shape, house, "cover-house", 0.05))}
        {basesOf(step).map((house) => frame(shape, house, "base", 0.02))}
        {cluesOf(step).map(({ cells }) =>
          region(
            shape,
            cells.map((cell) => cellOf(shape, cell)),
            "clue",
            0.02,
          ),
        )}
        {step.groups.length === 0 && step.cells.map((cell) => frame(shape, cell, "key-cell"))}
        {step.groups.map(group)}
        {ruledOut(shape, step)}
        {patternOf(step).map((each) => ring(at(each), radius, "pattern"))}
        {step.fins.map((each) => fin(at(each), radius))}
        {step.chains.map((claims) => chain(shape, claims))}
        {step.eliminate.map((name) => strike(spot(shape, read(name)), radius))}
        {!isSingle &&
          step.place.map((name) => ring(spot(shape, read(name)), 1.25 * radius, "placed"))}
      </Layer>
      {isSingle && step.place.map(read).map(inPen)}
    </>
  );
}
