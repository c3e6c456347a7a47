import { useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../board/input";
import { msg } from "../language";
import { shunnedTechniques } from "../preferences";
import { link } from "../route";
import { Icon } from "../ui/icon";
import { isJigsaw } from "../variants/jigsaw";
import type { Hint } from "./hints";
import type { Session } from "./session";

/** Apply has a place of its own, so that a second tap on Show why cannot land on it. */
export function HintActions({ hint, session }: { hint: Hint; session: Session }) {
  const { hints } = session;
  const { advice, question, stage = 0 } = hint.is === "shown" ? hint : {};
  const { objection, stages = [] } = advice ?? {};
  const step = objection ? hints.drawing.value?.step : advice?.steps?.[0];
  const isLast = stage > 1 && stage === stages.length;
  const holdsBack =
    !question?.goesOn &&
    (objection === "open" || (advice?.kind === "stuck" && shunnedTechniques().length > 0));
  const jigsaw = isJigsaw(session.shape.variant?.layout) ? 1 : undefined;
  const apply = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The focus must not be left on Show why, which is now disabled.
    if (apply.current?.previousElementSibling === document.activeElement) apply.current.focus();
  }, [stage]);
  const closing = (action: () => void) => () => {
    action();
    focusBoard();
  };
  return (
    <div class="hint-actions">
      {objection && stages.length > 2 && (
        <button
          class="quiet square"
          aria-label={msg("Step back")}
          disabled={stage === 1}
          onClick={() => hints.back()}
        >
          <Icon name="back" />
        </button>
      )}
      {stages.length > 1 && question?.instance === undefined && (
        <button disabled={isLast} onClick={() => hints.next()}>
          {objection ? msg("Next step") : stage === 1 ? msg("Show where") : msg("Show why")}
        </button>
      )}
      {holdsBack && (
        <button onClick={() => hints.ask({ ...question, goesOn: true })}>
          {objection ? msg("Tell me anyway") : msg("Use any technique")}
        </button>
      )}
      {isLast && (
        <button ref={apply} onClick={closing(() => hints.apply())}>
          {msg("Apply")}
        </button>
      )}
      {advice?.mistakes && (
        <button onClick={closing(() => session.rewind())}>{msg("Take me back")}</button>
      )}
      {step && (
        <a href={link("techniques", { id: step.technique, jigsaw })}>
          {msg("About {technique}", { technique: step.name })}
        </a>
      )}
      <button
        class="quiet square"
        aria-label={msg("Close the hint")}
        onClick={closing(() => hints.dismiss())}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
