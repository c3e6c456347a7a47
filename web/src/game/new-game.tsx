import { useState } from "preact/hooks";
import { call } from "../engine";
import { prefer, preferences } from "../preferences";
import { Dialog } from "../ui/dialog";
import { Waiting } from "../ui/notice";
import { Select } from "../ui/select";
import { useTask } from "../ui/task";
import { capitalised } from "../ui/words";

const LARGEST_SIZE = 16;

/** Asks for a size and a level, among those that exist, and makes them the preferred ones. */
export function NewGameDialog({ onStart, onClose }: { onStart: () => void; onClose: () => void }) {
  const task = useTask((signal) => call("levels", {}, signal), []);
  const [size, setSize] = useState(preferences.value.size);
  const [wanted, setWanted] = useState(preferences.value.level);

  const sizes = task.value?.sizes.filter(
    (board) => board.size <= LARGEST_SIZE && board.levels.length > 0,
  );
  const levels = sizes?.find((board) => board.size === size)?.levels ?? [];
  const level = levels.includes(wanted) ? wanted : levels.at(-1);
  const start = () => {
    prefer({ size, level });
    onStart();
  };

  return (
    <Dialog title="New game" action="Start" disabled={!level} onAction={start} onClose={onClose}>
      {sizes ? (
        <div class="row">
          <Select
            label="Level"
            value={level ?? ""}
            options={Object.fromEntries(levels.map((name) => [name, capitalised(name)]))}
            onChange={setWanted}
          />
          <Select
            label="Size"
            value={String(size)}
            options={Object.fromEntries(sizes.map(({ size: n }) => [n, `${n} × ${n}`]))}
            onChange={(text) => setSize(Number(text))}
          />
        </div>
      ) : (
        <Waiting task={task} />
      )}
    </Dialog>
  );
}
