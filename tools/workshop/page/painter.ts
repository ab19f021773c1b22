// The map painter and the sprite painter. A stroke is an edit of the YAML, so the editor's undo takes it back.

import { redo, undo } from "@codemirror/commands";
import { Easel, cssColor } from "./easel.ts";
import { positionOf } from "./editor.ts";
import { ROOT } from "./protocol.ts";
import type { Brush, Drawing, Subject } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { attempt, byId, coalesced, group, idFrom, offer, pictureOf } from "./ui.ts";

/** What a legend can hold, each with its field there. A bare name means the first that has it. */
const MARKS: Record<string, string> = { actors: "actor", terrains: "terrain", props: "prop", items: "item" };
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

const keyOf = ({ kind, id }: Subject): string => `${kind} ${id}`;

export class Painter {
  readonly #shop: Shop;
  readonly #list = byId<HTMLSelectElement>("drawing");
  readonly #easel = new Easel((rows) => this.#repaint(rows), (sign) => this.#pick(sign));
  #drawings: Drawing[] = [];
  #brushes: Brush[] = [];
  #wanted: string | undefined;
  #shown = "";
  /** Edits go in one after another, and nothing is read back until the last is in. */
  #queue = Promise.resolve();
  #queued = 0;

  constructor(shop: Shop) {
    this.#shop = shop;
    shop.draft.onChange(() => this.#refresh());
    shop.onCheck(() => this.#refresh());
    shop.editor.onMove(() => this.#followCursor());
    this.#list.onchange = () => this.#open();
    byId<HTMLInputElement>("fill").onchange = ({ target }) => (this.#easel.isFilling = (target as HTMLInputElement).checked);
    const step = (command: typeof undo): void => this.#enqueue(() => (this.#open(), command(shop.editor.view)));
    byId("undo").onclick = () => step(undo);
    byId("redo").onclick = () => step(redo);
    byId("paint").onkeydown = (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || event.target === byId("mark")) return;
      event.preventDefault();
      step(key === "y" || event.shiftKey ? redo : undo);
    };
    this.#setUpResizing();
    byId("mark").onfocus = () => void attempt("Nothing can be listed", () => this.#listMarks());
    byId("mark-form").onsubmit = (event) => (event.preventDefault(), this.#enqueue(() => this.#addMark()));
  }

  get #drawing(): Drawing | undefined {
    return this.#drawings.find((drawing) => keyOf(drawing.subject) === this.#list.value);
  }

  /** Shows a drawing that has just been added. */
  turnTo(subject: Subject): void {
    this.#wanted = keyOf(subject);
  }

  #open(): void {
    const { editor } = this.#shop;
    const spot = this.#drawing?.spot;
    const { line } = positionOf(editor.view.state.doc, editor.view.state.selection.main.head);
    const isThere = editor.root === ROOT && editor.path === spot?.path && spot.range.start.line <= line && line <= spot.range.end.line;
    if (spot && !isThere) editor.open(spot.path, spot.range);
    this.#refresh();
  }

  #followCursor(): void {
    const { root, path, view } = this.#shop.editor;
    const { line } = positionOf(view.state.doc, view.state.selection.main.head);
    const holds = ({ spot }: Drawing): boolean => root === ROOT && spot.path === path && spot.range.start.line <= line && line <= spot.range.end.line;
    const found = this.#drawings.find(holds);
    if (!found || (this.#drawing && holds(this.#drawing))) return;
    this.#list.value = keyOf(found.subject);
    this.#refresh();
  }

  #enqueue(work: () => unknown): void {
    this.#queued += 1;
    byId("easel").ariaBusy = "true";
    this.#queue = this.#queue.then(async () => {
      await attempt("Nothing was painted", work);
      this.#queued -= 1;
      this.#refresh();
    });
  }

  #repaint(rows: string[]): void {
    const [shop, subject] = [this.#shop, this.#drawing?.subject];
    if (subject) this.#enqueue(() => (this.#open(), shop.edit(() => shop.helper.ask("repaint", { subject, rows }))));
  }

  readonly #refresh = coalesced(async () => {
    const { helper, revision } = this.#shop;
    this.#drawings = await helper.ask("drawings", {});
    offer(this.#list, this.#drawings.map(({ subject }) => [keyOf(subject), `${subject.kind.slice(0, -1)}: ${subject.id.split(":").at(-1)}`]));
    if (this.#drawings.some(({ subject }) => keyOf(subject) === this.#wanted)) [this.#list.value, this.#wanted] = [this.#wanted ?? "", undefined];
    const drawing = this.#drawing;
    const brushes = drawing ? await helper.ask("brushes", { subject: drawing.subject }) : [];
    if (this.#queued > 0 || this.#easel.isPainting || revision !== this.#shop.revision || drawing !== this.#drawing) return;
    const isSprite = drawing?.subject.kind === "sprites";
    byId("paint").dataset.kind = !drawing ? "none" : isSprite ? "sprite" : "map";
    this.#easel.isSprite = isSprite;
    this.#easel.show(drawing?.rows ?? [], brushes);
    if (JSON.stringify(brushes) !== JSON.stringify(this.#brushes)) this.#showBrushes(brushes);
    if (this.#shown !== this.#list.value) this.#pick(brushes[isSprite ? 1 : 0]?.sign ?? ".");
    this.#shown = this.#list.value;
    byId("easel").ariaBusy = "false";
  });

  #showBrushes(brushes: Brush[]): void {
    this.#brushes = brushes;
    const swatch = ({ sign, label, color, picture }: Brush): HTMLElement => {
      const radio = Object.assign(group("input", ""), { type: "radio", name: "brush", value: sign, ariaLabel: `${sign}: ${label}`, onchange: () => this.#pick(sign) });
      const element = Object.assign(group("label", "swatch", radio, picture ? pictureOf(picture) : color?.[3] ? "" : sign), { title: `${sign}: ${label}` });
      element.style.background = cssColor(color);
      return element;
    };
    byId("brushes").replaceChildren(...brushes.map(swatch));
    this.#pick(this.#easel.sign);
  }

  #pick(sign: string): void {
    this.#easel.sign = sign === " " ? (this.#easel.isSprite ? "." : "#") : sign;
    for (const radio of byId("brushes").querySelectorAll("input")) radio.checked = radio.value === this.#easel.sign;
  }

  #setUpResizing(): void {
    const easel = this.#easel;
    const padded = (): string[][] => easel.rows.map((row) => [...row, ..."#".repeat(easel.width - [...row].length)]);
    // The last row and column are mostly the outer wall, so the one before it is repeated or taken out.
    const grown = <Item>(items: Item[]): Item[] => items.toSpliced(-1, 0, ...items.slice(-2, -1));
    const shrunk = <Item>(items: Item[]): Item[] => (items.length > 3 ? items.toSpliced(-2, 1) : items);
    const changes: Record<string, () => string[]> = {
      wider: () => padded().map((row) => grown(row).join("")),
      narrower: () => padded().map((row) => shrunk(row).join("")),
      taller: () => grown(easel.rows),
      shorter: () => shrunk(easel.rows),
      "add-frame": () => easel.rows.map((row) => `${row.trimEnd()} ${row.trimEnd().split(" ").at(-1)}`),
    };
    for (const [id, change] of Object.entries(changes)) {
      byId(id).onclick = () => {
        easel.show(change(), this.#brushes);
        this.#repaint(easel.rows);
      };
    }
  }

  async #listMarks(): Promise<void> {
    const catalog = await this.#shop.helper.ask("catalog", {});
    const all = Object.keys(MARKS).flatMap((kind) => catalog.filter(({ subject }) => subject.kind === kind));
    byId("marks").replaceChildren(...all.map(({ subject, name }) => new Option(name ?? "", `${MARKS[subject.kind]} ${subject.id}`)));
  }

  /** Gives an actor, a prop, an item or a terrain a letter in the legend. */
  async #addMark(): Promise<void> {
    const [shop, field, subject] = [this.#shop, byId<HTMLInputElement>("mark"), this.#drawing?.subject];
    await this.#listMarks();
    const [options, typed] = [[...byId<HTMLDataListElement>("marks").options], field.value.trim()];
    // From the most exact: an entry of the list, a full id, an id of this mod or of any, and a name.
    const endings = [` ${typed}`, ` ${shop.lastCheck.id}:${idFrom(typed)}`, `:${typed}`, `:${idFrom(typed)}`];
    const found = endings.flatMap((ending) => options.filter(({ value }) => ` ${value}`.endsWith(ending)))[0];
    const [kind, id] = (found ?? options.find(({ text }) => typed && idFrom(text) === idFrom(typed)))?.value.split(" ") ?? [];
    if (!subject || !id) throw new Error(`there is no actor, prop, item or terrain called ${typed}`);
    const written = id.startsWith(`${shop.lastCheck.id}:`) ? id.slice(id.indexOf(":") + 1) : id;
    const taken = this.#brushes.map((brush) => brush.sign).join("") + this.#easel.rows.join("");
    const sign = [...id.slice(id.indexOf(":") + 1), ...LETTERS].find((letter) => LETTERS.includes(letter) && !taken.includes(letter));
    if (!sign) throw new Error("the legend has no letter left");
    this.#open();
    await shop.edit(() => shop.helper.ask("addEntry", { subject, field: "legend", entry: `${sign}: ${kind === "actor" ? written : `{ ${kind}: ${written} }`}` }));
    field.value = "";
    await shop.check("quick");
    this.#pick(sign);
  }
}
