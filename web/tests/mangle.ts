// Damage of the kinds that editors, disks and other programs do.

import fc from "fast-check";

const SEED = 1;

/** Always the same ones, so that a failure repeats. */
export const samples = <Value>(arbitrary: fc.Arbitrary<Value>, count: number): Value[] =>
  fc.sample(arbitrary, { seed: SEED, numRuns: count });

const AWKWARD = [
  null,
  true,
  -1,
  0,
  0.5,
  1e300,
  "",
  "0",
  "r1c1",
  "constructor",
  "<b>",
  "é".repeat(40),
];
const NESTED: unknown[] = [[], {}, [null], [{ toString: 0 }], { toString: 0, length: 1e9 }];
const strange = fc.oneof(
  fc.constantFrom<unknown>(...AWKWARD, ...NESTED),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The value with one of its parts, at any depth, replaced or left out. */
export function mangled(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value === "string") return fc.oneof(strange, garbled(value));
  const parts = value instanceof Object ? Object.entries(value) : [];
  if (parts.length === 0) return strange;
  const changed = fc
    .constantFrom(...parts)
    .chain(([name, part]) =>
      fc
        .option(mangled(part), { nil: undefined, freq: 10 })
        .map((other) => Object.assign(structuredClone(value) as object, { [name]: other })),
    );
  return fc.oneof({ arbitrary: strange, weight: 1 }, { arbitrary: changed, weight: 12 });
}

/** The text with a stretch of it replaced, repeated or cut off. */
export function garbled(text: string): fc.Arbitrary<string> {
  const noise = fc.oneof(
    fc.constantFrom("", "%", "&", "=", "-1", "9".repeat(30), "\0", "<b>", text),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  return fc
    .tuple(fc.nat(text.length), fc.constantFrom(0, 1, 2, 8, Infinity), noise)
    .map(([at, length, inserted]) => text.slice(0, at) + inserted + text.slice(at + length));
}

/** JSON that is damaged as text, or else in its structure. */
export const damagedJson = (value: unknown): fc.Arbitrary<string> =>
  fc.oneof(
    { arbitrary: garbled(JSON.stringify(value)), weight: 1 },
    { arbitrary: mangled(value).map((each) => JSON.stringify(each)), weight: 3 },
  );
