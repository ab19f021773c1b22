// Finding and making elements. Text only ever goes in as text.

import type { Bytes } from "./protocol.ts";

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = "", onclick?: () => void): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

export function download(name: string, bytes: Bytes): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
