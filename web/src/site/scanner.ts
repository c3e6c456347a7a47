// Answers the operation `scan`. The browser decodes the picture, and src/wasm/scanner.cpp reads it.

import load from "#engine/scanner.js";
import binary from "#engine/scanner.wasm?url";
import { blobOf } from "../ui/base64";
import type { Answer, Question } from "./worker";

const loading = load({ locateFile: () => binary });

async function decoded(picture: string): Promise<ImageData> {
  const bitmap = await createImageBitmap(blobOf(picture));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  if (!context) throw new Error("no canvas");
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

async function answer({ request }: Question): Promise<Answer> {
  const { picture, ...fields } = JSON.parse(request) as { picture: string };
  const [scanner, { data, width, height }] = await Promise.all([loading, decoded(picture)]);
  const [pixels, text] = [
    scanner._malloc(data.length),
    scanner.allocateUTF8(JSON.stringify(fields)),
  ];
  scanner.HEAPU8.set(data, pixels);
  const status = scanner._scan_pixels(pixels, data.length, width, height, text);
  for (const address of [pixels, text]) scanner._free(address);
  return { status, body: scanner.UTF8ToString(scanner._reply()) };
}

onmessage = ({ data }: MessageEvent<Question>) => {
  answer(data).then((reply) => postMessage(reply), reportError);
};
