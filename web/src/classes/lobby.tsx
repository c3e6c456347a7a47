// The way in: one's own classes, joining another, and making one.

import { useState } from "preact/hooks";
import { outage, patiently } from "../engine/connection";
import { sync } from "../journal/journal";
import { msg } from "../language";
import { go, link } from "../route";
import { people, takeSeat } from "../seats";
import { SEAT } from "../storage";
import { ActionDialog, useAction } from "../ui/action";
import { Input } from "../ui/fields";
import { kept } from "../ui/kept";
import { Waiting, waitingText } from "../ui/notice";
import { useTask } from "../ui/task";
import { post, read, type Membership } from "./requests";
import { WHAT_A_TEACHER_SEES } from "./words";

export const LONGEST_NAME = 80;

const typedSoFar = () => kept("class.typed", { code: "", name: "", className: "" });

function JoinForm({ parameters }: { parameters: URLSearchParams }) {
  const typed = typedSoFar();
  const linked = parameters.get("code");
  const { isBusy, run, alert } = useAction();
  const wanted = typed.value.name.trim().toLowerCase();
  const namesake = people.value.find(
    ({ seat, name }) => seat !== SEAT && name && name.toLowerCase() === wanted,
  );
  const join = async () => {
    const { code, name } = typed.value;
    const fields = { code: linked ?? code, name, class: parameters.get("class") ?? undefined };
    const joined = await patiently(() => post<"classes-join">(["join"], fields));
    typed.value = { ...typed.value, code: "", name: "" };
    go(link("class", { id: joined.class }), "replace");
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(join);
  };
  return (
    <form class="class-form" aria-label={msg("Join a class")} onSubmit={submit}>
      <h3>{linked ? msg("Join the class {code}", { code: linked }) : msg("Join a class")}</h3>
      {!linked && (
        <Input
          label={msg("Class code")}
          class="code"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed.value.code}
          onChange={(code) => (typed.value = { ...typed.value, code })}
        />
      )}
      <Input
        label={msg("Your name")}
        required
        maxLength={LONGEST_NAME}
        autocomplete="off"
        value={typed.value.name}
        onChange={(name) => (typed.value = { ...typed.value, name })}
      />
      {namesake && (
        <button type="button" onClick={() => run(() => takeSeat(namesake.seat, location.hash))}>
          {msg("I am the {name} who has used this browser", namesake)}
        </button>
      )}
      {alert}
      {isBusy && outage.value && <p role="status">{waitingText("")}</p>}
      <button class="primary" disabled={isBusy}>
        {msg("Join")}
      </button>
      <p class="aside">
        {WHAT_A_TEACHER_SEES}{" "}
        {msg("If you have joined before on another device, open your private link instead.")}
      </p>
    </form>
  );
}

function MakeDialog({ needsPassword, onClose }: { needsPassword: boolean; onClose: () => void }) {
  const typed = typedSoFar();
  const [password, setPassword] = useState("");
  const make = async () => {
    const made = await post<"classes-make">([], { name: typed.value.className, password });
    typed.value = { ...typed.value, className: "" };
    go(link("class", { id: made.class }));
  };
  return (
    <ActionDialog title={msg("Make a class")} action={msg("Make it")} work={make} onClose={onClose}>
      <Input
        label={msg("Name of the class")}
        required
        maxLength={LONGEST_NAME}
        value={typed.value.className}
        onChange={(className) => (typed.value = { ...typed.value, className })}
      />
      {needsPassword && (
        <Input
          label={msg("The host’s password")}
          type="password"
          required
          value={password}
          onChange={setPassword}
        />
      )}
    </ActionDialog>
  );
}

function Classes({ classes }: { classes: Membership[] }) {
  if (classes.length === 0) return null;
  return (
    <ul class="cards" aria-label={msg("Your classes")}>
      {classes.map(({ class: id, name, you }) => (
        <li key={id}>
          <a href={link("class", { id })}>
            <bdi>{name}</bdi>
          </a>
          <small>{you ? msg("You are in it as {name}", { name: you }) : msg("You teach it")}</small>
        </li>
      ))}
    </ul>
  );
}

/** The one class that the address is after, if the player is in it. */
function sought(classes: Membership[], parameters: URLSearchParams): Membership | undefined {
  if (parameters.has("code")) return classes.find(({ code }) => code === parameters.get("code"));
  return classes.length === 1 && !parameters.has("all") ? classes[0] : undefined;
}

export function Lobby({ parameters }: { parameters: URLSearchParams }) {
  const [isMaking, setMaking] = useState(false);
  const task = useTask(async (signal) => {
    // A new browser's first answer brings its cookie, and a later one must not replace that.
    await sync.exchange();
    const mine = await read<"classes">([], signal);
    const one = sought(mine.classes, parameters);
    signal.throwIfAborted();
    if (!one) return mine;
    go(link("class", { id: one.class }), "replace");
    return undefined;
  }, []);
  if (!task.value) return <Waiting task={task} />;
  const isInvited = parameters.has("code");
  const { classes, needs_password: needsPassword } = task.value;
  const you = classes.find((member) => member.you)?.you;
  return (
    <div class="text-page narrow">
      <div class="reading">
        <h2>{msg("Classes")}</h2>
        {isInvited && classes.length > 0 && (
          <p class="aside">
            {you && msg("You are {name}.", { name: you })}{" "}
            <a href={link("class", { ...Object.fromEntries(parameters), ask: "who" })}>
              {msg("Someone else’s turn")}
            </a>
          </p>
        )}
      </div>
      {!isInvited && <Classes classes={classes} />}
      <JoinForm parameters={parameters} />
      {!isInvited && (
        <section>
          <h3>{msg("Teach a class")}</h3>
          <p>{msg("Set work, and see who has understood. Nobody needs an account.")}</p>
          <button onClick={() => setMaking(true)}>{msg("Make a class")}</button>
        </section>
      )}
      {isMaking && <MakeDialog needsPassword={needsPassword} onClose={() => setMaking(false)} />}
    </div>
  );
}
