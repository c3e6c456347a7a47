// One drill: the question, and then what the engine says of the answer.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../board/input";
import { nameOf } from "../board/symbols";
import type { Drill, NamedCandidate } from "../engine/answers";
import { msg } from "../language";
import { symbolsOn } from "../preferences";
import { link } from "../route";
import { BLANK, candidatesIn, cellName, givensOf, shapeOf, type Cell, type Shape } from "../rules";
import { after, startOf } from "../steps/progress";
import { Legend } from "../steps/legend";
import { PracticeBoard } from "./practice-board";
import type { Answer, Asked } from "./round";

interface Props {
  asked: Asked;
  drill: Drill;
  /** A Killer's, with its cages. */
  shape: Shape;
  /** Where this is in its round. */
  heading: ComponentChildren;
  marked: string[];
  /** What the legend calls those cells. */
  markedAs?: string;
  isAnswered: boolean;
  onMark: (cells: string[]) => void;
  onAnswer: (answer: Answer) => void;
  onNext: () => void;
  /** What holds the round up. */
  children: ComponentChildren;
}

export function Question(props: Props) {
  const { asked, drill, heading, marked, isAnswered, onMark, onAnswer, onNext, children } = props;
  const { question, position: progress, scope, spoiler, options, judgement } = drill;
  const { step = drill.step, explanation } = judgement?.step ? judgement : drill;
  const { layer, seed } = asked;
  const isMarking = layer === "localise" && !isAnswered;
  const isSingle = step.family === "singles";

  const title = useRef<HTMLHeadingElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isMarking) focusBoard();
    else (next.current ?? title.current)?.focus({ preventScroll: true });
    if (isAnswered) verdict.current?.scrollIntoView({ block: "nearest" });
    else scrollTo(0, 0);
  }, [seed, isAnswered]);

  const givens = givensOf(progress.puzzle);
  const position = after(startOf(progress.puzzle, props.shape), progress);
  const at = (cell: Cell) => cellName(shapeOf(givens), cell);
  const labelOf = ({ cell, digit }: NamedCandidate) => {
    const named = { cell, digit: nameOf(digit, symbolsOn(givens, props.shape)) };
    return step.place.length > 0
      ? msg("{digit} in {cell}", named)
      : msg("{digit} from {cell}", named);
  };
  const toggle = (cell: Cell) => {
    const name = at(cell);
    // A rectangle may have corners that the player has filled in.
    if ((step.family === "uniqueness" ? givens : position.grid)[cell] !== BLANK) return;
    if (marked.includes(name)) onMark(marked.filter((each) => each !== name));
    else onMark(isSingle ? [name] : [...marked, name]);
  };
  const check = (event: KeyboardEvent) => {
    const isOnBoard = (event.target as Element).matches("[role=grid]");
    if (event.key !== "Enter" || !isOnBoard || marked.length === 0) return;
    event.preventDefault();
    onAnswer({ cells: marked });
  };
  const choice = (label: string, answer: Answer, disabled = false) => (
    <button key={label} disabled={disabled} onClick={() => onAnswer(answer)}>
      {label}
    </button>
  );
  const choices = {
    detect: () => [choice(msg("Yes"), { present: true }), choice(msg("No"), { present: false })],
    localise: () => [choice(msg("Check"), { cells: marked }, marked.length === 0)],
    apply: () => options.map((option) => choice(labelOf(option), { option })),
  };

  // Until it is answered, a step to apply is drawn without its conclusion. A near miss has none.
  const pattern = { ...step, place: [], eliminate: [], cover: [], ruled_out: undefined };
  const drawn = isAnswered ? (spoiler ? pattern : step) : layer === "apply" ? pattern : undefined;
  // Candidates would give a single away, and a player has none yet when looking for one.
  // Nor does a digit that follows from a Killer's totals need any.
  const isBySum = step.family === "killer" && step.place.length > 0;
  const isBare = isBySum || (isSingle && !progress.eliminated?.length);
  const nearlySingle = isAnswered && spoiler ? [...step.pattern, spoiler] : [];
  const tone = { right: "up", wrong: "down", again: undefined };
  return (
    <div class="study drill" onKeyDown={check}>
      <div class="reading opening">
        <p class="aside">{heading}</p>
        <h2 ref={title} tabIndex={-1} aria-live="polite">
          {question}
        </h2>
      </div>
      <PracticeBoard
        key={seed}
        givens={givens}
        position={position}
        step={drawn}
        focus={{ houses: scope.houses, cells: [] }}
        onChoose={isMarking ? toggle : undefined}
        styleOf={(cell) => {
          const isSpoiler = isAnswered && at(cell) === spoiler?.cell;
          const isOption = !isAnswered && options.some((option) => option.cell === at(cell));
          const isSolvedBySum = isAnswered && isBySum && step.place[0]?.startsWith(`${at(cell)}=`);
          return {
            ...(isOption && { candidates: candidatesIn(position, cell) }),
            ...(isBare &&
              !isSolvedBySum && {
                candidates: nearlySingle.flatMap((it) => (it.cell === at(cell) ? it.digit : [])),
              }),
            lit: isSpoiler ? spoiler.digit : drawn ? undefined : scope.digits[0],
            mark: isSpoiler && "differs",
            tint: (isOption || (!drawn && scope.cells.includes(at(cell)))) && "strong",
            picked: marked.includes(at(cell)),
          };
        }}
      />
      <div class="notes">
        <div ref={verdict} class="reading" role="status">
          {(isAnswered || judgement) && (
            <p>
              {judgement && <b class={tone[judgement.ruling]}>{judgement.remark} </b>}
              {isAnswered && explanation}
            </p>
          )}
        </div>
        {isAnswered && drawn && (
          <Legend
            step={drawn}
            picked={marked.length > 0 ? (props.markedAs ?? msg("You marked")) : undefined}
          />
        )}
        {children}
        {isAnswered ? (
          <div class="row onward">
            <button ref={next} class="primary" onClick={onNext}>
              {msg("Next")}
            </button>
            <a href={link("techniques", { id: asked.technique })}>
              {msg("About {technique}", { technique: drill.step.name })}
            </a>
          </div>
        ) : (
          <div class="answers">
            {choices[layer]()}
            {choice(msg("I don’t know"), "passed")}
          </div>
        )}
      </div>
    </div>
  );
}
