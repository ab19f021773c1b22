// Keeps drafts in IndexedDB, in a database apart from the player's saves.
//
// Each write raises a draft's revision. A tab that finds another revision than its own has been overtaken by a second tab,
// so it goes on in a copy, and neither loses anything.

import type { Bytes } from "../../../engine/web/page/protocol.ts";
import { finished } from "../../../engine/web/page/store.ts";
import type { Draft, Files } from "./draft.ts";

export interface Label {
  key: string;
  name: string;
  revision: number;
  changed: number;
}

export type ShelfEvent = "stored" | "copied" | "failed";

const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
const filesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key], [key, []]);

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const opening = indexedDB.open("delvers workshop", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("labels", { keyPath: "key" });
    opening.result.createObjectStore("files", { keyPath: ["key", "path"] });
  };
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});
database.catch(() => undefined);

async function transact<Result>(mode: IDBTransactionMode, work: (labels: IDBObjectStore, files: IDBObjectStore) => Result): Promise<Result> {
  const transaction = (await database).transaction(["labels", "files"], mode);
  const result = work(transaction.objectStore("labels"), transaction.objectStore("files"));
  await finished(transaction);
  return result;
}

export const newLabel = (name: string): Label => ({ key: newKey(), name, revision: 0, changed: 0 });

/** The last to have changed comes first. */
export async function listDrafts(): Promise<Label[]> {
  const all = await transact("readonly", (labels) => labels.getAll() as IDBRequest<Label[]>);
  return all.result.sort((one, other) => other.changed - one.changed);
}

export async function readDraft(key: string): Promise<[Label, Files]> {
  const [label, all] = await transact("readonly", (labels, files) => [labels.get(key), files.getAll(filesOf(key))] as const);
  if (!label.result) throw new Error("this draft has been deleted in another tab");
  return [label.result, new Map(all.result.map(({ path, bytes }: { path: string; bytes: Bytes }) => [path, bytes]))];
}

export async function deleteDraft(key: string): Promise<void> {
  await transact("readwrite", (labels, files) => [labels.delete(key), files.delete(filesOf(key))]);
}

/** Stores each change of one draft. */
export class Keeper {
  label: Label;
  readonly #draft: Draft;
  readonly #tell: (event: ShelfEvent) => void;
  #unstored = new Set<string>();
  #isWriting = false;

  constructor(label: Label, draft: Draft, tell: (event: ShelfEvent) => void) {
    [this.label, this.#draft, this.#tell] = [label, draft, tell];
    draft.onChange((path) => void this.#write([path]));
    if (label.revision === 0) void this.#write([...draft.files.keys()]);
  }

  get hasUnstored(): boolean {
    return this.#isWriting || this.#unstored.size > 0;
  }

  async #write(paths: string[]): Promise<void> {
    for (const path of paths) this.#unstored.add(path);
    if (this.#isWriting) return;
    this.#isWriting = true;
    const key = this.label.key;
    let hasFailed = false;
    while (this.#unstored.size > 0 && !hasFailed) {
      const batch = [...this.#unstored];
      this.#unstored.clear();
      hasFailed = await this.#writeBatch(batch).then(() => false, () => true);
      if (hasFailed) for (const path of batch) this.#unstored.add(path);
    }
    this.#isWriting = false;
    this.#tell(hasFailed ? "failed" : key === this.label.key ? "stored" : "copied");
  }

  async #writeBatch(batch: string[]): Promise<void> {
    let label = this.label;
    await transact("readwrite", (labels, files) => {
      const stored = labels.get(label.key) as IDBRequest<Label | undefined>;
      stored.onsuccess = () => {
        const isOvertaken = (stored.result?.revision ?? 0) !== label.revision;
        if (isOvertaken) label = newLabel(`${label.name} (copy)`);
        label = { ...label, revision: label.revision + 1, changed: Date.now() };
        labels.put(label);
        for (const path of isOvertaken ? this.#draft.files.keys() : batch) {
          const bytes = this.#draft.files.get(path);
          if (bytes) files.put({ key: label.key, path, bytes });
          else files.delete([label.key, path]);
        }
        labels.transaction.commit();
      };
    });
    this.label = label;
  }
}
