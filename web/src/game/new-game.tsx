import { useState } from "preact/hooks";
import { offeredSizes } from "../engine/puzzles";
import { enterFile, hasCamera } from "../enter/files";
import { msg } from "../language";
import { prefer, preferences } from "../preferences";
import { go, link } from "../route";
import { localDay, useToday } from "../ui/days";
import { Dialog } from "../ui/dialog";
import { Choices, Select } from "../ui/fields";
import { useFileInput } from "../ui/file-input";
import { MenuItem } from "../ui/menu-item";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { levelName, sizeName } from "../ui/words";
import { KINDS } from "../variants/kinds";
import { nearestOffer, sizesFor } from "../variants/offer";
import { dailyLevel } from "./daily";
import { Dealing, type Dealer } from "./dealing";
import { dailyGame, generateGame } from "./opening";

const todaysGame: Dealer = (signal) => dailyGame(localDay(new Date()), signal);

/** Asks for a kind, a size and a level, among those that exist, and makes them the preferred ones. */
export function NewGameDialog({ onClose }: { onClose: () => void }) {
  const task = useTask(offeredSizes, []);
  const [kind, setKind] = useState(preferences.value.kind);
  const [wantedSize, setSize] = useState(preferences.value.size);
  const [wanted, setWanted] = useState(preferences.value.level);
  const [deal, setDeal] = useState<Dealer>();
  const today = useToday();
  const picture = useFileInput(enterFile);
  if (deal) {
    // The old game stays underneath until the new one has come.
    return (
      <Dialog title={msg("New game")} onClose={onClose}>
        <Dealing deal={deal} label={msg("Making a puzzle…")} />
      </Dialog>
    );
  }

  const sizes = task.value && sizesFor(kind, task.value);
  const { size, levels, level } = nearestOffer(sizes ?? [], { size: wantedSize, level: wanted });
  const start = () => {
    prefer({ kind, size, level });
    setDeal(() => (signal: AbortSignal) => generateGame({ kind, size, level }, signal));
  };

  return (
    <Dialog
      title={msg("New game")}
      wide
      action={msg("Start")}
      stays
      focusesAction
      onAction={start}
      onClose={onClose}
    >
      {sizes ? (
        <>
          <Select label={msg("Kind")} value={kind} options={KINDS} onChange={setKind} />
          <Choices
            label={msg("Size")}
            value={String(size)}
            options={Object.fromEntries(sizes.map(({ size: n }) => [n, sizeName(n)]))}
            onChange={(text) => setSize(Number(text))}
          />
          <div class="levels">
            <Choices
              label={msg("Level")}
              value={level}
              options={Object.fromEntries(levels.map((name) => [name, levelName(name)]))}
              onChange={setWanted}
            />
            <p role="status">
              {level !== wanted &&
                msg("There is no {wanted} {size} puzzle, so this one will be {level}.", {
                  wanted: levelName(wanted).toLowerCase(),
                  size: sizeName(size),
                  level: levelName(level).toLowerCase(),
                })}
            </p>
          </div>
        </>
      ) : (
        <Waiting task={task} />
      )}
      <div class="menu ruled">
        <MenuItem
          icon="day"
          name={msg("Daily puzzle")}
          about={msg("{level} today, for everyone", { level: levelName(dailyLevel(today)) })}
          onClick={() => setDeal(() => todaysGame)}
        />
        <MenuItem
          icon="camera"
          name={msg("Scan a puzzle")}
          about={hasCamera ? msg("Take a photo") : msg("Choose a picture")}
          onClick={() => picture.open({ accept: "image/*", fromCamera: hasCamera })}
        />
        {picture.input}
        <MenuItem
          icon="pen"
          name={msg("Your own puzzle")}
          about={msg("Type, paste or open one")}
          onClick={() => go(link("enter"))}
        />
      </div>
    </Dialog>
  );
}
