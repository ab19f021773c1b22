// Fetches the engine, and starts workers that run it.

import { XzReadableStream } from "xz-decompress";
import { byId } from "./dom.ts";
import type { Bytes, FromWorker, Prelude, ToWorker } from "./protocol.ts";

/** The worker's code, which the build puts here so that a page on a disk can start it too. */
declare const WORKER_SOURCE: string;

export interface Assets {
  module: WebAssembly.Module;
  shipped: Bytes;
  /** What else each new worker is to be told. */
  prelude?: () => Prelude;
}

export interface Engine {
  send(message: ToWorker): void;
  stop(): void;
}

async function fetchUnpacked(id: string): Promise<Bytes> {
  const { href, dataset } = byId<HTMLLinkElement>(id);
  const { ok, body, status } = await fetch(href);
  if (!ok || !body) throw new Error(`${href}: ${status}`);
  return new Uint8Array(await new Response(dataset.format === "xz" ? new XzReadableStream(body) : body).arrayBuffer());
}

export async function fetchAssets(): Promise<Assets> {
  const [module, shipped] = await Promise.all([fetchUnpacked("engine").then(WebAssembly.compile), fetchUnpacked("games")]);
  return { module, shipped };
}

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export function startEngine(assets: Assets, files: [string, Bytes][], receive: (message: FromWorker) => void): Engine {
  const worker = new Worker(workerUrl);
  worker.onmessage = (event: MessageEvent<FromWorker>) => receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ type: "died", cause: event.message });
  };
  const engine: Engine = {
    send: (message) => worker.postMessage(message),
    stop: () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
  const stored: Prelude = files.map(([path, bytes]) => [{ type: "file", path }, bytes]);
  engine.send({ type: "boot", module: assets.module, prelude: [[{ type: "shipped" }, assets.shipped], ...stored, ...(assets.prelude?.() ?? [])] });
  return engine;
}
