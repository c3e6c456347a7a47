// Files that are pasted or photographed, and their way here from another page.

import { go, link } from "../route";

/** Only where the screen is touched does a browser open the camera for a file. */
export const hasCamera = matchMedia("(pointer: coarse)").matches;

/** A spreadsheet's cells come with a picture of them, and a copied file with its name. */
export function pastedFile(data: DataTransfer): File | undefined {
  const [file, text] = [data.files[0], data.getData("text").trim()];
  return file && (text === "" || text.includes(file.name)) ? file : undefined;
}

let handed: File | undefined;

export function enterFile(file: File): void {
  handed = file;
  go(link("enter"));
}

export function takeHandedFile(): File | undefined {
  const file = handed;
  handed = undefined;
  return file;
}
