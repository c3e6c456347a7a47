// A game as links: to this page, and to other sites.

import { converted } from "../engine/convert";
import { msg } from "../language";
import { address, link } from "../route";
import { toLine } from "../rules";
import { positionLink } from "../steps/progress";
import { Dialog } from "../ui/dialog";
import { CopyField } from "../ui/fields";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { linkedText } from "./opening";
import type { Session } from "./session";

const textOf = (position: string) => linkedText(new URLSearchParams(position.split("?")[1]));

/** The engine packs a variant's rules, which makes its link far shorter. */
function VariantLinks({ puzzle, position }: { puzzle: string; position: string }) {
  const task = useTask(
    (signal) =>
      Promise.all([puzzle, textOf(position)].map((text) => converted(text, "link", signal))),
    [position],
  );
  const [toPuzzle, toPosition] = task.value ?? [];
  if (!toPuzzle || !toPosition) return <Waiting task={task} />;
  return (
    <>
      <CopyField label={msg("Link to the puzzle")} text={toPuzzle} />
      <CopyField label={msg("Link to this position")} text={toPosition} />
      <CopyField label={msg("The puzzle, for the command line")} text={puzzle} />
    </>
  );
}

/** Only SudokuWiki's link holds a game in progress. For the others, every digit becomes a given. */
function OtherSites({ session, position }: { session: Session; position: string }) {
  const { variant, size } = session.shape;
  const line = toLine(session.state.value.sheet.grid);
  const task = useTask(
    (signal) => {
      const asGivens = variant
        ? JSON.stringify({ ...(JSON.parse(variant.puzzle) as object), puzzle: line })
        : line;
      const sites = [
        ["SudokuWiki", "sudokuwiki-link", textOf(position)],
        ["Sudoku Exchange", "exchange-link", asGivens],
        ["SudokuPad", "sudokupad-link", asGivens],
      ] as const;
      const able = variant || size !== 9 ? sites.slice(-1) : sites;
      return Promise.all(
        able.map(async ([name, to, text]) => ({ name, href: await converted(text, to, signal) })),
      );
    },
    [position],
  );
  return (
    <fieldset>
      <legend>{msg("Open this position in")}</legend>
      {task.value ? (
        <p class="other-sites">
          {task.value.map(({ name, href }) => (
            <a key={name} href={href} target="_blank" rel="noreferrer">
              {name}
            </a>
          ))}
        </p>
      ) : (
        <Waiting task={task} />
      )}
    </fieldset>
  );
}

export function ShareDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { givens, sheet } = session.state.value;
  const { shape } = session;
  const { puzzle } = session.recorder.game.value;
  // Where there are centre marks, they are the cell's candidates.
  const noted = sheet.centre.map((marks, cell) => (marks ? ~marks : (sheet.eliminated[cell] ?? 0)));
  const eliminated = session.assists.value.candidates ? sheet.eliminated : noted;
  const position = positionLink(givens, { grid: sheet.grid, eliminated, shape });
  return (
    <Dialog title={msg("Share")} wide onClose={onClose}>
      {shape.variant ? (
        <VariantLinks puzzle={puzzle} position={position} />
      ) : (
        <>
          <CopyField label={msg("Link to the puzzle")} text={address(link("play", { puzzle }))} />
          <CopyField label={msg("Link to this position")} text={address(position)} />
          <CopyField label={msg("The givens, for other programs")} text={puzzle} />
        </>
      )}
      <OtherSites session={session} position={position} />
    </Dialog>
  );
}
