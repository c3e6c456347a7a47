// Some tests run the page's code in Node. Debian's Node 18 lacks two things that browsers have.

import { webcrypto } from "node:crypto";

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value });
}

supply(globalThis, "crypto", webcrypto);
supply(Array.prototype, "with", function (this: unknown[], index: number, item: unknown) {
  return this.map((old, i) => (i === index ? item : old));
});
