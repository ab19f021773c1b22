// The files of the mod that is being made.

import type { Bytes, Prelude } from "../../../engine/web/page/protocol.ts";
import { MOST_FILES, checkSize } from "./limits.ts";
import type { Order } from "./protocol.ts";

export type Files = Map<string, Bytes>;

export class Draft {
  readonly files: Files;
  readonly #listeners: ((path: string) => void)[] = [];

  constructor(files: Files) {
    this.files = files;
  }

  onChange(listener: (path: string) => void): void {
    this.#listeners.push(listener);
  }

  /** Without bytes, deletes the file. */
  write(path: string, bytes?: Bytes): void {
    if (bytes) this.files.set(path, bytes);
    else this.files.delete(path);
    for (const listener of this.#listeners) listener(path);
  }

  /** Returns the path as it is stored, or throws. A new file never takes the place of another. */
  checkNewPath(typed: string): string {
    const path = typed.trim().replaceAll("\\", "/").normalize().toWellFormed();
    if (path.split("/").some((part) => !/^[^.:*?"<>|\p{Cc}][^:*?"<>|\p{Cc}]*$/u.test(part))) {
      throw new Error(`${path} cannot be a file's path. Write it as in scripts/bat.rhai, with no dot at the start of a name`);
    }
    // Windows and macOS would unpack two such files as one.
    const clashes = (one: string, other: string): boolean => `${one}/`.toLowerCase().startsWith(`${other}/`.toLowerCase());
    const taken = [...this.files.keys()].find((other) => clashes(path, other) || clashes(other, path));
    if (taken) throw new Error(`${taken} is there already`);
    return path;
  }

  add(typed: string, bytes: Bytes): string {
    const path = this.checkNewPath(typed);
    this.#checkGrowth(bytes.length);
    if (this.files.size >= MOST_FILES) throw new Error(`a mod in the workshop has at most ${MOST_FILES} files`);
    this.write(path, bytes);
    return path;
  }

  /** The old file is deleted first, so that the editor forgets its text. */
  replace(path: string, bytes: Bytes): void {
    this.#checkGrowth(bytes.length - (this.files.get(path)?.length ?? 0));
    this.write(path);
    this.write(path, bytes);
  }

  #checkGrowth(bytes: number): void {
    checkSize([...this.files.values()].reduce((sum, file) => sum + file.length, bytes));
  }

  /** Tells a worker how the file now is. */
  orderFor(path: string): [Order, Bytes?] {
    const bytes = this.files.get(path);
    return [{ to: bytes ? "write" : "delete", path }, bytes];
  }

  /** Tells a new worker of every file, and then gives it `orders`. */
  prelude(...orders: Order[]): Prelude {
    const all = [...[...this.files.keys()].map((path) => this.orderFor(path)), ...orders.map((order): [Order] => [order])];
    return all.map(([order, bytes]) => [{ type: "order", order }, bytes]);
  }
}
