// A puzzle's title, author and text: as fields to type them in.

import { LONGEST_NAME } from "../journal/name";
import { msg } from "../language";
import { Input, TextArea } from "../ui/fields";
import type { Draft } from "./draft";
import type { Words } from "./drafts";

interface Props {
  draft: Draft;
  onType: (field: Words, words: string) => void;
}

/** Otherwise what is typed next would go on the board, which may be out of sight. */
function enterFirstField({ currentTarget: fold }: { currentTarget: HTMLDetailsElement }): void {
  if (fold.open) fold.querySelector("input")?.focus();
}

/** All that a player needs of them. */
export function NameField({ draft: { title = "" }, onType }: Props) {
  return (
    <details class="setters" onToggle={enterFirstField}>
      <summary>{msg("Give it a name")}</summary>
      <Input
        label={msg("Name")}
        value={title}
        maxLength={LONGEST_NAME}
        onChange={(words) => onType("title", words)}
      />
    </details>
  );
}

export function WordFields({ draft: { title = "", author = "", text = "" }, onType }: Props) {
  return (
    <details class="setters" onToggle={enterFirstField}>
      <summary>{msg("Title, author and text")}</summary>
      <Input label={msg("Title")} value={title} onChange={(words) => onType("title", words)} />
      <Input label={msg("Author")} value={author} onChange={(words) => onType("author", words)} />
      <TextArea
        label={msg("The rules in your own words")}
        value={text}
        onChange={(words) => onType("text", words)}
      />
    </details>
  );
}
