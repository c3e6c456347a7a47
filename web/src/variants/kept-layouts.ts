// The layouts of the variants that were played last, so that their games open without the server.

import type { Layout } from "../engine/answers";
import { discard, isObject, store, stored } from "../storage";
import type { Variant } from "./variant";

const RECORD = "layouts";
/** In characters, which is a dozen Killers. The games need the rest of the storage more. */
const MOST_KEPT = 200_000;

/** The latest first. */
function keptOnes() {
  const { variants } = stored(RECORD);
  return Array.isArray(variants) ? variants.filter(isObject) : [];
}

export function keepLayout({ puzzle, layout }: Variant): void {
  const all = [{ puzzle, layout }, ...keptOnes().filter((each) => each.puzzle !== puzzle)];
  let room = MOST_KEPT;
  store(RECORD, { variants: all.filter((each) => (room -= JSON.stringify(each).length) >= 0) });
}

/** It may be damaged, or in another language. */
export const keptLayout = (puzzle: string) =>
  keptOnes().find((each) => each.puzzle === puzzle)?.layout as Layout | undefined;

export const forgetLayouts = (): void => discard(RECORD);
