// The definitions of the game that the draft builds on: to read, and to patch.

import { onTab } from "./panes.ts";
import { ROOT } from "./protocol.ts";
import type { CatalogEntry } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { attempt, byId, coalesced, group, make, offer, pictureOf } from "./ui.ts";

const MOST_ROWS = 60;

export function setUpBrowser(shop: Shop): void {
  const [kinds, search] = [byId<HTMLSelectElement>("kind"), byId<HTMLInputElement>("search")];
  let all: CatalogEntry[] = [];

  const patch = async ({ subject }: CatalogEntry): Promise<void> => {
    const path = `patches/${subject.kind}/${subject.id.replace(":", "_")}.yaml`;
    if (shop.draft.files.has(path)) shop.editor.open(path);
    else shop.create(path, await shop.helper.ask("patch", { subject }));
    shop.editor.view.focus();
  };
  const rowOf = async (entry: CatalogEntry): Promise<HTMLElement> => {
    const { subject, name, spot } = entry;
    const thumbnail = await shop.helper.ask("thumbnail", { subject });
    const read = group("button", "row", thumbnail ? pictureOf(thumbnail) : "", make("b", subject.id), ` ${name ?? ""}`);
    read.onclick = () => attempt("It cannot be shown", () => shop.show(spot));
    const button = make("button", "Patch", () => void attempt("No patch was made", () => patch(entry)));
    return group("div", "entry", read, Object.assign(button, { ariaLabel: `Patch ${subject.id}` }));
  };
  const show = coalesced(async () => {
    const typed = search.value.trim().toLowerCase();
    const found = all.filter(({ subject, name }) => subject.kind === kinds.value && `${subject.id} ${name ?? ""}`.toLowerCase().includes(typed));
    const more = found.length > MOST_ROWS ? [make("p", `Search, to see the other ${found.length - MOST_ROWS}.`)] : [];
    const none = all.length === 0 ? [make("p", "This mod builds on no other.")] : [];
    byId("entries").replaceChildren(...(await Promise.all(found.slice(0, MOST_ROWS).map(rowOf))), ...more, ...none);
  });
  kinds.onchange = search.oninput = show;
  onTab("browse", coalesced(async () => {
    all = (await shop.helper.ask("catalog", {})).filter(({ spot }) => spot.root !== ROOT);
    offer(kinds, [...new Set(all.map(({ subject }) => subject.kind))].map((kind) => [kind, kind]));
    show();
  }));
}
