// The list of the draft's files, and adding, renaming and deleting them.

import { checkSize } from "./limits.ts";
import { ROOT } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { askFor, byId, make, pickFiles } from "./ui.ts";

const MANIFEST = /^mod\.ya?ml$/i;

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const extensionOf = (path: string): string => /\.[^./]*$/.exec(path)?.[0] ?? "";
/** The game would pass over a file without an extension. */
const withExtension = (typed: string, usual: string): string => (extensionOf(typed) || !typed.trim() ? typed : typed.trim() + usual);

export function setUpFiles(shop: Shop): void {
  const [{ draft, editor }, list] = [shop, byId("files")];
  let listed = "";
  const show = (): void => {
    const paths = [...draft.files.keys()].sort((one, other) => Number(one.includes("/")) - Number(other.includes("/")) || one.localeCompare(other));
    if (listed !== paths.join("\n")) list.replaceChildren(...paths.map((path) => make("button", path, () => editor.open(path))));
    listed = paths.join("\n");
    for (const row of list.children) {
      row.ariaCurrent = String(editor.root === ROOT && row.textContent === editor.path);
      row.classList.toggle("bad", shop.lastCheck.problems.some((problem) => problem.path === row.textContent));
    }
    // Without its manifest a draft is no mod, and not even its backup could be opened.
    const isFixed = editor.root !== ROOT || (MANIFEST.test(editor.path) && paths.filter((path) => MANIFEST.test(path)).length === 1);
    for (const id of ["rename-file", "delete-file"]) byId<HTMLButtonElement>(id).disabled = isFixed;
  };
  editor.onMove(show);
  shop.onCheck(show);

  byId("new-file").onclick = () => askFor("The new file's path", "more.yaml", (path) => shop.create(withExtension(path, ".yaml"), ""));
  byId("upload").onclick = () =>
    pickFiles(async (file) => {
      checkSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const namesakes = [...draft.files.keys()].filter((path) => nameOf(path).toLowerCase() === file.name.normalize().toLowerCase());
      const old = namesakes.find((path) => confirm(`Replace ${path}? This cannot be undone.`));
      if (old) draft.replace(old, bytes);
      editor.open(old ?? draft.add(file.name, bytes));
    });
  byId("rename-file").onclick = () => {
    const old = editor.path;
    askFor("The file's new path", old, async (typed) => {
      const path = draft.checkNewPath(withExtension(typed, extensionOf(old)));
      editor.apply(await shop.helper.ask("renameFile", { path: old, newPath: path }));
      draft.write(path, draft.files.get(old));
      editor.open(path);
      draft.write(old);
    });
  };
  byId("delete-file").onclick = () => {
    const old = editor.path;
    if (!confirm(`Delete ${old}? This cannot be undone.`)) return;
    draft.write(old);
    editor.open([...draft.files.keys()][0] ?? "");
  };
}
