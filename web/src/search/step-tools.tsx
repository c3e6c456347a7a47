import { useEffect } from "preact/hooks";
import { remember } from "../route";
import { useKeys } from "../ui/keys";
import type { Playback } from "../ui/playback";
import type { Moment } from "./tree";

/** A link to what is on the screen. The address bar follows it whenever things stand still. */
export function StepLink({ href }: { href: string }) {
  useEffect(() => {
    // Browsers refuse a page that changes its address many times a second.
    const waiting = setTimeout(() => remember(href), 300);
    return () => clearTimeout(waiting);
  }, [href]);
  return <a href={href}>Link to this step</a>;
}

export function NextDeadEnd({ steps, playback }: { steps: Moment[]; playback: Playback }) {
  const jump = () => {
    const next = steps.findIndex(
      ({ node }, index) => index > playback.step && node.killed === index,
    );
    playback.seek(next < 0 ? playback.last : next);
  };
  useKeys(({ key }) => {
    if (key === "d") jump();
    return key === "d";
  });
  return (
    <button title="D" onClick={jump}>
      Next dead end
    </button>
  );
}
