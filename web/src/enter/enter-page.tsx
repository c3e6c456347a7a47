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
import { useEditor, type Editor } from "./editor";
import { blank, gridOf, LARGEST_WITH_RULES, lineOf } from "./draft";
import { DraftBoard } from "./draft-board";
import "./enter.css";
import { Analysis } from "./analysis";
import { IconButton } from "./icon-button";
import { CameraButton, PictureButtons } from "./intake";
import { isGiven } from "./layers";
import { Photo, PhotoButton, useStraightened } from "./photo";
import { Repairs } from "./repairs";
import { ShareDialog } from "./share";
import { SourceFields } from "./source";
import { CluesHere, Toolbox } from "./toolbox";
import { LayerSwitch } from "./typing";
import { Actions } from "./actions";
import { NameField, WordFields } from "./words";

const SIZES = [4, 6, 8, 9, 12, 16];
const SETTERS_SIZES = [...SIZES, 5, 7];

function statusOf({ pen, typing, source, scan, check, progress, sizeSetAside }: Editor): string {
  if (scan.isBusy) return waitingText(msg("Reading the picture…"));
  if (sizeSetAside) {
    return msg("Your {size} puzzle is kept. Choose that size to bring it back.", {
      size: sizeName(sizeSetAside),
    });
  }
  if (check.isEmpty) {
    return pen.tool
      ? msg("Choose what to draw, select its cells, and add it.")
      : msg("Scan a picture, or type the givens row by row. Space or Erase leaves a blank.");
  }
  if (source.problem)
    return msg("The board is as it was. Mend the text, or carry on with the board.");
  if (typing.remark) return typing.remark;
  const { verdict, caution } = progress;
  // While a cell is in doubt, it is not worth the room to say that all is well so far.
  const isWell = check.isProper && progress.wrong.length === 0 && !progress.isDone;
  return [caution && isWell ? "" : (verdict ?? check.text), caution].filter(Boolean).join(" ");
}

function Keys({ editor: { draft, cursor, typing } }: { editor: Editor }) {
  return (
    <Pad grid={gridOf(draft)} symbols="digits" onPress={(digit) => typing.put(cursor, digit)} />
  );
}

function Faults({ editor }: { editor: Editor }) {
  const { diagnosis } = editor.check;
  if (!diagnosis) return null;
  return (
    <>
      <Blame diagnosis={diagnosis} />
      {!editor.pen.isOpen && (
        <Repairs
          diagnosis={diagnosis}
          grid={fromLine(editor.draft.puzzle)}
          onRepair={editor.repair}
        />
      )}
      {diagnosis.warning && <p>{sentence(diagnosis.warning)}</p>}
    </>
  );
}

