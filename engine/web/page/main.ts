// Puts the page together.

import { canvas, surroundings, watchSurroundings } from "./display.ts";
import { fetchAssets } from "./engine.ts";
import { Game } from "./game.ts";
import { listenToGamepads } from "./gamepad.ts";
import { listenToFingers, listenToKeys, listenToMouse } from "./input.ts";
import { setUpMenu, showMenu } from "./menu.ts";
import type { FileActions } from "./menu.ts";
import { notify, withdraw } from "./notice.ts";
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

async function main(): Promise<void> {
  useLanguage(navigator.language);
  const opening = store.open(document.documentElement.dataset.store ?? "").catch(() => onStoreEvent("failed"));
  const [assets] = await Promise.all([fetchAssets(), opening]);
  setUpMenu(store, fileActions);
  if (lastEvent === "evicted") return;
  const running = (game = new Game(assets, store));
  running.start();
  watchSurroundings(() => running.send({ type: "surroundings", ...surroundings() }));
  listenToKeys(running.input, () => running.isBusy);
  for (const listen of [listenToMouse, listenToFingers, listenToGamepads]) listen(running.input);
  canvas.focus();
  window.addEventListener("beforeunload", (event) => {
    if (lastEvent !== "evicted" && (store.hasUnstored || running.isBusy)) event.preventDefault();
  });
  // A page that is one file has no manifest, and needs no cache.
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

main().catch((cause: unknown) => notify(words.unsupported(String(cause)), { label: words.reload, act: () => location.reload() }));
