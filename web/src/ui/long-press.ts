import { useEffect, useMemo } from "preact/hooks";

const LONG_MS = 450;

/** Times a finger or a pen that stays down. A mouse has other ways. */
export function useLongPress() {
  const long = useMemo(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let happened = false;
    let isTouch = false;
    const cancel = () => clearTimeout(timer);
    return {
      start: (event: PointerEvent, action: () => void) => {
        cancel();
        happened = false;
        isTouch = event.pointerType !== "mouse";
        if (!isTouch) return;
        timer = setTimeout(() => {
          happened = true;
          action();
        }, LONG_MS);
      },
      cancel,
      /** Whether the latest press was long. */
      happened: () => happened,
      onContextMenu: (event: Event) => {
        if (isTouch) event.preventDefault();
      },
    };
  }, []);
  useEffect(() => long.cancel, [long]);
  return long;
}
