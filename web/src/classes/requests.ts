// The routes under /api/v1/classes.

import type { Item, Operation, Request, Response } from "../engine/answers";
import { patiently, send } from "../engine/connection";
import { partsOf } from "./links";

export type Membership = Response<"classes-join">;
export type Classroom = Response<"class">;
export type Assignment = Item<Classroom["assignments"]>;
export type Brief = Request<"assignment-set">;
export type Table = Response<"class-table">;
export type Column = Item<Table["assignments"]>;
export type Standing = NonNullable<Assignment["standing"]>;
export type Mistakes = Table["mistakes"];
export type Folder = Response<"student">;

type Path = (string | number)[];

/** Its parts come from the page's address, and must not lead to another route. */
export const pathOf = (path: Path): string =>
  ["classes", ...path].map((part) => String(part).replace(/[^\w.]|^\.+/g, "_")).join("/");

/** It waits for a server that is away or busy. */
export const read = <Name extends Operation>(path: Path, signal?: AbortSignal) =>
  patiently(() => send<Response<Name>>("GET", pathOf(path), undefined, signal), signal);

/** It tries once, since a second try might do it twice. */
export const post = <Name extends Operation>(path: Path, fields?: Request<Name>) =>
  send<Response<Name>>("POST", pathOf(path), JSON.stringify(fields ?? {}));

export const remove = (path: Path) => send("DELETE", pathOf(path));

export const myClasses = () => send<Response<"classes">>("GET", "classes");

/** The assignment that a game names, as it stands for this student. It tries once. */
export async function workOf(named: string, signal: AbortSignal): Promise<Assignment | undefined> {
  const { id = "", next } = partsOf(named);
  const { assignments } = await send<Classroom>("GET", pathOf([id]), undefined, signal);
  return assignments.find(({ assignment }) => String(assignment) === next);
}
