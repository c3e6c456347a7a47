// The puzzle as links and text to take elsewhere.

import { converted } from "../engine/convert";
import { msg } from "../language";
import { Dialog } from "../ui/dialog";
import { CopyField } from "../ui/fields";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";

const LINKS = [
  ["link", msg("Link to the puzzle")],
  ["sudokupad-link", msg("Link for SudokuPad")],
  ["fpuzzles-link", msg("Link for f-puzzles")],
] as const;

function Link({ puzzle, form: [to, label] }: { puzzle: string; form: (typeof LINKS)[number] }) {
  const task = useTask((signal) => converted(puzzle, to, signal), [puzzle]);
  const text = task.value;
  if (text === undefined) return <Waiting task={task} />;
  return <CopyField label={label} text={text} unfocused />;
}

interface Props {
  puzzle: string;
  isPlayable: boolean;
  onClose: () => void;
}

export function ShareDialog({ puzzle, isPlayable, onClose }: Props) {
  return (
    <Dialog title={msg("Share")} wide onClose={onClose}>
      {!isPlayable && (
        <p>{msg("It is not ready to be played, so its link opens it for editing.")}</p>
      )}
      {LINKS.map((form) => (
        <Link key={form[0]} puzzle={puzzle} form={form} />
      ))}
      <CopyField label={msg("As text, to keep or to paste here")} text={puzzle} unfocused />
    </Dialog>
  );
}
