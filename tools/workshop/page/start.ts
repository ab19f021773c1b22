// The first screen: an earlier draft, a template, an example or a zip.

import type { Files } from "./draft.ts";
import { unpack } from "./helper.ts";
import type { Helper } from "./helper.ts";
import { checkSize } from "./limits.ts";
import type { Template } from "./protocol.ts";
import { deleteDraft, listDrafts, newLabel, readDraft } from "./shelf.ts";
import type { Label } from "./shelf.ts";
import { askFor, attempt, byId, group, make, pickFiles } from "./ui.ts";

const TEMPLATES: [Template, title: string, about: string, name: string][] = [
  ["mod", "A labyrinth", "A level for Dungeon Delvers, with an enemy, a boss and a treasure.", "My Labyrinth"],
  ["game", "A whole game", "The smallest game with rules and screens of its own.", "My Game"],
  ["eightWayGame", "An eight-way game", "Diagonal steps, larger art and a larger screen.", "My Game"],
];

function card(title: string, about: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(group("button", "card", make("b", title), make("span", about)), { onclick });
}

export function chooseDraft(helper: Helper): Promise<[Label, Files]> {
  const screen = byId("start");
  screen.hidden = false;
  const chosen = new Promise<[Label, Files]>((choose) => {
    const fromTemplate = (template: Template, first: string): void =>
      askFor("What is it called?", first, async (name) => choose([newLabel(name), unpack(await helper.askWithBytes("template", { template, name }))]));
    const fromZip = async (file: File): Promise<void> => {
      checkSize(file.size);
      const files = unpack(await helper.askWithBytes("unzip", {}, new Uint8Array(await file.arrayBuffer())));
      choose([newLabel(file.name.replace(/\.zip$/i, "")), files]);
    };
    const templates = TEMPLATES.map(([template, title, about, name]) => card(title, about, () => fromTemplate(template, name)));
    byId("templates").replaceChildren(...templates, card("Open a zip", "A mod that you or a friend has packed.", () => pickFiles(fromZip)));
    templates[0]?.focus();

    const fromExample = (root: string, name: string): Promise<void> =>
      attempt(`${name} was not opened`, async () => choose([newLabel(name), unpack(await helper.askWithBytes("example", { root }))]));
    void attempt("The examples cannot be listed", async () => {
      const examples = await helper.ask("examples", {});
      byId("examples").replaceChildren(...examples.map(({ root, name, description }) => card(name, description, () => void fromExample(root, name))));
    });

    const showDrafts = async (): Promise<void> => {
      const rows = (await listDrafts().catch(() => [])).map(({ key, name, changed }) => {
        const open = (): Promise<void> => attempt(`${name} was not opened`, async () => choose(await readDraft(key)));
        const remove = async (): Promise<unknown> => confirm(`Delete ${name} for good?`) && deleteDraft(key).then(showDrafts);
        const button = Object.assign(make("button", "Delete", () => void attempt(`${name} was not deleted`, remove)), { ariaLabel: `Delete ${name}` });
        return group("div", "draft", card(name, new Date(changed).toLocaleString(), () => void open()), button);
      });
      byId("drafts").replaceChildren(...rows);
      byId("drafts-section").hidden = rows.length === 0;
    };
    void showDrafts();
  });
  return chosen.finally(() => (screen.hidden = true));
}
