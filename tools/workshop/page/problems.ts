// The list under the editor: the mod's problems, its scripts' errors and what they print.

import type { Fault } from "../../../engine/web/page/protocol.ts";
import { ROOT } from "./protocol.ts";
import type { Problem, Spot } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { attempt, byId, group, make } from "./ui.ts";

const MOST_ROWS = 50;

/** Those of the game as it has run since the last edit. */
let scriptErrors: Problem[] = [];

function link(shop: Shop, spot: Spot, className: string, ...text: (Node | string)[]): HTMLElement {
  const place = make("b", `${spot.root === ROOT ? "" : `${spot.root}/`}${spot.path}:${spot.range.start.line + 1}`);
  const onclick = (): Promise<void> => attempt("It cannot be shown", () => shop.show(spot).then(() => shop.editor.view.focus()));
  return Object.assign(group("button", `row ${className}`, place, " ", ...text), { onclick });
}

export function rowOf(shop: Shop, { path, range, severity, message, help }: Problem): HTMLElement {
  return link(shop, { root: ROOT, path, range }, severity, message, ...(help ? [make("i", help)] : []));
}

function show(shop: Shop): void {
  const all = [...shop.lastCheck.problems, ...scriptErrors];
  byId("problems").replaceChildren(...all.slice(0, MOST_ROWS).map((problem) => rowOf(shop, problem)));
  const count = all.length === 0 ? "No problems" : `${all.length} problem${all.length === 1 ? "" : "s"}`;
  const isHeld = shop.lastCheck.problems.some((problem) => problem.severity === "error");
  Object.assign(byId("verdict"), { className: all.length === 0 ? "good" : "bad", textContent: isHeld ? `${count}. The game keeps what last worked.` : count });
  shop.editor.mark(all);
}

export function setUpProblems(shop: Shop): void {
  shop.draft.onChange(() => (scriptErrors = []));
  shop.onCheck(() => show(shop));
}

export function showUses(shop: Shop, spots: Spot[]): void {
  byId("problems").replaceChildren(...spots.map((spot) => link(shop, spot, "note")));
  Object.assign(byId("verdict"), { className: "", textContent: `Named in ${spots.length} place${spots.length === 1 ? "" : "s"}` });
}

export function showScriptErrors(shop: Shop, faults: Fault[]): void {
  const known = scriptErrors.length;
  for (const { file, line, column, message, help } of faults) {
    const isOwn = file?.startsWith(`${ROOT}/`);
    const start = isOwn ? { line: (line ?? 1) - 1, character: (column ?? 1) - 1 } : { line: 0, character: 0 };
    const [path, text] = file && isOwn ? [file.slice(ROOT.length + 1), message] : ["mod.yaml", `${file}:${line}: ${message}`];
    const isNew = scriptErrors.length < MOST_ROWS && !scriptErrors.some((it) => it.path === path && it.message === text);
    if (isNew) scriptErrors.push({ path, range: { start, end: { ...start, character: start.character + 1 } }, severity: "error", message: text, help });
  }
  if (scriptErrors.length > known && document.body.dataset.checked !== "no") show(shop);
}

export function showPrinted(lines: string[]): void {
  const list = byId("printed");
  list.append(...lines.slice(-MOST_ROWS).map((line) => make("p", line)));
  while (list.childElementCount > MOST_ROWS) list.firstElementChild?.remove();
}
