// The small parts that the panes share.

import { byId, make } from "../../../engine/web/page/dom.ts";
import { notify, withdraw } from "../../../engine/web/page/notice.ts";
import { Stopped } from "./helper.ts";
import type { Thumbnail } from "./protocol.ts";

export { byId, make, notify };

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Shows a notice until the user does something else. */
export function mention(text: string): void {
  notify(text);
  const moved = new AbortController();
  const onMove = ({ target }: Event): void => {
    if (target instanceof Node && byId("notice").contains(target)) return;
    withdraw(text);
    moved.abort();
  };
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, onMove, { capture: true, signal: moved.signal });
}

/** `Fire Newt` becomes `fire_newt`. */
export const idFrom = (name: string): string => name.trim().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");

/** Tells the user if `work` fails. `failure` starts the sentence. */
export async function attempt(failure: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Stopped)) mention(`${failure}: ${causeOf(error)}`);
  }
}

export function group<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string)[]): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(make(tag), { className });
  element.append(...children);
  return element;
}

export function toCanvas({ width, height }: { width: number; height: number }, pixels: ArrayLike<number>): HTMLCanvasElement {
  const canvas = Object.assign(make("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  return canvas;
}

export const pictureOf = (thumbnail: Thumbnail): HTMLCanvasElement => toCanvas(thumbnail, thumbnail.pixels);

/** Fills a list, and keeps its choice if that is still there. */
export function offer(list: HTMLSelectElement, options: [value: string, label: string][]): void {
  // Making the same options again would close the list under the user's hand.
  if (JSON.stringify(options) === JSON.stringify([...list.options].map((it) => [it.value, it.text]))) return;
  const chosen = list.value;
  list.replaceChildren(...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

/** Asks for a line of text until `accept` takes one, or the user gives up. If `accept` throws, the cause is shown. */
export function askFor(question: string, first: string, accept: (text: string) => unknown): void {
  const [dialog, field] = [byId<HTMLDialogElement>("question"), byId<HTMLInputElement>("answer")];
  [byId("question-text").textContent, byId("objection").textContent, field.value] = [question, "", first];
  byId("question-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      await accept(field.value.toWellFormed());
      dialog.close();
    } catch (error) {
      byId("objection").textContent = causeOf(error);
    }
  };
  byId("question-cancel").onclick = () => dialog.close();
  dialog.showModal();
  field.select();
}

/** Calls `use` with each file that the user picks. */
export function pickFiles(use: (file: File) => Promise<void>): void {
  const picker = byId<HTMLInputElement>("picker");
  picker.onchange = async () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    for (const file of files) await attempt(`${file.name} was not opened`, () => use(file));
  };
  picker.click();
}

/** Returns a function that starts `work`. Calls that come while it runs start it once more afterwards. */
export function coalesced(work: () => Promise<void>): () => void {
  let calls = 0;
  const run = async (): Promise<void> => {
    await attempt("The view is out of date", work);
    calls = Math.min(calls - 1, 1);
    if (calls > 0) await run();
  };
  return () => void (++calls === 1 && run());
}
