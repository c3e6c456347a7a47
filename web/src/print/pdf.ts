import { blobOf } from "../ui/base64";

export const pdfIn = (base64: string): Blob => blobOf(base64, "application/pdf");

export const USUAL_PAPER = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
