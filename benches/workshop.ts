// Measures typing in the workshop, and completion by `delvers lsp`: npm run bench:workshop
// DELVERS names the program, which should be a release build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Modder } from "../tests/web/modder.ts";
import { setUp } from "../tests/web/support.ts";

const EDITS = 60;

function report(name: string, times: number[]): void {
  const at = (share: number): string | undefined => times.toSorted((one, other) => one - other)[Math.floor(times.length * share)]?.toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`);
}

/** Runs in the page. A frame says how many commands it follows, and a key sends one. */
function timeNextEdit(): Promise<number> {
  const canvas = document.getElementById("canvas") as HTMLElement;
  const wanted = Number(canvas.dataset.drawn) + 1;
  let pressedAt = 0;
  window.addEventListener("keydown", (event) => (pressedAt = event.timeStamp), { capture: true, once: true });
  return new Promise((done) => {
    new MutationObserver(() => Number(canvas.dataset.drawn) >= wanted && done(performance.now() - pressedAt)).observe(canvas, { attributeFilter: ["data-drawn"] });
  });
}

async function typing(modder: Modder, name: string, file: string, before: string): Promise<void> {
  const [{ page }, times] = [modder, [] as number[]];
  await modder.press(file);
  await modder.select(before);
  await page.keyboard.press("ArrowRight");
  for (let edit = 0; edit < EDITS; edit++) {
    await page.keyboard.press("Shift+ArrowLeft");
    const timed = page.evaluate(timeNextEdit);
    // Pauses of many lengths, so that some keys land while the last edit is being checked.
    await pause(200 + ((edit * 137) % 700));
    await page.keyboard.press(String(5 + (edit % 4)));
    times.push(await timed);
  }
  await modder.settle();
  if ((await modder.textOf("#verdict")) !== "No problems") throw new Error("the edits broke the mod");
  report(name, times);
}

/** From sending a changed file to reading the list of completions in it. */
async function completing(name: string, folder: string, definitions: number): Promise<void> {
  const actors = Array.from({ length: definitions }, (_, at) => `  imp_${at}:\n    extends: base:goblin\n    name: Imp ${at}\n    stats: { hp: 3 }\n`);
  const text = `actors:\n${actors.join("")}  last:\n    extends: `;
  mkdirSync(folder);
  writeFileSync(join(folder, "mod.yaml"), "id: many\ndepends: { base: '*' }");
  const server = spawn(resolve(process.env.DELVERS ?? "target/release/delvers"), ["lsp"], { cwd: folder });
  let heard = "";
  server.stdout.on("data", (bytes) => (heard += bytes));
  const send = (message: object): void => {
    const json = JSON.stringify({ jsonrpc: "2.0", ...message });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
  };
  const hear = async (ending: RegExp): Promise<void> => {
    while (!ending.test(heard)) await once(server.stdout, "data");
    heard = "";
  };
  const [textDocument, times] = [{ uri: pathToFileURL(join(folder, "all.yaml")).href }, [] as number[]];
  send({ id: 0, method: "initialize", params: {} });
  send({ method: "initialized", params: {} });
  send({ method: "textDocument/didOpen", params: { textDocument: { ...textDocument, text } } });
  await hear(/publishDiagnostics/);
  for (let edit = 0; edit < EDITS; edit++) {
    const [typed, start] = [["", "i", "g"][edit % 3] ?? "", performance.now()];
    send({ method: "textDocument/didChange", params: { textDocument, contentChanges: [{ text: text + typed }] } });
    send({ id: 1, method: "textDocument/completion", params: { textDocument, position: { line: 4 * definitions + 2, character: 99 } } });
    await hear(/"newText"[^]*\}\}\]\}\}$/);
    times.push(performance.now() - start);
  }
  server.kill();
  report(name, times);
}

const site = await setUp();
await completing("completion with the base game", join(site.folder, "few"), 0);
await completing("completion with 10,000 more definitions, in the open file", join(site.folder, "many"), 10_000);
const modder = await Modder.visit(await site.newProfile({ viewport: { width: 1920, height: 1080 } }), `${site.url}workshop.html`);
await modder.begin("Bench");
await typing(modder, "a key in YAML to the changed game", "actors.yaml", "hp: 4");
await typing(modder, "a key in Rhai to the changed game", "scripts/toad.rhai", "swollen + 1");
await site.tearDown();
