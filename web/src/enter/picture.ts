// A photo or a screenshot, made small enough to send at once and to keep over a reload.

import { msg } from "../language";
import { base64Of, blobOf, MOST_BYTES } from "../ui/base64";

/** It is upright, and has none of what a camera notes, such as the place. */
export interface Picture {
  id: string;
  /** A JPEG or PNG file, in base64. */
  bytes: string;
  width: number;
  height: number;
}

/** A grid that takes a quarter of the width still has forty pixels to a cell. */
const MOST_PIXELS = 2_500_000;
const MOST_MEBIBYTES = 64;
const JPEG_QUALITIES = [0.92, 0.8, 0.6, 0.3];
/** A small PNG can unpack to more than the browser has room for. */
const MOST_PNG_MEGAPIXELS = 100;
const [JPEG, PNG] = [0xffd8, 0x8950];

const tooLarge = () => new Error(msg("this picture is too large for the browser"));

/** The first two bytes tell the kind of file, and a PNG's size follows soon after. */
async function headerOf(file: File) {
  const start = new DataView(await new Blob([file, new Uint8Array(24)]).slice(0, 24).arrayBuffer());
  const kind = start.getUint16(0);
  return { kind, pixels: kind === PNG ? start.getUint32(16) * start.getUint32(20) : 0 };
}

export async function isPicture(file: File): Promise<boolean> {
  if (file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name)) return true;
  // What cannot be read at all, such as a folder, gets its message from `pictureIn`.
  return headerOf(file).then(
    ({ kind }) => kind === JPEG || kind === PNG,
    () => true,
  );
}

/** On white, for a picture that is partly clear. It closes the bitmap. */
function painted(bitmap: ImageBitmap, width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw tooLarge();
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

/** JPEG would smear the colours that tell a screenshot's digits apart, so a PNG stays one if it can. */
async function encoded(canvas: HTMLCanvasElement, wasPng: boolean): Promise<Blob> {
  for (const quality of wasPng ? [undefined, ...JPEG_QUALITIES] : JPEG_QUALITIES) {
    const type = quality ? "image/jpeg" : "image/png";
    const file = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, quality));
    if (file && file.size <= MOST_BYTES) return file;
  }
  throw tooLarge();
}

/** From any kind of file that the browser can show. Rejects with words for the user. */
export async function pictureIn(file: File): Promise<Picture> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20)
    throw new Error(msg("a picture may have at most {size} MiB", { size: MOST_MEBIBYTES }));
  const { kind, pixels } = await headerOf(file);
  if (pixels > MOST_PNG_MEGAPIXELS * 1e6) throw tooLarge();
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(
      msg("this picture is damaged, or of a kind that the browser cannot open: try JPEG or PNG"),
    );
  });
  const scale = Math.min(Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)), 1);
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const { canvas } = painted(bitmap, width, height);
  const bytes = await base64Of(await encoded(canvas, kind === PNG));
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), bytes, width, height };
}

export async function pixelsOf({ bytes, width, height }: Picture): Promise<ImageData> {
  const bitmap = await createImageBitmap(blobOf(bytes));
  return painted(bitmap, width, height).getImageData(0, 0, width, height);
}
