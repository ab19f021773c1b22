// The sheet of six seeds of the chosen level, which is drawn again after each edit.

import { onTab, showGame } from "./panes.ts";
import type { Shop } from "./shop.ts";
import { byId, coalesced, group, make, toCanvas } from "./ui.ts";

const SEEDS = 6;

export function setUpSeeds(shop: Shop, play: (seed: number) => void): void {
  const sheet = byId("sheet");
  let first = 0;
  const draw = coalesced(async () => {
    const { level, revision } = shop;
    if (byId("seeds").hidden) return;
    if (!level) return sheet.replaceChildren(make("p", "Choose a level above the game, to see it on six seeds."));
    if (sheet.querySelector("p")) sheet.replaceChildren();
    // One map at a time, so that the editor's questions get in between.
    for (let place = 0; place < SEEDS && revision === shop.revision; place++) {
      const seed = first + place;
      const picture = toCanvas(...(await shop.helper.askWithBytes("map", { level: level.id, seed })));
      const card = Object.assign(group("button", "seed", picture, make("span", `Play seed ${seed}`)), { onclick: () => (showGame(), play(seed)) });
      if (sheet.children[place]) sheet.children[place]?.replaceWith(card);
      else sheet.append(card);
    }
  });
  shop.onCheck((_, effort) => effort === "quick" && draw());
  shop.levelList.addEventListener("change", draw);
  onTab("seeds", draw);
  byId("more-seeds").onclick = () => ((first += SEEDS), draw());
}
