// A worker that answers questions. It starts at the first one, and again after it has stopped.

import { startEngine } from "../../../engine/web/page/engine.ts";
import type { Assets, Engine } from "../../../engine/web/page/engine.ts";
import type { Bytes, FromWorker, Request } from "../../../engine/web/page/protocol.ts";
import type { Files } from "./draft.ts";
import type { Order, Parcel, Questions } from "./protocol.ts";

/** What waited for a helper that the user has stopped. There is nothing to tell them. */
export class Stopped extends Error {}

export function unpack([parcel, bytes]: [Parcel, Bytes]): Files {
  let end = 0;
  return new Map(parcel.map(([path, length]) => [path, bytes.slice(end, (end += length))]));
}

export class Helper {
  readonly #assets: Assets;
  #engine: Engine | undefined;
  /** A worker replies in order. */
  #waiting: { resolve(reply: [unknown, Bytes]): void; reject(cause: Error): void }[] = [];

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** A worker that starts later hears all that it needs in its prelude. */
  order(order: Order, bytes?: Bytes): void {
    if (this.#engine) this.#send({ type: "order", order }, bytes).catch(() => undefined);
  }

  async askWithBytes<Name extends keyof Questions>(name: Name, given: Questions[Name][0], bytes?: Bytes): Promise<[Questions[Name][1], Bytes]> {
    const [reply, more] = await this.#send({ type: "ask", ask: { for: name, ...given } }, bytes);
    if (reply instanceof Object && "refused" in reply) throw new Error(String(reply.refused));
    return [reply as Questions[Name][1], more];
  }

  async ask<Name extends keyof Questions>(name: Name, given: Questions[Name][0]): Promise<Questions[Name][1]> {
    return (await this.askWithBytes(name, given))[0];
  }

  stop(cause: Error = new Stopped()): void {
    this.#engine?.stop();
    this.#engine = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(cause);
  }

  #send(request: Request, bytes?: Bytes): Promise<[unknown, Bytes]> {
    this.#engine ??= startEngine(this.#assets, [], (message) => this.#receive(message));
    this.#engine.send({ type: "request", request, bytes });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #receive(message: FromWorker): void {
    if (message.type === "reply") this.#waiting.shift()?.resolve([message.reply, message.bytes]);
    if (message.type === "died") this.stop(new Error(`the workshop's tools crashed, and your draft is safe. ${message.cause}`));
  }
}
