// One drill: the question, and then why the answer is what it is.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { inSymbols } from "../board/wording";
import type { NamedCandidate } from "../engine/answers";
import type { Drill, Layer } from "../engine/coach";
import { after, startOf } from "../help/progress";
import { symbolsOn } from "../preferences";
import { link } from "../route";
import { BLANK, type Cell, cellName, fromLine, shapeOf } from "../rules";
import { listed } from "../ui/words";
import { PracticeBoard } from "./practice-board";

interface Verdict {
  right: boolean;
  remark: string;
}

const RIGHT: Verdict = { right: true, remark: "Right." };
const wrong = (remark: string): Verdict => ({ right: false, remark });

function judgeCells({ instances }: Drill, marked: string[]): Verdict {
  const isMarked = (cells: string[]) =>
    cells.length === marked.length && cells.every((cell) => marked.includes(cell));
  if (instances.some(isMarked)) return RIGHT;
  const [cells = []] = instances;
  const extra = marked.filter((cell) => !cells.includes(cell));
  const missing = cells.filter((cell) => !marked.includes(cell));
  return wrong(
    extra.length > 0
      ? `No: ${listed(extra)} ${extra.length > 1 ? "are" : "is"} not part of it.`
      : `Nearly: it also takes ${listed(missing)}.`,
  );
}

function judgeOption({ step }: Drill, { cell, digit }: NamedCandidate): Verdict {
  if (step.place.includes(`${cell}=${digit}`) || step.eliminate.includes(`${cell}-${digit}`)) {
    return RIGHT;
  }
  return wrong(
    step.place.length > 0 ? `No: ${cell} is not ${digit}.` : `No: ${cell} can still be ${digit}.`,
  );
}

interface Props {
  drill: Drill;
  layer: Layer;
  /** Where this is in its round. */
  heading: ComponentChildren;
  onAnswer: (right: boolean) => void;
  onNext: () => void;
}

export function Question({ drill, layer, heading, onAnswer, onNext }: Props) {
  const { question, position: progress, scope, step, spoiler, options, explanation } = drill;
  const [marked, setMarked] = useState<string[]>([]);
  const [verdict, setVerdict] = useState<Verdict>();
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus({ preventScroll: true }), [verdict]);

  const givens = fromLine(progress.puzzle);
  const position = after(startOf(progress.puzzle), progress);
  const nameOf = (cell: Cell) => cellName(shapeOf(givens), cell);
  const said = (text: string) => inSymbols(text, symbolsOn(givens));
  const toggle = (cell: Cell) => {
    const name = nameOf(cell);
    if (position.grid[cell] !== BLANK) return;
    setMarked(marked.includes(name) ? marked.filter((each) => each !== name) : [...marked, name]);
  };
  const answer = (label: string, result: Verdict, disabled = false) => (
    <button
      key={label}
      disabled={disabled}
      onClick={() => {
        setVerdict(result);
        onAnswer(result.right);
      }}
    >
      {label}
    </button>
  );
  const answers = {
    detect: () => [
      answer("Yes", spoiler ? wrong("No.") : RIGHT),
      answer("No", spoiler ? RIGHT : wrong("It is there.")),
    ],
    localise: () => [answer("Check", judgeCells(drill, marked), marked.length === 0)],
    apply: () =>
      options.map((option) =>
        answer(
          said(`${option.digit} ${step.place.length > 0 ? "in" : "from"} ${option.cell}`),
          judgeOption(drill, option),
        ),
      ),
  };

  // Until it is answered, a step to apply is drawn without its conclusion. A near miss has none.
  const pattern = { ...step, place: [], eliminate: [], cover: [] };
  const drawn = verdict ? (spoiler ? pattern : step) : layer === "apply" ? pattern : undefined;
  return (
    <div class="study drill">
      <div class="reading opening">
        <p class="aside">{heading}</p>
        <h2>{said(question)}</h2>
      </div>
      <PracticeBoard
        givens={givens}
        position={position}
        step={drawn}
        focus={{ houses: scope.houses, cells: [] }}
        onChoose={layer === "localise" && !verdict ? toggle : undefined}
        styleOf={(cell) => {
          const isSpoiler = verdict && nameOf(cell) === spoiler?.cell;
          const isOption = !verdict && options.some((option) => option.cell === nameOf(cell));
          return {
            lit: isSpoiler ? spoiler.digit : drawn ? undefined : scope.digits[0],
            mark: isSpoiler && "differs",
            tint: (isOption || (!drawn && scope.cells.includes(nameOf(cell)))) && "strong",
            picked: !verdict && marked.includes(nameOf(cell)),
          };
        }}
      />
      <div class="notes">
        <div class="reading" role="status">
          {verdict && (
            <p>
              <b class={verdict.right ? "up" : "down"}>{said(verdict.remark)}</b>{" "}
              {said(explanation)}
            </p>
          )}
        </div>
        {verdict ? (
          <div class="row onward">
            <button ref={next} class="primary" onClick={onNext}>
              Next
            </button>
            <a href={link("techniques", { id: step.technique })}>About {step.name}</a>
          </div>
        ) : (
          <div class="answers">
            {answers[layer]()}
            {answer("I don’t know", wrong(""))}
          </div>
        )}
      </div>
    </div>
  );
}
