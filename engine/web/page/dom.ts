// Finding and making elements. Text only ever goes in as text.

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = "", onclick?: () => void): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}
