// The page puts letters into the engine's sentences. Given a puzzle in letters, the engine does too.

import { expect, test } from "vitest";
import { inSymbols } from "../../src/board/wording";
import type { Example, Step, Technique } from "../../src/engine/answers";
import { digitOf } from "../../src/rules";
import { address, redgrid } from "./harness";

async function ask<Answer>(operation: string, request: object): Promise<Answer> {
  const body = JSON.stringify(request);
  return (await fetch(`${address}api/v1/${operation}`, { method: "POST", body })).json() as Answer;
}

const inLetters = (board: string) =>
  board.replace(/\w/g, (symbol) => String.fromCharCode(64 + digitOf(symbol)));

function expectAlike(board: string): void {
  const sentences = (written: string) => {
    const { steps } = JSON.parse(redgrid("explain", "--json", written)) as { steps: Step[] };
    return steps.map(({ text }) => text);
  };
  const translated = sentences(board).map((text) => inSymbols(text, "letters"));
  expect(translated).not.toEqual([]);
  expect.soft(translated).toEqual(sentences(inLetters(board)));
}

test("the example of every technique reads in letters as the engine would word it", async () => {
  const { techniques } = await ask<{ techniques: Technique[] }>("techniques", {});
  for (const { id: technique } of techniques) {
    expectAlike((await ask<Example>("example", { technique, seed: 1 })).puzzle);
  }
});

test("so does a solution at 16 × 16, where digits are letters already", () => {
  expectAlike(redgrid("generate", "--size", "16", "--level", "hard", "--seed", "1"));
});
