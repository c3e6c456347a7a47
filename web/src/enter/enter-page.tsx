// A puzzle of the player's own, scanned or typed, and diagnosed as it is written. A setter's tools
// appear on request.

import { useState } from "preact/hooks";
import { focusBoard } from "../board/input";
import { Pad } from "../board/pad";
import { msg } from "../language";
import { BLANK, fromLine, sizeOf } from "../rules";
import { bringIntoSight } from "../ui/action";
import { classes } from "../ui/classes";
import { Select } from "../ui/fields";
import { waitingText } from "../ui/notice";
import "../ui/study.css";
import { sentence, sizeName } from "../ui/words";
import { Blame, Heading, RulesInForce } from "./about";
import { BoardRules } from "./board-rules";
import { nameAt } from "./cells";
import { CornersDialog } from "./corners";
import { useDesk, type Desk } from "./desk";
import { Repairs } from "./diagnosis";
import { blank, gridOf, LARGEST_WITH_RULES, lineOf } from "./draft";
import { DraftBoard } from "./draft-board";
import "./enter.css";
import { Findings } from "./findings";
import { IconButton } from "./icon-button";
import { CameraButton, PictureButtons } from "./intake";
import { isGiven } from "./layers";
import { Photo, PhotoButton, useStraightened } from "./photo";
import { ShareDialog } from "./share";
import { SourceFields } from "./source";
import { CluesHere, Toolbox } from "./toolbox";
import { LayerSwitch } from "./typing";
import { WaysOn } from "./ways-on";
import { NameField, WordFields } from "./words";

const SIZES = [4, 6, 8, 9, 12, 16];
const SETTERS_SIZES = [...SIZES, 5, 7];

function statusOf({ pen, typing, source, scan, standing, progress }: Desk): string {
  if (scan.isBusy) return waitingText(msg("Reading the picture…"));
  if (standing.isEmpty) {
    return pen.tool
      ? msg("Choose what to draw, select its cells, and add it.")
      : msg("Scan a picture, or type the givens row by row. Space or Erase leaves a blank.");
  }
  if (source.problem)
    return msg("The board is as it was. Mend the text, or carry on with the board.");
  if (typing.remark) return typing.remark;
  const { verdict, caution } = progress;
  // While a cell is in doubt, it is not worth the room to say that all is well so far.
  const isWell = standing.isProper && progress.wrong.length === 0 && !progress.isDone;
  return [caution && isWell ? "" : (verdict ?? standing.text), caution].filter(Boolean).join(" ");
}

function Keys({ desk: { draft, cursor, typing } }: { desk: Desk }) {
  return (
    <Pad grid={gridOf(draft)} symbols="digits" onPress={(digit) => typing.put(cursor, digit)} />
  );
}

function Faults({ desk }: { desk: Desk }) {
  const { diagnosis } = desk.standing;
  if (!diagnosis) return null;
  return (
    <>
      <Blame diagnosis={diagnosis} />
      {!desk.pen.isOpen && (
        <Repairs diagnosis={diagnosis} grid={fromLine(desk.draft.puzzle)} onRepair={desk.repair} />
      )}
      {diagnosis.warning && <p>{sentence(diagnosis.warning)}</p>}
    </>
  );
}

/** What mends a reading, besides typing. */
function Mending({ desk: { draft, cursor, typing, scan, progress } }: { desk: Desk }) {
  const { photo } = scan;
  const cell = nameAt(sizeOf(draft.puzzle), cursor);
  if (!photo && !progress.wantsHint) return null;
  return (
    <div class="row mending">
      {photo && (
        <button onClick={() => scan.reframe(photo.corners)}>{msg("Move the corners")}</button>
      )}
      <button disabled={gridOf(draft)[cursor] === BLANK} onClick={typing.changeOwner}>
        {isGiven(draft, cursor)
          ? msg("Make {cell} my digit", { cell })
          : msg("Make {cell} a given", { cell })}
      </button>
    </div>
  );
}

function PlayersPanel({ desk, pixels }: { desk: Desk; pixels?: ImageData }) {
  const { draft, cursor, typing, source, scan, intake, standing, progress, isLaid } = desk;
  return (
    <>
      <div class={scan.photo ? "essentials with-photo" : "essentials"}>
        {scan.photo && (
          <PhotoButton
            {...{ pixels, cursor, isLaid }}
            doubts={progress.doubts}
            onPress={() => desk.setLaid(!isLaid)}
          />
        )}
        <div class="reading">
          <p role="status">{statusOf(desk)}</p>
        </div>
        <LayerSwitch typing={typing} />
        <Keys desk={desk} />
        {standing.isEmpty ? <PictureButtons intake={intake} /> : <WaysOn desk={desk} />}
      </div>
      <Faults desk={desk} />
      <Mending desk={desk} />
      {(!standing.isEmpty || draft.title) && <NameField draft={draft} onType={desk.type} />}
      <RulesInForce draft={draft} shape={standing.shape} />
      <SourceFields source={source} intake={intake} />
    </>
  );
}

