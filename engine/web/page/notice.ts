// The page's own message, which stays until it is closed.

import { canvas } from "./display.ts";
import { byId } from "./dom.ts";
import type { News } from "./protocol.ts";
import { words } from "./words.ts";

export interface Remedy {
  label: string;
  act: () => void;
}

export function notify(text: string, remedy?: Remedy): void {
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  Object.assign(byId("notice-action"), { hidden: !remedy, textContent: remedy?.label, onclick: remedy?.act });
}

/** A page may be refused the clipboard. The player can then copy the text from the notice. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${words.copied}\n${text}`);
  } catch {
    notify(text);
  }
}

export function withdraw(text: string): void {
  if (byId("notice-text").textContent === text) byId("notice").hidden = true;
}

export function wordsFor(news: News): string {
  switch (news.type) {
    case "refused":
      return words.refused(news.name, news.cause);
    case "badLink":
      return words.badLink(news.cause);
    case "modAdded":
      return words.modAdded(news.name);
    case "saveAdded":
      return [words.saveAdded(news.name), ...(news.earlierName ? [words.saveKept(news.earlierName)] : [])].join(" ");
  }
}

byId("notice-close").onclick = () => {
  byId("notice").hidden = true;
  canvas.focus();
};
