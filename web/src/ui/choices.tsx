import { useId } from "preact/hooks";

export interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  /** The label of each value. */
  options: Record<Value, string>;
  onChange: (value: Value) => void;
}

/** A few options, all in sight. */
export function Choices<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="chips" style={{ "--across": Object.keys(options).length === 4 ? 2 : 3 }}>
      <legend>{label}</legend>
      {Object.entries<string>(options).map(([option, text]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option as Value)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
