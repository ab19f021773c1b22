// The menu of the player's files: opening, downloading and removing them.

import { canvas } from "./display.ts";
import { byId, download, make } from "./dom.ts";
import { notify } from "./notice.ts";
import type { Bytes } from "./protocol.ts";
import type { Store } from "./store.ts";
import { words } from "./words.ts";

/** A file is held in memory several times over, and a phone has little. */
const MOST_MEGABYTES = 64;
const KINDS = ["save", "zip", "replay"] as const;

const menu = byId<HTMLDialogElement>("menu");
const picker = byId<HTMLInputElement>("picker");

export interface FileActions {
  open(name: string, bytes: Bytes): void;
  removeMod(path: string): void;
}

export function showMenu(store: Store, actions: FileActions): void {
  const newestFirst = store.files().reverse();
  const rows = KINDS.flatMap((kind) =>
    newestFirst
      .filter(([path]) => path.endsWith(`.${kind}`))
      .map(([path, bytes]) => {
        const row = make("li");
        // The hash that makes a file's name unique means nothing to a player.
        row.append(make("span", `${words[kind]}: ${path.replace(/^\w+\/|_[0-9a-f]{16}|\.\w+$/g, "")}`));
        row.append(make("button", words.download, () => download(path.slice(path.lastIndexOf("/") + 1), bytes)));
        if (kind === "zip") row.append(make("button", words.remove, () => (menu.close(), actions.removeMod(path))));
        return row;
      }),
  );
  byId("files").replaceChildren(...rows);
  menu.showModal();
}

export function setUpMenu(store: Store, actions: FileActions): void {
  const openAll = async (files: File[]): Promise<void> => {
    menu.close();
    for (const file of files) {
      try {
        if (file.size > MOST_MEGABYTES * 2 ** 20) throw words.tooLarge(MOST_MEGABYTES);
        actions.open(file.name.toWellFormed(), new Uint8Array(await file.arrayBuffer()));
      } catch (cause) {
        notify(words.refused(file.name, String(cause)));
      }
    }
  };
  byId("open-menu").onclick = () => showMenu(store, actions);
  byId("pick").onclick = () => picker.click();
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  byId("fullscreen").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  menu.onclose = () => canvas.focus();
  picker.onchange = () => {
    void openAll([...(picker.files ?? [])]);
    picker.value = "";
  };
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    void openAll([...(event.dataTransfer?.files ?? [])]);
  });
}
