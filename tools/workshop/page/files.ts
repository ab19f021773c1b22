// The list of the draft's files, and adding, renaming and deleting them.

import { checkSize } from "./limits.ts";
import { ROOT } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { askFor, byId, make, pickFiles } from "./ui.ts";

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
    for (const id of ["rename-file", "delete-file"]) byId<HTMLButtonElement>(id).disabled = editor.root !== ROOT || draft.files.size < 2;
  };
  editor.onMove(show);
  shop.onCheck(show);

  byId("new-file").onclick = () => askFor("The new file's path", "more.yaml", (path) => shop.create(path, ""));
  byId("upload").onclick = () =>
    pickFiles(async (file) => {
      checkSize(file.size);
      editor.open(draft.add(file.name, new Uint8Array(await file.arrayBuffer())));
    });
  byId("rename-file").onclick = () => {
    const old = editor.path;
    askFor("The file's new path", old, (typed) => {
      const path = draft.checkNewPath(typed);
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
