// Calls the functions of `src/exports.rs`.

import type { Bytes, Request } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  delvers_reserve(length: number): number;
  delvers_answer(jsonLength: number): number;
  delvers_workshop_answer?(jsonLength: number): number;
  delvers_last_reply(): number;
}

export class Wasm {
  readonly #exports: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.#exports = instance.exports as unknown as Exports;
  }

  /** Throws if the engine has failed. It must not be asked again then. */
  ask<Reply>(request: Request, bytes: Bytes = new Uint8Array()): [Reply, Bytes] {
    const json = new TextEncoder().encode(JSON.stringify(request));
    const address = this.#exports.delvers_reserve(json.length + bytes.length) >>> 0;
    const memory = new Uint8Array(this.#exports.memory.buffer);
    memory.set(json, address);
    memory.set(bytes, address + json.length);
    try {
      return this.#read((this.#exports.delvers_workshop_answer ?? this.#exports.delvers_answer)(json.length));
    } catch (error) {
      // A panic has left its message, which says more than the trap does.
      if (error instanceof WebAssembly.RuntimeError) this.#read(this.#exports.delvers_last_reply());
      throw error;
    }
  }

  #read<Reply>(address: number): [Reply, Bytes] {
    const { buffer } = this.#exports.memory;
    const [json, jsonLength, bytes, length] = new Uint32Array(buffer, address >>> 0, 4);
    const reply = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, json, jsonLength)));
    if (reply?.failure) throw new Error(reply.failure);
    return [reply, new Uint8Array(buffer, bytes, length).slice()];
  }
}
