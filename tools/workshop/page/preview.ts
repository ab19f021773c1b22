// The running game. Its saves are in memory alone, so a draft or a link cannot touch the player's.

import { canvas, surroundings } from "../../../engine/web/page/display.ts";
import type { Assets } from "../../../engine/web/page/engine.ts";
import { Game } from "../../../engine/web/page/game.ts";
import type { Host } from "../../../engine/web/page/game.ts";
import type { Beginning } from "../../../engine/web/page/protocol.ts";
import { Store } from "../../../engine/web/page/store.ts";
import type { Draft } from "./draft.ts";
import { showPrinted, showScriptErrors } from "./problems.ts";
import type { Order } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { attempt, byId } from "./ui.ts";

const AT_THE_TITLE: Beginning = { game: null, seed: null, isDated: false, profile: null };

export const randomSeed = (): number => Math.floor(Math.random() * 100_000);

/** `run` gives the run to start, at first and after a crash. */
export function openGame(assets: Assets, draft: Draft, run: () => Order, listeners: Pick<Host, "onReport" | "onReply"> = {}): Game {
  const prelude = (): ReturnType<Draft["prelude"]> => draft.prelude({ to: "adopt" }, run());
  const game = new Game({ ...assets, prelude }, new Store(() => undefined), { beginning: AT_THE_TITLE, onStatus: () => AT_THE_TITLE, ...listeners });
  game.listen();
  return game;
}

/** Returns the function that starts a run of the chosen level. */
export function setUpPreview(shop: Shop): (seed: number) => void {
  const [seedField, sound] = [byId<HTMLInputElement>("seed"), byId<HTMLInputElement>("sound")];
  const run = (): Order => ({ to: "play", level: shop.level?.id ?? null, seed: Math.min(Math.abs(Math.trunc(seedField.valueAsNumber || 0)), 2 ** 53 - 1), hasDevTools: true });
  const changed = new Set<string>();
  let running: string | undefined;
  let played: string | undefined;

  /** Edits wait while the game is busy, so that they never pile up. */
  const reload = (): void => {
    if (changed.size === 0 || game.isBusy) return;
    for (const [order, bytes] of [...changed].map((path) => shop.draft.orderFor(path))) game.request({ type: "order", order }, bytes);
    changed.clear();
    game.send({ type: "order", order: { to: "reload" } satisfies Order });
  };
  const game: Game = openGame(shop.assets, shop.draft, run, {
    onReport: ({ faults, printed, scenarios }) => {
      showScriptErrors(shop, faults);
      showPrinted(printed);
      for (const name of scenarios) game.request({ type: "ask", ask: { for: "capture", name } });
      reload();
    },
    onReply: (file) => Array.isArray(file) && attempt("No scenario was written", () => shop.create(file[0], file[1])),
  });
  game.isMuted = !sound.checked;
  shop.draft.onChange((path) => {
    changed.add(path);
    // An edit of several files goes into one reload.
    queueMicrotask(reload);
  });

  shop.onCheck(({ game: id, levels }) => {
    // A draft that has become another game, or has loaded for the first time, needs a new start.
    const wanted = `${id} ${levels.length > 0}`;
    if (running !== wanted) game.start();
    else if (played !== shop.level?.id) restart();
    [running, played] = [wanted, shop.level?.id];
  });
  const restart = (): void => {
    played = shop.level?.id;
    // The level may be one that only an edit which is still waiting defines.
    if (shop.level && game.isRunning && changed.size === 0) game.send({ type: "order", order: run() });
    else game.start();
  };
  const play = (seed: number): void => {
    seedField.valueAsNumber = seed;
    restart();
    canvas.focus();
  };
  byId("restart").onclick = () => play(seedField.valueAsNumber || 0);
  byId("reroll").onclick = () => play(randomSeed());
  shop.levelList.addEventListener("change", () => {
    play(seedField.valueAsNumber || 0);
    shop.levelList.focus();
  });
  sound.onchange = () => {
    game.isMuted = !sound.checked;
    game.send({ type: "surroundings", ...surroundings() });
  };
  return play;
}