function SettersPanel({ desk }: { desk: Desk }) {
  const { draft, cursor, pen, source, intake, standing } = desk;
  const { shape, diagnosis, isEmpty, isHalfDrawn, isProper, isByEye } = standing;
  const takesRules = shape.size <= LARGEST_WITH_RULES;
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <div class="reading">
        <p role="status">{statusOf(desk)}</p>
      </div>
      {takesRules && <Toolbox pen={pen} draft={draft} />}
      {!pen.tool && <Keys desk={desk} />}
      {takesRules && <CluesHere pen={pen} draft={draft} cursor={cursor} />}
      <Faults desk={desk} />
      <Findings findings={desk.findings} draft={draft} onChange={desk.write} />
      <WaysOn desk={desk}>
        <button disabled={isEmpty || isHalfDrawn} onClick={() => setSharing(true)}>
          {msg("Share")}
        </button>
      </WaysOn>
      {takesRules && <BoardRules draft={draft} setRules={desk.setRules} />}
      {takesRules && <WordFields draft={draft} onType={desk.type} />}
      {!isHalfDrawn && <RulesInForce draft={draft} shape={shape} />}
      {!takesRules && <p>{msg("Rules go on boards up to 9 × 9.")}</p>}
      <SourceFields source={source} intake={intake} />
      {isSharing && (
        <ShareDialog
          puzzle={lineOf(draft)}
          isPlayable={isProper || isByEye || diagnosis?.warning !== undefined}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}

function SizeChoice({ desk }: { desk: Desk }) {
  const size = sizeOf(desk.draft.puzzle);
  const sizes = [...(desk.pen.isOpen ? SETTERS_SIZES : SIZES), size];
  return (
    <Select
      label={msg("Size")}
      value={String(size)}
      options={Object.fromEntries(sizes.map((each) => [each, sizeName(each)]))}
      onChange={(chosen) => desk.resize(Number(chosen))}
    />
  );
}

function BoardChoices({ desk }: { desk: Desk }) {
  const { draft, pen } = desk;
  const size = sizeOf(draft.puzzle);
  const toggleTools = () => {
    pen.setOpen(!pen.isOpen);
    desk.setLaid(false);
    scrollTo(0, 0);
    focusBoard();
  };
  return (
    <>
      <div class="row">
        {!pen.isOpen && <SizeChoice desk={desk} />}
        <button disabled={desk.standing.isEmpty} onClick={() => desk.begin(blank(size))}>
          {msg("Empty the board")}
        </button>
      </div>
      <button class="quiet disclosure" aria-expanded={pen.isOpen} onClick={toggleTools}>
        {pen.isOpen ? msg("Put the setter's tools away") : msg("Add cages, lines and other rules")}
      </button>
    </>
  );
}

export function EnterPage({ parameters }: { parameters: URLSearchParams }) {
  const desk = useDesk(parameters);
  const { draft, cursor, pen, scan, intake, standing, progress } = desk;
  const pixels = useStraightened(scan.photo);
  return (
    <div class={classes("study enter", pen.tool && "drawing", intake.isOver && "dropping")}>
      <div class="reading opening">
        <div class="top">
          <Heading draft={draft} />
          {!pen.isOpen && !standing.isEmpty && <CameraButton intake={intake} />}
          {pen.isOpen && <SizeChoice desk={desk} />}
          <IconButton icon="undo" label={msg("Undo")} onClick={desk.undo} />
          {pen.isOpen && <IconButton icon="redo" label={msg("Redo")} onClick={desk.redo} />}
        </div>
        {scan.problem && !scan.framing && (
          <p class="failure" role="alert" ref={bringIntoSight}>
            {sentence(scan.problem)}{" "}
            {scan.retry && <button onClick={scan.retry}>{msg("Try again")}</button>}
          </p>
        )}
      </div>
      <DraftBoard desk={desk}>
        {desk.isLaid && <Photo pixels={pixels} cursor={cursor} doubts={progress.doubts} />}
      </DraftBoard>
      <div class="notes">
        {pen.isOpen ? <SettersPanel desk={desk} /> : <PlayersPanel desk={desk} pixels={pixels} />}
        <BoardChoices desk={desk} />
      </div>
      {scan.framing && <CornersDialog scan={scan} {...scan.framing} />}
      {intake.input}
    </div>
  );
}
