// The player's files: all of them in memory, and a copy in IndexedDB.
//
// The database holds a stamp that each write changes. A tab writes only if the stamp is still the last one that it saw, so
// two tabs can never write over each other. The tab that was opened last tells the others to stop.

import type { Bytes, Change } from "./protocol.ts";

/** Files are stored in blocks, so that a replay is not written again whole for each command. */
const BLOCK = 32 * 1024;

interface StoredFile {
  bytes: Bytes;
  written: number;
}

interface Block extends StoredFile {
  path: string;
  offset: number;
}

export type StoreEvent = "stored" | "failed" | "evicted";

function joined(parts: Bytes[]): Bytes {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

export function finished(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Store {
  readonly #files = new Map<string, StoredFile>();
  /** For each file that the database lacks, the offset from which it does. */
  #unstored = new Map<string, number>();
  #database: IDBDatabase | undefined;
  #isWriting = false;
  #lastWritten = 0;
  #stamp: unknown;
  readonly #tell: (event: StoreEvent) => void;

  constructor(tell: (event: StoreEvent) => void) {
    this.#tell = tell;
  }

  /** If this fails, nothing is ever written, since that could replace files which could not be read. */
  async open(name: string): Promise<void> {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("blocks", { keyPath: ["path", "offset"] });
      opening.result.createObjectStore("stamp");
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    const transaction = opening.result.transaction(["blocks", "stamp"]);
    const reading = transaction.objectStore("blocks").getAll() as IDBRequest<Block[]>;
    const stamp = transaction.objectStore("stamp").get("last");
    await finished(transaction);
    const parts = new Map<string, Block[]>();
    for (const block of reading.result) parts.set(block.path, [...(parts.get(block.path) ?? []), block]);
    for (const [path, own] of parts) {
      const written = Math.max(...own.map((block) => block.written));
      this.#files.set(path, { bytes: joined(own.map((block) => block.bytes)), written });
      this.#lastWritten = Math.max(this.#lastWritten, written);
    }
    [this.#database, this.#stamp] = [opening.result, stamp.result];
    const tabs = new BroadcastChannel(name);
    tabs.onmessage = () => this.#tell("evicted");
    tabs.postMessage("opened");
    // Changing the stamp stops a tab that missed the message, and shows at once whether anything can be stored.
    void this.#write();
  }

  /** The oldest comes first. */
  files(): [path: string, bytes: Bytes][] {
    return [...this.#files].sort(([, one], [, other]) => one.written - other.written).map(([path, file]) => [path, file.bytes]);
  }

  get hasUnstored(): boolean {
    return this.#isWriting || this.#unstored.size > 0;
  }

  /** `bytes` are those of all the changes, one after another. */
  apply(changes: Change[], bytes: Bytes): void {
    let start = 0;
    for (const { path, from, length } of changes) {
      if (length === null) {
        this.#files.delete(path);
      } else {
        const kept = this.#files.get(path)?.bytes.subarray(0, from) ?? new Uint8Array();
        this.#files.set(path, { bytes: joined([kept, bytes.subarray(start, start + length)]), written: ++this.#lastWritten });
        start += length;
      }
      this.#markUnstored(path, from);
    }
    if (changes.length > 0) void this.#write();
  }

  #markUnstored(path: string, from: number): void {
    this.#unstored.set(path, Math.min(from, this.#unstored.get(path) ?? from));
  }

  async #write(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    let outcome: StoreEvent;
    do {
      const batch = new Map<string, number>();
      outcome = await this.#writeBatch(batch).catch(() => "failed" as const);
      if (outcome !== "stored") batch.forEach((from, path) => this.#markUnstored(path, from));
    } while (outcome === "stored" && this.#unstored.size > 0);
    this.#isWriting = false;
    this.#tell(outcome);
  }

  /** Writes all that is unstored or none of it, and moves it into `batch`. */
  async #writeBatch(batch: Map<string, number>): Promise<StoreEvent> {
    if (!this.#database) return "failed";
    const transaction = this.#database.transaction(["blocks", "stamp"], "readwrite");
    const [blocks, stamps] = [transaction.objectStore("blocks"), transaction.objectStore("stamp")];
    const [stamp, next] = [stamps.get("last"), crypto.getRandomValues(new Uint32Array(2)).join()];
    stamp.onsuccess = () => {
      if (stamp.result !== this.#stamp) return;
      stamps.put(next, "last");
      this.#unstored.forEach((from, path) => batch.set(path, from));
      this.#unstored = new Map();
      for (const [path, from] of batch) {
        const [file, first] = [this.#files.get(path), from - (from % BLOCK)];
        blocks.delete(IDBKeyRange.bound([path, first], [path, Infinity]));
        for (let offset = first; file && offset < Math.max(file.bytes.length, 1); offset += BLOCK) {
          blocks.put({ path, offset, bytes: file.bytes.slice(offset, offset + BLOCK), written: file.written } satisfies Block);
        }
      }
      transaction.commit();
    };
    await finished(transaction);
    if (stamp.result !== this.#stamp) return "evicted";
    this.#stamp = next;
    return "stored";
  }
}
