/** Pen strokes on a square of 24. */
const STROKES = {
  back: "M14 6l-6 6 6 6",
  check: "M4 13l5 5L20 6",
  end: "M7 6l6 6-6 6M17 6v12",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  fill: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  forward: "M10 6l6 6-6 6",
  guide: "M4 6h12a3 3 0 010 6H8a3 3 0 000 6h12M17 15l3 3-3 3",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 115 14",
  reveal: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  start: "M17 6l-6 6 6 6M7 6v12",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
