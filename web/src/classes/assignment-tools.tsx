// What a teacher can do with an assignment that has been set.

import { useState } from "preact/hooks";
import type { Response } from "../engine/answers";
import { msg, plural } from "../language";
import { ActionDialog, useAction } from "../ui/action";
import { Dialog } from "../ui/dialog";
import { pdfIn, USUAL_PAPER } from "../print/pdf";
import { download } from "../ui/download";
import { Choices, Input } from "../ui/fields";
import { Icon } from "../ui/icon";
import { sentence } from "../ui/words";
import { DueField, dueOf, localTime } from "./due";
import { LONGEST_NAME } from "./lobby";
import { post, remove, type Assignment } from "./requests";
import { dueText } from "./words";

type Book = Response<"assignment-worksheets">;

interface Props {
  id: string;
  work: Assignment;
  onChange: () => void;
}

function PrintDialog({ id, work, onClose }: Omit<Props, "onChange"> & { onClose: () => void }) {
  const [paper, setPaper] = useState<"a4" | "letter">(USUAL_PAPER);
  const [report, setReport] = useState<string[]>([]);
  const { isBusy, run, alert } = useAction();
  const note = work.due && dueText(work.due);
  // A large class comes in several files, each with its own key.
  const print = async () => {
    const lines: string[] = [];
    for (let from: number | undefined = 0, part = 1; from !== undefined; part++) {
      const path = [id, "assignments", work.assignment, "worksheets"];
      const book: Book = await post<"assignment-worksheets">(path, { paper, from, note });
      const file = `${work.title}${part === 1 && book.next === undefined ? "" : ` ${part}`}.pdf`;
      download(file, pdfIn(book.pdf));
      const saved = plural("{file} has {count} page.", "{file} has {count} pages.", book.pages, {
        file,
      });
      lines.push(saved, ...book.warnings.map(sentence));
      setReport([...lines]);
      from = book.next;
    }
  };
  return (
    <Dialog
      title={msg("Print worksheets")}
      action={msg("Make the PDF")}
      stays
      disabled={isBusy}
      onAction={() => run(print)}
      onClose={onClose}
    >
      <p>
        {msg(
          "Each student gets a sheet with their name and their own tasks. The key is at the back.",
        )}
      </p>
      <Choices
        label={msg("Paper")}
        value={paper}
        options={{ a4: "A4", letter: msg("Letter") }}
        onChange={setPaper}
      />
      <div role="status">
        {[...report, ...(isBusy ? [msg("Setting the pages…")] : [])].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {alert}
    </Dialog>
  );
}

export function AssignmentTools({ id, work, onChange }: Props) {
  const [panel, setPanel] = useState<"print" | "edit" | "delete">();
  const [title, setTitle] = useState(work.title);
  const [due, setDue] = useState(work.due ? localTime(new Date(work.due)) : "");
  const path = [id, "assignments", work.assignment];
  const close = () => setPanel(undefined);
  return (
    <>
      <button
        class="square"
        aria-label={msg("Print worksheets")}
        title={msg("Print worksheets")}
        onClick={() => setPanel("print")}
      >
        <Icon name="print" />
      </button>
      <button
        class="square"
        aria-label={msg("Change the assignment")}
        title={msg("Change the assignment")}
        onClick={() => setPanel("edit")}
      >
        <Icon name="pen" />
      </button>
      {panel === "print" && <PrintDialog id={id} work={work} onClose={close} />}
      {panel === "edit" && (
        <ActionDialog
          title={msg("Change the assignment")}
          action={msg("Save")}
          work={() => post<"assignment-change">(path, { title, due: dueOf(due) }).then(onChange)}
          onClose={close}
        >
          <Input
            label={msg("Title")}
            required
            maxLength={LONGEST_NAME}
            value={title}
            onChange={setTitle}
          />
          <DueField value={due} onChange={setDue} />
          <button type="button" onClick={() => setPanel("delete")}>
            {msg("Delete the assignment")}
          </button>
        </ActionDialog>
      )}
      {panel === "delete" && (
        <ActionDialog
          title={msg("Delete this assignment?")}
          action={msg("Delete it")}
          work={() => remove(path).then(onChange)}
          onClose={close}
        >
          <p>{msg("Its marks and replays go for good. Students keep their own games.")}</p>
        </ActionDialog>
      )}
    </>
  );
}
