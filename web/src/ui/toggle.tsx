interface Props {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, on, onChange }: Props) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} /> {label}
    </label>
  );
}
