// Trunk's hook: folds the wasm that Trunk has built, and the page's TypeScript, into the three files of dist/.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const staged = (name) => join(process.env.TRUNK_STAGING_DIR, name);

function take(name) {
  const content = readFileSync(staged(name));
  rmSync(staged(name));
  return content;
}

/** `supplied` holds the modules that www/src/engine/bindings.d.ts declares. */
async function bundle(entry, supplied) {
  const supply = (build) => {
    build.onResolve({ filter: /^kernspiel:/ }, ({ path }) => ({ path, namespace: "supplied" }));
    build.onLoad({ filter: /./, namespace: "supplied" }, ({ path }) => supplied[path]);
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: "iife",
    target: "es2022",
    define: { "import.meta.url": '""' },
    loader: { ".css": "text" },
    plugins: [{ name: "supply", setup: supply }],
  });
  return outputFiles[0].text;
}

// esbuild checks no types, and a missing translation has to fail the build.
execFileSync("node_modules/.bin/tsc", { stdio: "inherit" });

const bindings = { "kernspiel:bindings": { contents: take("kernspiel-bindings.js") } };
const script = await bundle("www/src/main.ts", {
  ...bindings,
  "kernspiel:wasm": { contents: gzipSync(take("kernspiel-bindings_bg.wasm"), { level: 9 }), loader: "base64" },
  "kernspiel:worker": { contents: await bundle("www/src/engine/worker.ts", bindings), loader: "text" },
});
writeFileSync(staged("kernspiel.js"), script);

const page = readFileSync(staged("index.html"), "utf8");
writeFileSync(
  staged("kernspiel.html"),
  page.replace('<script src="kernspiel.js">', () => `<script>${script}`),
);
