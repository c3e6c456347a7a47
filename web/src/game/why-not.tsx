import { glyph, nameOf } from "../board/symbols";
import { msg } from "../language";
import { cellName } from "../rules";
import { Dialog } from "../ui/dialog";
import "./help.css";
import type { Session } from "./session";

export function WhyNotDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const cell = cellName(session.shape, session.selection.cursor.value);
  const symbols = session.symbols.value;
  const ask = (digit: number) => {
    onClose();
    session.hints.ask({ whyNot: `${cell}=${digit}` });
  };
  return (
    <Dialog title={msg("Why can {cell} not be…", { cell })} onClose={onClose}>
      <div class="why-not" style={{ "--across": session.shape.boxWidth }}>
        {session.shape.digits.map((digit) => (
          <button
            key={digit}
            type="button"
            aria-label={nameOf(digit, symbols)}
            onClick={() => ask(digit)}
          >
            {glyph(digit, symbols)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
