import { useAction } from "./action";
import { useFileInput } from "./file-input";

interface Props {
  label: string;
  accept?: string;
  /** If it throws, the reason is shown. */
  onChoose: (file: File) => unknown;
}

export function FileButton({ label, accept, onChoose }: Props) {
  const { run, alert } = useAction();
  const { open, input } = useFileInput((file) => run(() => onChoose(file)));
  return (
    <>
      <button type="button" onClick={() => open({ accept })}>
        {label}
      </button>
      {input}
      {alert}
    </>
  );
}
