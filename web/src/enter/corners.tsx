// Showing the scanner where the grid is, by a handle on each of its corners.

import { useRef } from "preact/hooks";
import { msg } from "../language";
import { Dialog } from "../ui/dialog";
import { ARROWS } from "../ui/keys";
import { waitingText } from "../ui/notice";
import { useTask } from "../ui/task";
import { sentence } from "../ui/words";
import { perspectiveOf, type Corners, type Point } from "./perspective";
import { Canvas } from "./photo";
import { pixelsOf, type Picture } from "./picture";
import type { Scan } from "./scan";

/** An arrow key's step, as a share of the picture's longer side. */
const STEP = 1 / 250;
const STEPS_WITH_SHIFT = 10;

interface HandleProps {
  label: string;
  picture: Picture;
  at: Point;
  onMove: (to: Point) => void;
}

function Handle({ label, picture: { width, height }, at: [x, y], onMove }: HandleProps) {
  const grip = useRef<{ from: Point; clientX: number; clientY: number }>();
  const within = (along: number, length: number) => Math.max(Math.min(along, length), 0);
  const moveTo = (toX: number, toY: number) => onMove([within(toX, width), within(toY, height)]);

  // It moves as far as the pointer does, so a finger can hold it from the side and see the corner.
  const drag = ({ currentTarget, clientX, clientY }: PointerEvent) => {
    const shown = (currentTarget as Element).parentElement?.clientWidth;
    if (!grip.current || !shown) return;
    const { from, ...start } = grip.current;
    const scale = width / shown;
    moveTo(
      from[0] + (clientX - start.clientX) * scale,
      from[1] + (clientY - start.clientY) * scale,
    );
  };
  const nudge = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const step = STEP * Math.max(width, height) * (event.shiftKey ? STEPS_WITH_SHIFT : 1);
    const [down, across] = way;
    moveTo(x + across * step, y + down * step);
  };
  return (
    <button
      type="button"
      aria-label={label}
      style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
      onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        grip.current = { from: [x, y], clientX, clientY };
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => (grip.current = undefined)}
      onKeyDown={nudge}
    />
  );
}

/** The lines between the boxes show whether the corners are right, where no finger hides them. */
function linesOf(corners: Corners): string {
  const project = perspectiveOf(corners);
  const inner = [1 / 3, 2 / 3].flatMap((at) => [
    [project(at, 0), project(at, 1)],
    [project(0, at), project(1, at)],
  ]);
  return [[...corners, corners[0]], ...inner]
    .filter((points) => points.flat().every(Number.isFinite))
    .map((points) => `M${points.join(" ")}`)
    .join("");
}

export function CornersDialog({
  scan,
  picture,
  corners,
}: { scan: Scan } & NonNullable<Scan["framing"]>) {
  const { value: pixels } = useTask(() => pixelsOf(picture), [picture.id]);
  const { width, height } = picture;
  return (
    <Dialog
      title={msg("Where is the grid?")}
      action={msg("Read it")}
      wide
      stays
      disabled={scan.isBusy}
      onAction={scan.readFramed}
      onClose={scan.setAside}
    >
      <p aria-live="polite">
        {scan.problem && (
          <span class="failure" role="alert">
            {sentence(scan.problem)}{" "}
          </span>
        )}
        {scan.isBusy
          ? waitingText(msg("Reading the picture…"))
          : msg("Put a ring on each corner of the grid. Drag it, or use the arrow keys.")}
      </p>
      <div class="framing" style={{ "--shape": width / height }}>
        <Canvas pixels={pixels} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path d={linesOf(corners)} />
        </svg>
        {corners.map((at, index) => (
          <Handle
            key={index}
            label={msg("Corner {number}", { number: index + 1 })}
            picture={picture}
            at={at}
            onMove={(to) => scan.frame(corners.with(index, to) as Corners)}
          />
        ))}
      </div>
    </Dialog>
  );
}
