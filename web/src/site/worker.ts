// One instance of the engine. src/wasm/engine.cpp is the other side of these calls.

import load from "#engine/engine.js";
import binary from "#engine/engine.wasm?url";

export interface Question {
  operation: string;
  request: string;
}

/** As in HTTP. */
export interface Answer {
  status: number;
  body: string;
}

const loading = load({ locateFile: () => binary });

async function answer({ operation, request }: Question): Promise<Answer> {
  const engine = await loading;
  const texts = [engine.allocateUTF8(operation), engine.allocateUTF8(request)] as const;
  const status = engine._call(...texts);
  for (const text of texts) engine._free(text);
  return { status, body: engine.UTF8ToString(engine._reply()) };
}

onmessage = ({ data }: MessageEvent<Question>) => {
  answer(data).then((reply) => postMessage(reply), reportError);
};
