// Joins the WebAssembly, the scripts, the style and the notices into one page.
// usage: node bundle.ts BUILD_FOLDER

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";

const folder = process.argv[2] ?? "build/web";
const root = join(import.meta.dirname, "../..");
const mostBytes = 4_000_000;
const packages = new Set<string>();

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: [join("ui/web/page", entry)],
    target: ["chrome110", "firefox115", "safari16.4"],
    bundle: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input);
    if (name) {
      packages.add(name[0]);
    }
  }
  return outputFiles[0]?.text ?? "";
}

function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

function notices(): string {
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  const texts = [
    ["Robot Waiter, with the libraries of its C++", read(root, "resources/copyright")],
    ["Emscripten", read(emscripten, "LICENSE")],
    ["musl", read(emscripten, "system/lib/libc/musl/COPYRIGHT")],
    ["libc++, libc++abi and compiler-rt", read(emscripten, "system/lib/libcxx/LICENSE.TXT")],
  ];
  for (const path of packages) {
    const licence = readdirSync(join(root, path)).find((name) => /^licen[cs]e/i.test(name));
    texts.push([path.replace(/.*node_modules\//, ""), read(root, path, licence ?? "LICENSE")]);
  }
  return texts.map(([name, text]) => `== ${name} ==\n\n${text}`).join("\n\n");
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const worker = await bundle("worker.ts", {
  alias: { workbench: join(folder, "bin/workbench.mjs") },
  define: { "import.meta.url": '""' },
});
const script = await bundle("main.tsx", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const style = await bundle("style.css");
const wasm = gzipSync(readFileSync(join(folder, "bin/workbench.wasm")), { level: 9 });
const icon = encodeURIComponent(read(root, "resources/icons/robot-waiter.svg"));
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

// "Save as a page" copies what is marked as a part.
const page = `<!doctype html>
<html lang="en"><head><meta data-part charset="utf-8">
<meta data-part http-equiv="Content-Security-Policy" content="${policy}">
<meta data-part name="viewport" content="width=device-width, initial-scale=1">
<title data-part>Robot Waiter</title>
<link data-part rel="icon" href="data:image/svg+xml,${icon}">
<style data-part>${style}</style>
<script data-part type="text/plain" id="notices">${notices()}</script>
<script data-part type="text/plain" id="wasm">${wasm.toString("base64url")}</script>
<script data-part type="module">${script}</script>
</head><body><noscript>Robot Waiter needs JavaScript. If this is a preview, open the file in a browser.</noscript></body></html>
`;
if (Buffer.byteLength(page) > mostBytes) {
  throw new Error(`the page has ${Buffer.byteLength(page)} bytes, and the limit is ${mostBytes}`);
}
writeFileSync(join(folder, "robot-waiter.html"), page);
