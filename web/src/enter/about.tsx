// What a variant says of itself, and what the engine has against it.

import type { Diagnosis } from "../engine/answers";
import { msg } from "../language";
import type { Shape } from "../rules";
import { listed, sentence } from "../ui/words";
import type { Draft } from "./draft";

/** A name takes the place of the page's own, so that the board stays where it is. */
export function Heading({ draft: { title, author } }: { draft: Draft }) {
  return (
    <h2 class="byline">
      <bdi>{title?.trim() || msg("Your own puzzle")}</bdi>{" "}
      {author && <bdi class="aside">{msg("by {author}", { author })}</bdi>}
    </h2>
  );
}

export function RulesInForce({ draft, shape }: { draft: Draft; shape: Shape }) {
  const { statements = [], unknown_rules: unknown = [] } = shape.variant?.layout ?? {};
  if (!draft.text && statements.length + unknown.length === 0) return null;
  return (
    <section class="in-force" aria-label={msg("Rules")}>
      {draft.text && <p dir="auto">{draft.text}</p>}
      <ul class="aside">
        {statements.map((statement) => (
          <li key={statement}>{statement}</li>
        ))}
        {unknown.length > 0 && (
          <li>{msg("Not known here: {rules}.", { rules: listed(unknown) })}</li>
        )}
      </ul>
    </section>
  );
}

/** The clues to blame, by name. */
export function Blame({ diagnosis: { why, broken, conflicting_clues } }: { diagnosis: Diagnosis }) {
  if (!why || !(broken ?? conflicting_clues)) return null;
  return <p class="failure">{sentence(why)}</p>;
}
