// Opens a link or a draft, and puts the page together.

import { canvas, stage } from "../../../engine/web/page/display.ts";
import { fetchAssets } from "../../../engine/web/page/engine.ts";
import type { Assets } from "../../../engine/web/page/engine.ts";
import { withdraw } from "../../../engine/web/page/notice.ts";
import { assistance } from "./assistance.ts";
import { setUpBrowser } from "./browse.ts";
import { Draft } from "./draft.ts";
import type { Files } from "./draft.ts";
import { setUpFiles } from "./files.ts";
import { Helper, unpack } from "./helper.ts";
import { readLink, writeLink } from "./links.ts";
import type { Link } from "./links.ts";
import { Painter } from "./painter.ts";
import { setUpPanes, showTab } from "./panes.ts";
import { openGame, randomSeed, setUpPreview } from "./preview.ts";
import { setUpProblems } from "./problems.ts";
import { setUpSeeds } from "./seeds.ts";
import { setUpSharing } from "./sharing.ts";
import { Keeper, listDrafts, newLabel, readDraft } from "./shelf.ts";
import type { Label, ShelfEvent } from "./shelf.ts";
import { Shop } from "./shop.ts";
import { chooseDraft } from "./start.ts";
import { setUpStarters } from "./starters.ts";
import { setUpTour } from "./tour.ts";
import { setUpTrials } from "./trials.ts";
import { byId, causeOf, notify } from "./ui.ts";

const UNSTORED = "This browser is not keeping your draft: its storage is blocked or full. Download its files under Share before you close this tab.";

/** What a reload of this tab opens: the draft with this key, or with `null` the first screen. */
const remember = (key: string | null): void => history.replaceState({ key }, "", location.href.split("#")[0]);

function play(assets: Assets, files: Files, link: Link): void {
  document.body.dataset.mode = "play";
  stage.classList.remove("pane");
  byId<HTMLAnchorElement>("remix").href = writeLink({ ...link, purpose: "remix" });
  const game = openGame(assets, new Draft(files), () => ({ to: "play", level: link.level, seed: randomSeed(), hasDevTools: false }));
  byId("again").onclick = () => (game.start(), canvas.focus());
  byId("again").click();
}

function keep(label: Label, draft: Draft): void {
  const tell = (event: ShelfEvent): void => {
    byId("kept").textContent = event === "failed" ? "Not saved" : "Saved";
    if (event === "failed") return notify(UNSTORED);
    withdraw(UNSTORED);
    if (history.state?.key !== keeper.label.key) {
      remember(keeper.label.key);
      // Without this, a browser that is short of space may delete the drafts.
      void navigator.storage?.persist();
    }
    document.title = `${(byId("draft-name").textContent = keeper.label.name)}: workshop`;
    if (event === "copied") notify(`Another tab has changed this draft, so this tab goes on in ${keeper.label.name}.`);
  };
  const keeper = new Keeper(label, draft, tell);
  if (label.revision > 0) tell("stored");
  draft.onChange(() => (byId("kept").textContent = "Saving…"));
  window.addEventListener("beforeunload", (event) => keeper.hasUnstored && event.preventDefault());
}

async function edit(assets: Assets, [label, files]: [Label, Files]): Promise<void> {
  document.body.dataset.mode = "edit";
  const shop = new Shop(assets, new Draft(files));
  keep(label, shop.draft);
  shop.editor.assistance = (path) => assistance(shop, path);
  for (const setUp of [setUpFiles, setUpProblems, setUpTrials, setUpBrowser, setUpSharing, setUpPanes]) setUp(shop);
  setUpSeeds(shop, setUpPreview(shop));
  const painter = new Painter(shop);
  setUpStarters(shop, (subject) => (painter.turnTo(subject), showTab("paint")));
  byId("home").onclick = () => (remember(null), location.reload());
  shop.editor.open(["actors.yaml", "mod.yaml", ...files.keys()].find((path) => files.has(path)) ?? "");
  shop.editor.view.focus();
  setUpTour();
  await shop.check("quick");
}

/** The draft that this tab had open, or in a new tab the last one that was changed. */
async function lastDraft(): Promise<[Label, Files] | undefined> {
  const key: string | null | undefined = history.state ? history.state.key : (await listDrafts())[0]?.key;
  return key ? readDraft(key) : undefined;
}

async function main(): Promise<void> {
  window.addEventListener("hashchange", () => location.reload());
  const assets = await fetchAssets();
  const helper = new Helper(assets);
  let chosen: [Label, Files] | undefined;
  try {
    const link = readLink();
    const files = link && unpack(await helper.askWithBytes("unzip", {}, link.zip));
    if (files && link.purpose === "play") return (helper.stop(), play(assets, files, link));
    // A remix is always a new draft.
    chosen = files ? [newLabel(`Remix of ${link.level ?? "a link"}`), files] : await lastDraft().catch(() => undefined);
  } catch (error) {
    notify(`This link cannot be followed: ${causeOf(error)}`);
  }
  document.body.dataset.mode = "start";
  chosen ??= await chooseDraft(helper);
  helper.stop();
  await edit(assets, chosen);
}

main().catch((error: unknown) => notify(`The workshop could not be loaded. It needs a browser from 2023 or later.\n${causeOf(error)}`));
