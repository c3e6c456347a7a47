// Keeps the server's copy of the journal level with this device's. Any request may be lost, or made
// twice, or made by two tabs at once.

import { signal } from "@preact/signals";
import { Refused, TOO_LARGE } from "../engine/connection";
import { msg } from "../language";
import type { Game } from "./game";
import { sameEdition, type Library, type Unsent } from "./library";
import type { Edition } from "./shelf";

export interface Receipt {
  outcome: "stored" | "gap" | "conflict" | "full" | "damaged";
  problem?: string;
}

export interface JournalServer {
  add(lines: string): Promise<Edition & { games: Receipt[] }>;
  /** Games that cannot be played are left out. */
  changes(since: number): Promise<Edition & { revision: number; more: boolean; games: Game[] }>;
  erase(): Promise<Edition>;
  /** From now on it answers for the journal behind that private link. */
  join(token: string): Promise<unknown>;
  /** From now on it answers for a new journal, and keeps the old one. */
  forget(): Promise<unknown>;
}

// These keep a request well under the server's 1 MiB.
const MOST_GAMES = 100;
const MOST_CHARACTERS = 250_000;
const CHARACTERS_A_MOVE = 125;
/** A proxy may take less. Each 413 halves the pieces, down to this. */
const FEWEST_CHARACTERS = 2000;

/** The next moves of each game, with one that the server has, to show that they belong there. */
function nextPiece(unsent: readonly Unsent[], room: number): { games: Game[]; lines: string } {
  const piece = { games: [] as Game[], lines: "" };
  for (const { game, sent } of unsent) {
    // From 0 it could bring back a game that has been deleted.
    const from = sent > 1 ? sent - 1 : sent;
    const moves = game.moves.slice(0, from + Math.ceil(room / CHARACTERS_A_MOVE));
    // The time since the last move may be idle, so it counts only if the next is made here.
    const line = JSON.stringify({ ...game, ms: undefined, from, moves: moves.slice(from) }) + "\n";
    if (piece.lines && piece.lines.length + line.length > room) break;
    piece.games.push({ ...game, moves });
    piece.lines += line;
  }
  return piece;
}

export class Sync {
  /** Why the server's copy is behind, while it is, and how many attempts in a row have failed. */
  readonly trouble = signal<{ error: unknown; failures: number } | undefined>(undefined);
  private last: Promise<unknown> = Promise.resolve();
  private waiting?: Promise<void>;
  private mustPull = true;
  /** Those who wait for the next pull. */
  private readonly fetching: ((isWhole: boolean) => void)[] = [];
  private room = MOST_CHARACTERS;

  /** Without a server there is nothing to keep level. */
  constructor(
    private readonly library: Library,
    private readonly server?: JournalServer,
  ) {}

  /** Sends what is new. Never rejects: see `trouble`. Calls made while one waits are joined. */
  push(): Promise<void> {
    this.waiting ??= this.inTurn(async () => {
      this.waiting = undefined;
      try {
        if (this.server) await this.level(this.server);
        this.trouble.value = undefined;
      } catch (error) {
        this.mustPull = true;
        this.trouble.value = { error, failures: (this.trouble.peek()?.failures ?? 0) + 1 };
      }
    });
    return this.waiting;
  }

  /** Pushes, unless the attempt before it fails. The next then has its time, and is not hurried. */
  async offer(): Promise<void> {
    await this.last;
    if (!this.trouble.peek()) await this.push();
  }

  /** Also fetches what other devices have played. */
  exchange(): Promise<void> {
    this.mustPull = true;
    return this.push();
  }

  /**
   * Starts an exchange, and says whether this device now has all that the server has. After an
   * import that is known long before everything is sent.
   */
  fetch(): Promise<boolean> {
    return new Promise((answer) => {
      this.fetching.push(answer);
      void this.exchange().then(() => answer(!this.trouble.peek()));
    });
  }

  /** Starts no exchange until that work is over, since they would take turns at the storage. */
  giveWayTo(work: Promise<unknown>): void {
    this.last = Promise.allSettled([this.last, work]);
  }

  /** Here and on the server, or else nowhere. */
  erase(): Promise<void> {
    return this.inTurn(async () =>
      this.library.adopt(await (this.server?.erase() ?? this.library.bookmark()), "all"),
    );
  }

  /**
   * Shares the journal behind a private link. Gives the games that came from it, with the one played
   * last at the end. It takes its turn, since another request's answer would bring the old cookie back.
   */
  join(token: string): Promise<string[]> {
    const { server } = this;
    return this.inTurn(async () => {
      if (!server) return [];
      await server.join(token);
      return this.pull(server);
    }).finally(() => this.exchange());
  }

  /** Takes the journal off this device, once the server has all of it. */
  signOut(): Promise<void> {
    const { server } = this;
    return this.inTurn(async () => {
      if (!server) return;
      await this.level(server);
      await this.library.adopt(await this.library.bookmark(), "all");
      await server.forget();
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  private async level(server: JournalServer): Promise<void> {
    // What the server refuses must not hold up the other games.
    const refused = new Map<string, string>();
    for (let setbacks = 0; setbacks < 5;) {
      if (this.mustPull) await this.pull(server);
      const asked = await this.library.bookmark();
      const unsent = await this.library.unsent(MOST_GAMES + refused.size);
      const welcome = unsent.filter(({ game }) => !refused.has(game.id));
      const { games, lines } = nextPiece(welcome, this.room);
      if (games.length === 0) {
        const [problem] = refused.values();
        if (problem) throw new Error(problem);
        return;
      }

      const answer = await server.add(lines).catch((error: unknown) => this.shrink(error));
      if (!answer) continue;
      const having = (...outcomes: string[]) =>
        games.filter((_, index) => outcomes.includes(answer.games[index]?.outcome ?? ""));
      games.forEach(({ id }, index) => {
        const { outcome, problem = msg("your journal is full") } = answer.games[index] ?? {};
        if (outcome === "full" || outcome === "damaged") refused.set(id, problem);
      });
      const isLost = !sameEdition(answer, asked) || having("gap").length > 0;
      if (isLost) await this.library.adopt(answer);
      else await this.library.receive(having("stored"), asked);
      if (isLost || having("conflict").length > 0) {
        this.mustPull = true;
        setbacks++;
      }
    }
    throw new Error(msg("its copy keeps disagreeing with this one"));
  }

  /** Throws the error again, unless smaller pieces may help. */
  private shrink(error: unknown): undefined {
    const isTooLarge = error instanceof Refused && error.status === TOO_LARGE;
    if (!isTooLarge || this.room <= FEWEST_CHARACTERS) throw error;
    this.room /= 2;
  }

  /** Gives the ids of the games that came, in the order in which they last changed. */
  private async pull(server: JournalServer): Promise<string[]> {
    this.mustPull = false;
    const answers = this.fetching.splice(0);
    const ids: string[] = [];
    for (let more = true, restarts = 0; more;) {
      const asked = await this.library.bookmark();
      const changes = await server.changes(asked.revision);
      if (sameEdition(changes, asked) && changes.revision >= asked.revision) {
        if (changes.revision === asked.revision) break;
        await this.library.receive(changes.games, asked, changes.revision);
        ids.push(...changes.games.map(({ id }) => id));
        more = changes.more;
      } else if (++restarts > 3) {
        throw new Error(msg("this browser does not keep its cookie"));
      } else {
        await this.library.adopt(changes);
      }
    }
    for (const answer of answers) answer(true);
    return ids;
  }
}
