// What emscripten makes of src/wasm. Numbers that stand for texts are addresses in its memory.

declare module "#engine/engine.js" {
  interface Engine {
    _call(operation: number, request: number): number;
    _reply(): number;
    _free(text: number): void;
    allocateUTF8(text: string): number;
    UTF8ToString(text: number): string;
  }
  export default function load(options: { locateFile: () => string }): Promise<Engine>;
}
