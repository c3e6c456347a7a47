// The picture that a draft was read from, straightened so that its cells lie as the board's do.

import { useLayoutEffect, useRef } from "preact/hooks";
import { msg } from "../language";
import type { Cell } from "../rules";
import { useTask } from "../ui/task";
import { straightened } from "./perspective";
import "./photo.css";
import { pixelsOf } from "./picture";
import type { Scan } from "./scan";

const SIZE = 9;
const SIDE = SIZE * 80;

/** A canvas, since the content security policy allows an image no address in memory. */
export function Canvas({ pixels }: { pixels?: ImageData }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (pixels) canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0);
  }, [pixels]);
  return <canvas ref={canvas} width={pixels?.width ?? 1} height={pixels?.height ?? 1} />;
}

export function useStraightened(photo: Scan["photo"]): ImageData | undefined {
  return useTask(async () => {
    if (!photo) return undefined;
    return new ImageData(straightened(await pixelsOf(photo.picture), photo.corners, SIDE), SIDE);
  }, [photo?.id, photo?.corners.join()]).value;
}

interface Props {
  pixels?: ImageData;
  cursor: Cell;
  doubts: Cell[];
}

const placeOf = (cell: Cell) => ({ "--row": Math.floor(cell / SIZE), "--column": cell % SIZE });

export function Photo({ pixels, cursor, doubts }: Props) {
  return (
    <span class={doubts.includes(cursor) ? "photo in-doubt" : "photo"} style={placeOf(cursor)}>
      <Canvas pixels={pixels} />
      {doubts.map((cell) => (
        <i key={cell} style={placeOf(cell)} />
      ))}
      <i class="at-cursor" />
    </span>
  );
}

/** Pressing it lays the picture over the board, where any difference shows at once. */
export function PhotoButton(props: Props & { isOverlaid: boolean; onPress: () => void }) {
  return (
    <button
      class="photo-button"
      aria-label={msg("Lay the picture over the board")}
      title={msg("Lay the picture over the board")}
      aria-pressed={props.isOverlaid}
      onClick={props.onPress}
    >
      <Photo {...props} />
    </button>
  );
}
