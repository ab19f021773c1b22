// Runs the engine off the page's thread. One worker plays the game, and a second renders music.

import { today } from "./protocol.ts";
import type { Bytes, Command, Frame, FromWorker, Report, Samples, ToWorker } from "./protocol.ts";
import { Wasm } from "./wasm.ts";

declare const self: DedicatedWorkerGlobalScope;

let engine: Wasm;
let isDead = false;
let queue = Promise.resolve();
let answered = 0;
let clock = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let edition = "";
/** The sounds of this edition that the page has. */
const rendered = new Set<string>();

function post(message: FromWorker): void {
  self.postMessage(message, "bytes" in message ? [message.bytes.buffer] : []);
}

function render(id: string): void {
  const [samples, bytes] = engine.ask<Samples | null>({ type: "render", id });
  post({ type: "clip", id, samples, bytes });
}

/** The frame goes out first, so that saving and sounds never delay it. */
function step(command?: Command, bytes?: Bytes): void {
  const now = performance.now();
  if (command?.type !== "start") engine.ask({ type: "advance", milliseconds: now - clock, today: today() });
  clock = now;
  if (command) {
    engine.ask(command, bytes);
    answered += 1;
    // The time that a load took must not use up a notice's time, or a replay's.
    if (command.type === "start" || command.type === "open") clock = performance.now();
  }
  const [frame, pixels] = engine.ask<Frame | null>({ type: "frame" });
  if (frame) post({ type: "frame", frame, bytes: pixels, answered });
  const [report, changes] = engine.ask<Report>({ type: "report" });
  post({ type: "report", report, bytes: changes, answered });
  if (report.status && report.status.edition !== edition) {
    edition = report.status.edition;
    rendered.clear();
  }
  for (const id of report.sounds) {
    if (!rendered.has(id)) render(id);
    rendered.add(id);
  }
  clearTimeout(timer);
  if (report.wait !== null) timer = setTimeout(() => enqueue(step), report.wait - (performance.now() - clock) + 1);
}

async function receive(message: ToWorker): Promise<void> {
  switch (message.type) {
    case "boot":
      engine = new Wasm(await WebAssembly.instantiate(message.module));
      for (const [request, bytes] of message.prelude) engine.ask(request, bytes);
      return;
    case "request": {
      const [reply, bytes] = engine.ask(message.request, message.bytes);
      return post({ type: "reply", reply, bytes });
    }
    case "command":
      return step(message.command, message.bytes);
    case "load":
      engine.ask(message);
      return;
    case "render":
      return render(message.id);
  }
}

function enqueue(work: () => void | Promise<void>): void {
  queue = queue
    .then(() => (isDead ? undefined : work()))
    .catch((error: unknown) => {
      isDead = true;
      post({ type: "died", cause: String(error) });
    });
}

self.onmessage = (event: MessageEvent<ToWorker>) => enqueue(() => receive(event.data));
