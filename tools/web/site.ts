// Writes the site, and the template of `delvers bundle --web`: site.ts ENGINE.wasm WORKSHOP.wasm FOLDER

import { buildSync } from "esbuild";
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { pixelFontRule } from "./font.ts";

const PAGE = "engine/web/page";
const WORKSHOP = "tools/workshop/page";
const TITLE = "Dungeon Delvers";
/** The kinds of file that `tools/snapshot` embeds in the program. */
const MOD_FILE = /\.(ya?ml|rhai|png|piskel|ogg|wav|ftl|tmx|tsx)$/i;

type Contents = string | Uint8Array;

/** The folders of the packages that have been compiled into a script. */
const libraries = new Set<string>();

function compile(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles, metafile } = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, metafile: true, target: "es2022", define });
  for (const input of Object.keys(metafile.inputs)) /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.slice(0, 1).forEach((folder) => libraries.add(folder));
  return outputFiles.map((file) => file.text).join("");
}

/** The games and the example mods without their scenarios, as `engine/web/src/library.rs` reads them. */
function zipGames(): Uint8Array {
  const bundle = { id: "base", game: "base", mods: [], options: {}, files: {} };
  const files: Record<string, Uint8Array> = { "delvers-bundle.json": Buffer.from(JSON.stringify(bundle)) };
  for (const folder of ["base_game", ...readdirSync("mods").sort().map((id) => `mods/${id}`)]) {
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
    for (const path of paths.filter((it) => MOD_FILE.test(it) && !/^tests\/|(^|\/)\./.test(it)).sort()) {
      files[`(built in)/${folder.replace("mods/", "")}/${path}`] = readFileSync(`${folder}/${path}`);
    }
  }
  // The whole zip is packed afterwards, and packs best with files of one kind together.
  const byKind = Object.entries(files).sort(([one], [other]) => extname(one).localeCompare(extname(other)));
  return zipSync(Object.fromEntries(byKind), { level: 0, mtime: "2000-01-01" });
}

/** Many hosts would not pack these files, and xz makes them a third smaller than the gzip that browsers unpack. */
function pack(input: Uint8Array): Uint8Array {
  return execFileSync("xz", ["--check=crc32", "--threads=1", "--lzma2=preset=9e,dict=16MiB,lc=4,pb=0"], { input, maxBuffer: 2 ** 28 });
}

function hash(...all: Contents[]): string {
  return all.reduce((sum, contents) => sum.update(contents), createHash("sha256")).digest("hex").slice(0, 12);
}

/** A placeholder without a value stays, for `delvers bundle` to fill. */
function fillPage(path: string, values: Record<string, string>): string {
  const version = /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1] ?? "";
  const all: Record<string, string> = { version, ...values };
  return readFileSync(path, "utf8").replace(/\{\{(\w+)\}\}/g, (whole, name: string) => all[name] ?? whole);
}

const [wasm = "", workshopWasm = "", out = ""] = process.argv.slice(2);
const worker = { WORKER_SOURCE: compile(`${PAGE}/worker.ts`) };
const script = compile(`${PAGE}/main.ts`, worker);
const style = compile(`${PAGE}/style.css`);
const engine = pack(readFileSync(wasm));
// The page's one library has its notice at the top of its script.
const xzNotice = /^\/\*![^]*?\*\//.exec(readFileSync("node_modules/xz-decompress/dist/package/xz-decompress.js", "utf8"));
const notices = [readFileSync("NOTICES.txt"), "=".repeat(80), "xz-decompress (MIT)\n", xzNotice].join("\n");

const site = new Map<string, Contents>();
/** A file is named after its contents, so that no cache can mix two versions. */
function add(name: string, extension: string, contents: Contents): string {
  const file = `${name}-${hash(contents)}.${extension}`;
  site.set(file, contents);
  return file;
}

const icons = [192, 512].map((side) => ({
  src: add("icon", "png", readFileSync(`tools/web/icon-${side}.png`)),
  sizes: `${side}x${side}`,
  type: "image/png",
}));
const manifest = { name: TITLE, start_url: ".", display: "standalone", background_color: "#0b0912", theme_color: "#0b0912", icons };
const icon = icons[0]?.src ?? "";
const games = add("games", "bin", pack(zipGames()));
site.set("manifest.webmanifest", JSON.stringify(manifest));
site.set(
  "index.html",
  fillPage(`${PAGE}/index.html`, {
    title: TITLE,
    store: "dungeon-delvers",
    source: "'self'",
    gamesFormat: "xz",
    installation: `<link rel="manifest" href="manifest.webmanifest" /><link rel="apple-touch-icon" href="${icon}" />`,
    icon,
    script: add("page", "js", script),
    style: add("page", "css", style),
    engine: add("engine", "bin", engine),
    games,
    workshop: `<a href="workshop.html" data-word="workshop"></a>`,
    notices: "NOTICES.txt",
  }),
);
site.set("service-worker.js", compile(`${PAGE}/service-worker.ts`, { FILES: [...site.keys()], VERSION: hash(...site.values()) }));

// The workshop comes after the service worker's list, so that a player does not download it.
site.set(
  "workshop.html",
  fillPage(`${WORKSHOP}/workshop.html`, {
    title: TITLE,
    icon,
    games,
    script: add("workshop", "js", compile(`${WORKSHOP}/main.ts`, worker)),
    style: add("workshop", "css", compile(`${WORKSHOP}/style.css`) + pixelFontRule()),
    engine: add("workshop", "bin", pack(readFileSync(workshopWasm))),
    notices: "NOTICES.txt",
  }),
);
const licences = [...libraries].sort().filter((folder) => !folder.endsWith("xz-decompress"));
const licenceOf = (folder: string): string => `${"=".repeat(80)}\n${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/LICENSE`)}`;
site.set("NOTICES.txt", [notices, ...licences.map(licenceOf)].join("\n"));

const asUrl = (type: string, contents: Contents): string => `data:${type};base64,${Buffer.from(contents).toString("base64")}`;
site.set(
  "bundle.template",
  fillPage(`${PAGE}/index.html`, {
    source: "data:",
    gamesFormat: "zip",
    installation: "",
    workshop: "",
    script: asUrl("text/javascript", script),
    style: asUrl("text/css", style),
    engine: asUrl("application/x-xz", engine),
    notices: asUrl("text/plain", notices),
  }),
);

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const [name, contents] of site) writeFileSync(`${out}/${name}`, contents);
console.log(out);
