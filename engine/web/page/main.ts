// Puts the page together.

import { readBeginning, rememberBeginning } from "./beginning.ts";
import { canvas } from "./display.ts";
import { fetchAssets } from "./engine.ts";
import { Game } from "./game.ts";
import { setUpMenu, showMenu } from "./menu.ts";
import type { FileActions } from "./menu.ts";
import { notify, withdraw } from "./notice.ts";
import type { Beginning, Status } from "./protocol.ts";
import { Store } from "./store.ts";
import type { StoreEvent } from "./store.ts";
import { useLanguage, words } from "./words.ts";

let game: Game | undefined;
let lastEvent: StoreEvent | undefined;

const store = new Store(onStoreEvent);
const fileActions: FileActions = {
  open: (name, bytes) => game?.send({ type: "open", name }, bytes),
  removeMod: (path) => {
    if (lastEvent === "evicted") return;
    store.apply([{ path, from: 0, length: null }], new Uint8Array());
    game?.start();
  },
};

function onStoreEvent(event: StoreEvent): void {
  game?.showProgress();
  if (event === lastEvent || lastEvent === "evicted") return;
  lastEvent = event;
  if (event === "stored") {
    withdraw(words.unstored);
    // Without this, a browser that is short of space may delete the saves.
    void navigator.storage?.persist();
  } else if (event === "failed") {
    notify(words.unstored, { label: words.getSaves, act: () => showMenu(store, fileActions) });
  } else {
    game?.stop();
    notify(words.evicted, { label: words.playHere, act: () => location.reload() });
  }
}

function onStatus(status: Status): Beginning {
  document.title = status.title;
  useLanguage(status.language);
  return rememberBeginning(status);
}

async function main(): Promise<void> {
  useLanguage(navigator.language);
  const opening = store.open(document.documentElement.dataset.store ?? "").catch(() => onStoreEvent("failed"));
  const [assets] = await Promise.all([fetchAssets(), opening]);
  setUpMenu(store, fileActions);
  if (lastEvent === "evicted") return;
  const running = (game = new Game(assets, store, { beginning: readBeginning(), onStatus }));
  running.start();
  running.listen();
  canvas.focus();
  window.addEventListener("beforeunload", (event) => {
    if (lastEvent !== "evicted" && (store.hasUnstored || running.isBusy)) event.preventDefault();
  });
  // A page that is one file has no manifest, and needs no cache.
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

main().catch((cause: unknown) => notify(words.unsupported(String(cause)), { label: words.reload, act: () => location.reload() }));