/** What mends a reading, besides typing. */
function Corrections({ editor: { draft, cursor, typing, scan, progress } }: { editor: Editor }) {
  const { photo } = scan;
  const cell = nameAt(sizeOf(draft.puzzle), cursor);
  if (!photo && !progress.wantsHint) return null;
  return (
    <div class="row corrections">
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

function PlayersPanel({ editor, pixels }: { editor: Editor; pixels?: ImageData }) {
  const { draft, cursor, typing, source, scan, intake, check, progress, isOverlaid } = editor;
  return (
    <>
      <div class={scan.photo ? "essentials with-photo" : "essentials"}>
        {scan.photo && (
          <PhotoButton
            {...{ pixels, cursor, isOverlaid }}
            doubts={progress.doubts}
            onPress={() => editor.setOverlaid(!isOverlaid)}
          />
        )}
        <div class="reading">
          <p role="status">{statusOf(editor)}</p>
        </div>
        <LayerSwitch typing={typing} />
        <Keys editor={editor} />
        {check.isEmpty ? <PictureButtons intake={intake} /> : <Actions editor={editor} />}
      </div>
      <Faults editor={editor} />
      <Corrections editor={editor} />
      {(!check.isEmpty || draft.title) && <NameField draft={draft} onType={editor.type} />}
      <RulesInForce draft={draft} shape={check.shape} />
      <SourceFields source={source} intake={intake} />
    </>
  );
}

function SettersPanel({ editor }: { editor: Editor }) {
  const { draft, cursor, pen, source, intake, check } = editor;
  const { shape, diagnosis, isEmpty, isHalfDrawn, isProper, isUnchecked } = check;
  const takesRules = shape.size <= LARGEST_WITH_RULES;
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <div class="reading">
        <p role="status">{statusOf(editor)}</p>
      </div>
      {takesRules && <Toolbox pen={pen} draft={draft} />}
      {!pen.tool && <Keys editor={editor} />}
      {takesRules && <CluesHere pen={pen} draft={draft} cursor={cursor} />}
      <Faults editor={editor} />
      <Analysis analysis={editor.analysis} draft={draft} onChange={editor.write} />
      <Actions editor={editor}>
        <button disabled={isEmpty || isHalfDrawn} onClick={() => setSharing(true)}>
          {msg("Share")}
        </button>
      </Actions>
      {takesRules && <BoardRules draft={draft} setRules={editor.setRules} />}
      {takesRules && <WordFields draft={draft} onType={editor.type} />}
      {!isHalfDrawn && <RulesInForce draft={draft} shape={shape} />}
      {!takesRules && <p>{msg("Rules go on boards up to 9 × 9.")}</p>}
      <SourceFields source={source} intake={intake} />
      {isSharing && (
        <ShareDialog
          puzzle={lineOf(draft)}
          isPlayable={isProper || isUnchecked || diagnosis?.warning !== undefined}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}

function SizeChoice({ editor }: { editor: Editor }) {
  const size = sizeOf(editor.draft.puzzle);
  const sizes = [...(editor.pen.isOpen ? SETTERS_SIZES : SIZES), size];
  return (
    <Select
      label={msg("Size")}
      value={String(size)}
      options={Object.fromEntries(sizes.map((each) => [each, sizeName(each)]))}
      onChange={(chosen) => editor.resize(Number(chosen))}
    />
  );
}

function BoardChoices({ editor }: { editor: Editor }) {
  const { draft, pen } = editor;
  const size = sizeOf(draft.puzzle);
  const toggleTools = () => {
    pen.setOpen(!pen.isOpen);
    editor.setOverlaid(false);
    scrollTo(0, 0);
    focusBoard();
  };
  return (
    <>
      <div class="row">
        {!pen.isOpen && <SizeChoice editor={editor} />}
        <button disabled={editor.check.isEmpty} onClick={() => editor.begin(blank(size))}>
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
  const editor = useEditor(parameters);
  const { draft, cursor, pen, scan, intake, check, progress } = editor;
  const pixels = useStraightened(scan.photo);
  return (
    <div class={classes("study enter", pen.tool && "drawing", intake.isOver && "dropping")}>
      <div class="reading opening">
        <div class="top">
          <Heading draft={draft} />
          {!pen.isOpen && !check.isEmpty && <CameraButton intake={intake} />}
          {pen.isOpen && <SizeChoice editor={editor} />}
          <IconButton icon="undo" label={msg("Undo")} onClick={editor.undo} />
          {pen.isOpen && <IconButton icon="redo" label={msg("Redo")} onClick={editor.redo} />}
        </div>
        {scan.problem && !scan.framing && (
          <p class="failure" role="alert" ref={bringIntoSight}>
            {sentence(scan.problem)}{" "}
            {scan.retry && <button onClick={scan.retry}>{msg("Try again")}</button>}
          </p>
        )}
      </div>
      <DraftBoard editor={editor}>
        {editor.isOverlaid && <Photo pixels={pixels} cursor={cursor} doubts={progress.doubts} />}
      </DraftBoard>
      <div class="notes">
        {pen.isOpen ? (
          <SettersPanel editor={editor} />
        ) : (
          <PlayersPanel editor={editor} pixels={pixels} />
        )}
        <BoardChoices editor={editor} />
      </div>
      {scan.framing && <CornersDialog scan={scan} {...scan.framing} />}
      {intake.input}
    </div>
  );
}
