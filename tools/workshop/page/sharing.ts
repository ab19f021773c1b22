// Getting the mod out: as a link, a zip or a game in one file. Each is checked first, as `pack` does.

import { download } from "../../../engine/web/page/dom.ts";
import type { Bytes } from "../../../engine/web/page/protocol.ts";
import { Helper } from "./helper.ts";
import { writeLink } from "./links.ts";
import type { Shop } from "./shop.ts";
import { attempt, byId, causeOf } from "./ui.ts";

async function fetchTemplate(): Promise<Bytes> {
  const response = await fetch("bundle.template");
  if (!response.ok) throw new Error("this site has no bundle.template");
  return new Uint8Array(await response.arrayBuffer());
}

export function setUpSharing(shop: Shop): void {
  const [dialog, status, helper] = [byId<HTMLDialogElement>("sharing"), byId("sharing-status"), new Helper(shop.assets)];
  const fields = { play: byId<HTMLInputElement>("play-link"), remix: byId<HTMLInputElement>("remix-link") };
  const tell = async (busy: string, work: () => Promise<string>): Promise<void> => {
    status.textContent = busy;
    status.textContent = await work().catch((error: unknown) => `Not done: ${causeOf(error)}`);
  };

  byId("share").onclick = () => {
    byId("links").hidden = byId("downloads").hidden = true;
    dialog.showModal();
    return tell("Checking every level…", async () => {
      const [name, zip] = await helper.askWithBytes("pack", {});
      byId("downloads").hidden = false;
      byId("download-zip").onclick = () => download(name, zip);
      for (const purpose of ["play", "remix"] as const) fields[purpose].value = writeLink({ purpose, zip, level: shop.level?.id ?? null });
      byId("links").hidden = false;
      return "The whole mod is in the link, and no server keeps a copy. Make a new link after you change the mod.";
    });
  };
  dialog.onclose = () => helper.stop();
  for (const [purpose, field] of Object.entries(fields)) {
    field.onfocus = () => field.select();
    byId(`copy-${purpose}`).onclick = () => tell("", () => navigator.clipboard.writeText(field.value).then(() => "Copied."));
  }
  byId("download-game").onclick = () =>
    tell("Making the game…", async () => {
      const [name, page] = await helper.askWithBytes("bundle", {}, await fetchTemplate());
      download(name, page);
      return `${name} plays from a disk, with no server.`;
    });
  byId("download-draft").onclick = () => attempt("The files were not zipped", async () => download("draft.zip", (await helper.askWithBytes("zip", {}))[1]));
}
