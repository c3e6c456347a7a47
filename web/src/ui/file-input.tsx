import { useRef } from "preact/hooks";

interface Wish {
  accept?: string;
  /** A phone opens its camera. */
  fromCamera?: boolean;
}

/** The browser's file chooser. `input` must be on the page. */
export function useFileInput(onChoose: (file: File) => void) {
  const element = useRef<HTMLInputElement>(null);
  return {
    open: ({ accept = "", fromCamera = false }: Wish) => {
      const input = element.current;
      if (!input) return;
      input.accept = accept;
      if (fromCamera) input.setAttribute("capture", "environment");
      else input.removeAttribute("capture");
      input.click();
    },
    input: (
      <input
        ref={element}
        type="file"
        hidden
        // The chooser's own would reach a dialog round it, and close that.
        onCancel={(event) => event.stopPropagation()}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onChoose(file);
          currentTarget.value = "";
        }}
      />
    ),
  };
}
