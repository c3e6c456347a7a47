// Files as text, which is how requests and the browser's storage hold them.

/** In base64 this still fits in one request. */
export const MOST_BYTES = 750_000;

export async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export const blobOf = (base64: string, type?: string): Blob =>
  new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
