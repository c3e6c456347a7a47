import { address } from "../route";
import type { Request } from "./answers";
import { call } from "./operations";

/** A puzzle in another format, or as a link. Rejects if that cannot hold it. */
export async function converted(text: string, to: Request<"convert">["to"], signal: AbortSignal) {
  const request = { text, to, base_url: address(""), unknown_rules: true };
  const { puzzles, text: result = "" } = await call("convert", request, signal);
  if (puzzles[0]?.problem) throw new Error(puzzles[0].problem);
  return result.trim();
}
