import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  disabled?: boolean;
  onAction: () => void;
  /** Called whichever way it ends. */
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal question, open for as long as it is rendered. */
export function Dialog({ title, action, disabled, onAction, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const close = () => {
    dialog.current?.close(); // Gives the focus back.
    onClose();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    close();
    onAction();
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onCancel={close}>
      <form onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        <div class="row end">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class="primary" disabled={disabled}>
            {action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
