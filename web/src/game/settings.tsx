import { useState } from "preact/hooks";
import { SYMBOL_SETS } from "../board/symbols";
import { chooseLanguage, language, LANGUAGES, msg } from "../language";
import { LOOKS, prefer, preferences, type Assists } from "../preferences";
import { Dialog } from "../ui/dialog";
import { Choices, Select, Toggle } from "../ui/fields";
import { isJigsaw } from "../variants/jigsaw";
import { allowedOf, lockedAssists } from "./locks";
import type { Session } from "./session";
import { TechniqueChoice } from "./technique-choice";

const ASSISTS: Record<keyof Assists, string> = {
  clashes: msg("Circle clashes"),
  peers: msg("Shade row, column and box"),
  "same-digit": msg("Highlight the same digit"),
  tidy: msg("Hide impossible marks"),
  candidates: msg("Automatic candidates"),
  wrong: msg("Cross out wrong digits"),
  timer: msg("Show the timer"),
  rating: msg("Show the rating"),
};

const ownName = (code: string) =>
  new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;

export function SettingsDialog({
  session: { locks, shape },
  onClose,
}: {
  session: Session;
  onClose: () => void;
}) {
  const { look, symbols, assists, fullView, digitFirst, calculatorPad } = preferences.value;
  const [isUnkept, setUnkept] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const labels = isJigsaw(shape.variant?.layout)
    ? { ...ASSISTS, peers: msg("Shade row, column and region") }
    : ASSISTS;
  const switchTo = (code: string) => (chooseLanguage(code) ? location.reload() : setUnkept(true));
  return (
    <Dialog title={msg("Settings")} wide onClose={onClose}>
      <Select
        label={msg("Language")}
        value={language}
        options={Object.fromEntries(LANGUAGES.map((code) => [code, ownName(code)]))}
        onChange={switchTo}
      />
      {isUnkept && (
        <p role="alert">
          {msg("This browser cannot keep the choice. Set the language in its own settings.")}
        </p>
      )}
      <Choices
        label={msg("Board look")}
        value={look}
        options={LOOKS}
        onChange={(look) => prefer({ look })}
      />
      <Choices
        label={msg("Symbols")}
        value={symbols}
        options={SYMBOL_SETS}
        onChange={(symbols) => prefer({ symbols })}
      />
      <fieldset class="switches">
        <legend>{msg("Input")}</legend>
        <Toggle
          label={msg("Digit first, then cells")}
          on={digitFirst}
          onChange={(on) => prefer({ digitFirst: on })}
        />
        <Toggle
          label={msg("Pad in calculator order")}
          on={calculatorPad}
          onChange={(on) => prefer({ calculatorPad: on })}
        />
        <Toggle
          label={msg("Full candidate view")}
          on={fullView}
          onChange={(on) => prefer({ fullView: on })}
        />
      </fieldset>
      <fieldset class="switches">
        <legend>{msg("Assists")}</legend>
        {(Object.keys(ASSISTS) as (keyof Assists)[]).map((name) => (
          <Toggle
            key={name}
            label={labels[name]}
            on={allowedOf(assists, locks)[name]}
            disabled={lockedAssists(locks).includes(name)}
            onChange={(on) => prefer({ assists: { ...assists, [name]: on } })}
          />
        ))}
      </fieldset>
      <details
        class="hint-techniques"
        onToggle={({ currentTarget }) => setChoosing(currentTarget.open)}
      >
        <summary>{msg("Techniques for hints")}</summary>
        {isChoosing && <TechniqueChoice ofVariant={shape.variant !== undefined} />}
      </details>
      {locks.length > 0 && <p class="aside">{msg("Your teacher has locked some of these.")}</p>}
    </Dialog>
  );
}
