import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { dependencies } from "./package.json";
import { site } from "./site.config";

/** What is bundled must travel with its licence. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const texts = Object.keys(dependencies).map(
      (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
    );
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

export default defineConfig({
  plugins: [licences, site],
  // Relative addresses let the app be served from any path.
  base: "./",
  // The content security policy allows no data: addresses.
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  // `npm run dev` borrows the engine of a running `redgrid serve`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8199", changeOrigin: false } } },
});
