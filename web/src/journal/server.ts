// The routes under /api/v1/journal. The browser adds the cookie that says whose journal it is.

import { send, Unreachable } from "../engine";
import type { Game } from "./game";
import type { Bookmark } from "./library";
import type { JournalServer } from "./sync";
import { readGame } from "./transfer";

const post = <Answer>(path: string, fields: object) =>
  send<Answer>("POST", `journal/${path}`, JSON.stringify(fields));

export const journalServer: JournalServer = {
  add: (lines) => send("POST", "journal", lines),
  erase: () => send("DELETE", "journal"),
  async changes(since) {
    const answer = await post<Bookmark & { more: boolean; lines: string[] }>("changes", { since });
    const games: Game[] = [];
    for (const line of answer.lines) {
      try {
        games.push(await readGame(line));
      } catch (error) {
        if (error instanceof Unreachable) throw error;
      }
    }
    return { ...answer, games };
  },
};

export const makeLink = () => post<{ token: string }>("link", {});
export const followLink = (token: string) => post("join", { token });
