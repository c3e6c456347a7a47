// Taking the journal elsewhere, bringing one in, and deleting it.

import { useState } from "preact/hooks";
import { myClasses } from "../classes/requests";
import { forgetTraces } from "./forget";
import { HAS_SERVER } from "../engine/connection";
import { eraseJournal, library, sync } from "../journal/journal";
import { followLink, PrivateLink } from "../journal/private-link";
import { exportJournal, importJournal, journalText } from "../journal/transfer";
import { grouped, msg, plural } from "../language";
import { go, link, remember } from "../route";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { FileButton } from "../ui/file-button";
import { waitingText } from "../ui/notice";
import { messageOf } from "../ui/task";
import { percent, sentence } from "../ui/words";

/** How long an export waits for a server that sends nothing. */
const PATIENCE_MS = 2000;

/** Whether this device has all that the server has. It waits only while games keep coming. */
async function fetchedAll(): Promise<boolean> {
  const fetched = sync.fetch();
  const reached = async () => (await library.bookmark()).revision;
  for (let revision; revision !== (await reached());) {
    revision = await reached();
    const silence = new Promise<undefined>((resume) => setTimeout(resume, PATIENCE_MS));
    const isWhole = await Promise.race([fetched, silence]);
    if (isWhole !== undefined) return isWhole;
  }
  return false;
}

async function exportAll(): Promise<string[]> {
  const isWhole = await fetchedAll();
  download("redgrid-journal.jsonl", new Blob([await exportJournal(library)]));
  return isWhole ? [] : [msg("The file holds only the games on this device.")];
}

async function importFile(file: File, onProgress: (share: number) => void): Promise<string[]> {
  const text = await journalText(file);
  const importing = importJournal(library, text, onProgress);
  sync.giveWayTo(importing);
  const { added, known, damaged, problems } = await importing;
  const untold = damaged - problems.length;
  return [
    plural("Imported {count} game.", "Imported {count} games.", added) +
      (known > 0 ? ` ${msg("You had {number} already.", { number: grouped(known) })}` : ""),
    ...problems.map((each) => sentence(msg("Line {line}: {problem}", each))),
    ...(untold > 0
      ? [plural("And {count} more damaged line.", "And {count} more damaged lines.", untold)]
      : []),
  ];
}

async function eraseAll(): Promise<string[]> {
  await eraseJournal();
  forgetTraces();
  return [msg("Your journal is deleted.")];
}

/** Someone who is in a class would lose their place in it, so the class page takes over. */
async function join(token: string): Promise<string[]> {
  if ((await myClasses()).classes.length > 0) go(link("class", { key: token }), "replace");
  else await followLink(token);
  return [msg("This device now shares that journal.")];
}

/** The last link may be on its way, or the only way back into a class, so it is not revoked unasked. */
function LinkDialog({ onClose }: { onClose: () => void }) {
  const [isRenewed, setRenewed] = useState(false);
  return (
    <Dialog title={msg("Use another device")} wide onClose={onClose}>
      <p>
        {msg(
          "Open this link there. Whoever has it can see, change and delete your games, so keep it to yourself. It works until you make another.",
        )}
      </p>
      <PrivateLink keep={!isRenewed} hash={(join) => link("history", { join })} />
      {!isRenewed && (
        <button type="button" onClick={() => setRenewed(true)}>
          {msg("Make another")}
        </button>
      )}
    </Dialog>
  );
}

/** `token` is from a private link that has just been opened. */
export function Keeping({ token }: { token?: string }) {
  const [asking, setAsking] = useState<"link" | "delete" | "join" | undefined>(
    token && HAS_SERVER ? "join" : undefined,
  );
  /** What is being done, or else the lines that say how it went. */
  const [report, setReport] = useState<string | string[]>([]);
  const run = (work: Promise<string[]>) => {
    setReport(msg("Working…"));
    void work.catch((error: unknown) => [sentence(messageOf(error))]).then(setReport);
  };
  const advance = (share: number) =>
    setReport(msg("Importing… {share}", { share: percent(share) }));
  const close = () => {
    setAsking(undefined);
    remember(link("history"));
  };

  return (
    <section aria-label={msg("Your journal")}>
      <div class="row">
        {HAS_SERVER && <button onClick={() => setAsking("link")}>{msg("Other device")}</button>}
        <button onClick={() => run(exportAll())}>{msg("Export")}</button>
        <FileButton label={msg("Import")} onChoose={(file) => run(importFile(file, advance))} />
        <button onClick={() => setAsking("delete")}>{msg("Delete")}</button>
      </div>
      <div role="status">
        {(typeof report === "string" ? [waitingText(report)] : report).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>

      {asking === "link" && <LinkDialog onClose={close} />}
      {asking === "join" && token && (
        <Dialog
          title={msg("Share this journal?")}
          action={msg("Share it")}
          onAction={() => run(join(token))}
          onClose={close}
        >
          <p>
            {msg(
              "Go on only if you made this link. Its games come to this device, and the games on this device are added to it.",
            )}
          </p>
        </Dialog>
      )}
      {asking === "delete" && (
        <Dialog
          title={msg("Delete every game?")}
          action={msg("Delete them all")}
          onAction={() => run(eraseAll())}
          onClose={close}
        >
          <p>
            {HAS_SERVER
              ? msg(
                  "They go from this browser, from the server and from your other devices, for good. You also leave any class that you are a student in, and its teacher loses your marks.",
                )
              : msg("They go from this browser for good.")}
          </p>
        </Dialog>
      )}
    </section>
  );
}
