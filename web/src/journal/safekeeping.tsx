// Where the player's moves are, whenever they are not both in this browser and on the server.

import { HAS_SERVER, Unavailable } from "../engine/connection";
import { messageOf } from "../ui/task";
import { sentence } from "../ui/words";
import { storageFault, sync } from "./journal";
import "./safekeeping.css";

const STORAGE_FAULTS = {
  full: "This browser cannot store your moves, because its storage is full.",
  newer: "This browser cannot store your moves, because a newer Redgrid has used its storage.",
  unusable: "This browser cannot store your moves.",
};

const troubleText = (error: unknown) =>
  error instanceof Unavailable
    ? `The server is ${error.kind}.`
    : sentence(`The server has not taken your moves: ${messageOf(error)}`);

export function Safekeeping() {
  const [fault, trouble] = [storageFault.value, sync.trouble.value];
  if (!fault) {
    return (
      <p class="safekeeping" aria-live="polite">
        {trouble && `${troubleText(trouble.error)} Your moves are safe in this browser.`}
      </p>
    );
  }
  const elsewhere = trouble
    ? `${troubleText(trouble.error)} Keep this page open, or export them from History.`
    : "The server keeps them.";
  return (
    <p class="safekeeping" role="alert">
      {STORAGE_FAULTS[fault]} {HAS_SERVER ? elsewhere : "To keep them, export them from History."}
    </p>
  );
}
