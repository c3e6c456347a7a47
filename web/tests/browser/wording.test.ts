// The page puts letters into the engine's sentences. Given a puzzle in letters, the engine does too.

import { expect, test } from "vitest";
import { inSymbols } from "../../src/board/wording";
import type { Advice, Example, Step, Technique } from "../../src/engine/answers";
import { digitOf } from "../../src/rules";
import { address, redgrid } from "./harness";

async function ask<Answer>(operation: string, request: object): Promise<Answer> {
  const body = JSON.stringify(request);
  return (await fetch(`${address}api/v1/${operation}`, { method: "POST", body })).json() as Answer;
}

const inLetters = (puzzle: string) =>
  puzzle.replace(/[^.]/g, (symbol) => String.fromCharCode(64 + digitOf(symbol)));

async function expectAlike(operation: string, puzzle: string, more: object = {}): Promise<void> {
  const sentences = async (written: string) => {
    const answer = await ask<Partial<Advice> & { steps: Step[] }>(operation, {
      puzzle: written,
      ...more,
    });
    return [...(answer.stages?.slice(1) ?? []), ...answer.steps.map(({ text }) => text)];
  };
  const translated = (await sentences(puzzle)).map((text) => inSymbols(text, "letters"));
  expect(translated).not.toEqual([]);
  expect.soft(translated).toEqual(await sentences(inLetters(puzzle)));
}

test("every technique reads in letters as the engine would word it", async () => {
  const { techniques } = await ask<{ techniques: Technique[] }>("techniques", {});
  for (const { id: technique } of techniques) {
    const { puzzle, position } = await ask<Example>("example", { technique, seed: 1 });
    await expectAlike("hint", puzzle, { ...position, technique });
  }
});

test.each([
  ["9", "expert"],
  ["16", "hard"],
])("so does a whole solution at size %s", async (size, level) => {
  await expectAlike(
    "explain",
    redgrid("generate", "--size", size, "--level", level, "--seed", "1"),
  );
});
