// Who this browser is: taking turns on it, coming by a private link, and signing out.

import { useState } from "preact/hooks";
import { forgetTraces } from "../history/forget";
import { eraseJournal, library, ready, sync } from "../journal/journal";
import { followLink, PrivateLink } from "../journal/private-link";
import { makeLink } from "../journal/server";
import { locale, msg } from "../language";
import { go, link } from "../route";
import { nameOf, people, takeNewSeat, takeSeat } from "../seats";
import { SEAT } from "../storage";
import { ActionDialog, useAction } from "../ui/action";
import { Dialog } from "../ui/dialog";
import { Waiting } from "../ui/notice";
import { useTask } from "../ui/task";
import { myClasses } from "./requests";

const linkWith = (key: string) => link("class", { key });

export function LinkDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={msg("Your private link")} wide onClose={onClose}>
      <p>
        {msg(
          "Save this link. It brings you back to your classes and games on another device, or if this browser forgets you. Whoever has it can act as you.",
        )}
      </p>
      <PrivateLink keep hash={linkWith} />
    </Dialog>
  );
}

async function signOut(): Promise<void> {
  await eraseJournal("signOut");
  forgetTraces();
  takeNewSeat(link("class"), SEAT);
}

export function SeatChoice({ parameters }: { parameters: URLSearchParams }) {
  const [isLeaving, setLeaving] = useState(false);
  const { isBusy, run, alert } = useAction();
  const invitation = link("class", {
    code: parameters.get("code") ?? undefined,
    class: parameters.get("class") ?? undefined,
  });
  // The last moves go first, since nothing sends them while another seat is taken.
  const change = (take: () => void) => () => run(() => sync.push().then(take));
  const sorted = people.value.toSorted((a, b) => a.name.localeCompare(b.name, locale));
  return (
    <div class="text-page narrow">
      <div class="reading">
        <h2>{msg("Whose turn is it?")}</h2>
        <p class="aside">
          {msg(
            "Each person has their own games. Anyone who uses this browser can choose any name here.",
          )}
        </p>
      </div>
      <div class="people">
        {sorted.map((person) => (
          <button
            key={person.seat}
            disabled={isBusy}
            aria-pressed={person.seat === SEAT}
            onClick={change(() => takeSeat(person.seat, invitation))}
          >
            <bdi>{nameOf(person)}</bdi>
          </button>
        ))}
        <button class="primary" disabled={isBusy} onClick={change(() => takeNewSeat(invitation))}>
          {msg("Someone new")}
        </button>
      </div>
      {alert}
      <section>
        <button onClick={() => setLeaving(true)}>{msg("Sign me out of this browser")}</button>
      </section>
      {isLeaving && (
        <ActionDialog
          title={msg("Sign out of this browser?")}
          action={msg("Sign out")}
          work={signOut}
          onClose={() => setLeaving(false)}
        >
          <p>
            {msg(
              "Your games and classes stay on the server. Save this link first, since it is the only way back to them.",
            )}
          </p>
          <PrivateLink keep hash={linkWith} />
        </ActionDialog>
      )}
    </div>
  );
}

/** Whether the seat is that link's already, someone else's in a class, or only has some games. */
async function occupant(token: string): Promise<"owner" | "member" | "player" | "nobody"> {
  await ready;
  await sync.exchange();
  const { classes } = await myClasses();
  if (classes.length > 0) return (await makeLink(true)).token === token ? "owner" : "member";
  return (await library.summaries()).some(({ moves }) => moves > 0) ? "player" : "nobody";
}

export function ArrivalByLink({ token }: { token: string }) {
  const { isBusy, run, alert } = useAction();
  const follow = () => followLink(token).then(() => go(link("class"), "replace"));
  const task = useTask(async () => {
    const who = await occupant(token);
    if (who === "nobody") await follow();
    else if (who === "owner") go(link("class"), "replace");
    else return who;
    return undefined;
  }, []);
  if (!task.value) {
    return (
      <Waiting task={task}>
        <button onClick={() => go(link("class"), "replace")}>{msg("Classes")}</button>
      </Waiting>
    );
  }
  return (
    <div class="notice">
      <h2>{msg("Is this your private link?")}</h2>
      <p>
        {msg("Someone has played in this browser. You can have a place of your own beside them.")}
      </p>
      <div class="row">
        <button
          class="primary"
          disabled={isBusy}
          onClick={() => run(() => takeNewSeat(linkWith(token)))}
        >
          {msg("Open it separately")}
        </button>
        {task.value === "player" && (
          <button disabled={isBusy} onClick={() => run(follow)}>
            {msg("Those games are mine too")}
          </button>
        )}
      </div>
      {alert}
    </div>
  );
}
