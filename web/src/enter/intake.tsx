// The ways in for a file: the camera, a chooser, and pasting or dropping anywhere on the page.

import { useLayoutEffect, useState } from "preact/hooks";
import { msg } from "../language";
import { useFileInput } from "../ui/file-input";
import { Icon } from "../ui/icon";
import { hasCamera, pastedFile, takeHandedFile } from "./files";
import { IconButton } from "./icon-button";

const ORIGINS = {
  camera: msg("Take a photo"),
  picture: msg("Choose a picture"),
};

const USUAL = hasCamera ? "camera" : "picture";

interface Takers {
  onFile: (file: File) => void;
  /** For text that is pasted outside any field. */
  onText: (text: string) => void;
}

export type Intake = ReturnType<typeof useIntake>;

export function useIntake({ onFile, onText }: Takers) {
  const [isOver, setOver] = useState(false);
  const { open, input } = useFileInput(onFile);
  useLayoutEffect(() => {
    const file = takeHandedFile();
    if (file) onFile(file);
  }, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile(file);
    };
    const paste = (event: ClipboardEvent) => {
      const { clipboardData: data, target } = event;
      const file = data && pastedFile(data);
      const isInField = target instanceof Element && target.closest("input, textarea, dialog");
      if (file) {
        event.preventDefault();
        onFile(file);
      } else if (data?.getData("text").trim() && !isInField) onText(data.getData("text"));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, drag, { signal: listening.signal });
    }
    addEventListener("paste", paste, { signal: listening.signal });
    return () => listening.abort();
  });

  return {
    /** Whether a file is being held over the page. */
    isOver,
    choose: (from: keyof typeof ORIGINS | "file") =>
      open({ accept: from === "file" ? "" : "image/*", fromCamera: from === "camera" }),
    /** It must be on the page. */
    input,
  };
}

/** What an empty board offers. */
export function PictureButtons({ intake }: { intake: Intake }) {
  return (
    <div class="row draft-actions">
      <button class="primary foremost" onClick={() => intake.choose(USUAL)}>
        <Icon name="camera" /> {ORIGINS[USUAL]}
      </button>
      {hasCamera && <button onClick={() => intake.choose("picture")}>{ORIGINS.picture}</button>}
    </div>
  );
}

export function CameraButton({ intake }: { intake: Intake }) {
  return <IconButton icon="camera" label={ORIGINS[USUAL]} onClick={() => intake.choose(USUAL)} />;
}
