import { defineConfig, type Plugin, type Rollup } from "vite";
import { packages } from "./package-lock.json";
import { site } from "./site.config";
import { catalogueOf, licenceOf } from "./texts.config";
import { widget } from "./widget.config";

/** What is bundled must travel with its licence. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const texts = Object.entries(packages)
      .filter(([folder, about]) => folder && !("dev" in about) && !("peer" in about))
      .map(([folder]) => `${folder.replace("node_modules/", "")}\n\n${licenceOf(folder)}`);
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

/** A PO file, imported, is its translations as Tannin takes them. */
const catalogues: Plugin = {
  name: "catalogues",
  transform: (text, path) =>
    path.endsWith(".po") ? `export default ${JSON.stringify(catalogueOf(text))}` : undefined,
};

/** A chunk takes along all that its modules import. */
const appChunk: Rollup.GetManualChunk = (id, { getModuleInfo }) =>
  getModuleInfo(id)?.importers.some((path) => path.endsWith("/src/main.tsx")) ? "app" : undefined;

/** Left to itself, Rollup cuts the first load into dozens of scripts, by the pages that share them. */
const firstLoad: Plugin = {
  name: "first-load",
  apply: (_, { mode }) => mode !== "site",
  config: () => ({ build: { rollupOptions: { output: { manualChunks: appChunk } } } }),
};

export default defineConfig({
  plugins: [catalogues, firstLoad, licences, site, widget],
  // Relative addresses let the app be served from any path.
  base: "./",
  // The content security policy allows no data: addresses.
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  // `npm run dev` borrows the engine of a running `redgrid serve`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8199", changeOrigin: false } } },
});
