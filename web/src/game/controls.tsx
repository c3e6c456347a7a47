import { useEffect, useState } from "preact/hooks";
import { symbolOf } from "../rules";
import { Icon } from "../ui/icon";
import { clockTime } from "../ui/words";
import type { Session } from "./session";

export function Timer({ session }: { session: Session }) {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setSeconds(Math.floor(session.clock.ms / 1000)), 200);
    return () => clearInterval(ticking);
  }, [session]);

  const paused = session.paused.value;
  return (
    <div class="timer">
      <span role="timer" aria-label="Playing time">
        {clockTime(session.clock.ms)}
      </span>
      <button
        class="quiet"
        aria-label={paused ? "Resume" : "Pause"}
        disabled={session.state.value.outcome !== "playing"}
        onClick={() => session.togglePause()}
      >
        <Icon name={paused ? "play" : "pause"} />
      </button>
    </div>
  );
}

export function Pad({ session }: { session: Session }) {
  const { digits, size, boxWidth } = session.shape;
  const disabled = !session.isActive.value;
  const columns = {
    "--box-width": boxWidth,
    "--across": size < 8 ? size + 1 : Math.ceil((size + 1) / Math.ceil(size / 6)),
  };
  return (
    <div class="pad" role="group" aria-label="Digits" style={columns}>
      {digits.map((digit) => (
        <button key={digit} class="digit" disabled={disabled} onClick={() => session.place(digit)}>
          {symbolOf(digit)}
        </button>
      ))}
      <button class="erase" aria-label="Erase" disabled={disabled} onClick={() => session.erase()}>
        <Icon name="erase" /> <span>Erase</span>
      </button>
    </div>
  );
}

export function Assists({ session, onSolve }: { session: Session; onSolve: () => void }) {
  const disabled = !session.isActive.value;
  return (
    <div class="assists" role="group" aria-label="Help">
      <button disabled={disabled} onClick={() => session.act({ do: "check" })}>
        <Icon name="check" /> Check
      </button>
      <button
        disabled={disabled}
        aria-pressed={session.state.value.guided}
        onClick={() => session.toggleGuide()}
      >
        <Icon name="guide" /> Guided fill
      </button>
      <button disabled={!session.canWrite} onClick={() => session.reveal()}>
        <Icon name="reveal" /> Reveal cell
      </button>
      <button disabled={disabled} onClick={onSolve}>
        <Icon name="fill" /> Solve all
      </button>
    </div>
  );
}
