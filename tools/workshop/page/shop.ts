// What all the panes work on: the draft, its editor, and the worker that answers for it.

import type { Assets } from "../../../engine/web/page/engine.ts";
import type { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { Helper } from "./helper.ts";
import { ROOT } from "./protocol.ts";
import type { Check, Edit, Effort, Level, Spot } from "./protocol.ts";
import { attempt, byId, offer } from "./ui.ts";

/** How long the keys must rest before a check. The game reloads sooner, and on a small machine must not wait for one. */
const PAUSES: Record<Effort, number> = { quick: 250, thorough: 1500 };

export class Shop {
  readonly draft: Draft;
  readonly editor: Editor;
  readonly helper: Helper;
  readonly assets: Assets;
  readonly levelList = byId<HTMLSelectElement>("level");
  lastCheck: Check = { id: null, game: "", levels: [], problems: [] };
  /** Counts the changes, so that an answer about an older text can be told from one about this. */
  revision = 0;
  readonly #listeners: ((check: Check, effort: Effort) => void)[] = [];
  #timer: number | undefined;

  constructor(assets: Assets, draft: Draft) {
    [this.draft, this.editor, this.assets] = [draft, new Editor(draft), { ...assets, prelude: () => draft.prelude() }];
    this.helper = new Helper(this.assets);
    draft.onChange((path) => {
      this.revision += 1;
      this.helper.order(...draft.orderFor(path));
      document.body.dataset.checked = "no";
      this.#checkSoon("quick");
    });
  }

  /** The level that is played, mapped and studied. `undefined` stands for the whole game. */
  get level(): Level | undefined {
    return this.lastCheck.levels.find((level) => level.id === this.levelList.value);
  }

  onCheck(listener: (check: Check, effort: Effort) => void): void {
    this.#listeners.push(listener);
  }

  async check(effort: Effort): Promise<void> {
    const revision = this.revision;
    const check = await this.helper.ask("check", { effort });
    if (revision !== this.revision) return;
    const [known, chosen] = [this.lastCheck.levels, this.level];
    const [own, others] = [true, false].map((isOwn) => check.levels.filter((level) => level.isOwn === isOwn));
    const levels = [...(own ?? []), ...(others ?? [])].map(({ id, name }): [string, string] => [id, `${name} (${id})`]);
    offer(this.levelList, [["", "The whole game"], ...levels]);
    // A game is best begun at its title, and a mod where it has something new.
    if (known.length === 0 && check.id !== check.game) this.levelList.value = own?.[0]?.id ?? "";
    // A level that has been renamed is gone, and another is new.
    const isNew = ({ id }: Level): boolean => known.every((level) => level.id !== id);
    const heirs = own?.filter(isNew) ?? [];
    if (chosen && !this.levelList.value) this.levelList.value = (heirs.find(({ name }) => name === chosen.name) ?? heirs[0])?.id ?? "";
    this.lastCheck = check;
    for (const listener of this.#listeners) listener(check, effort);
    document.body.dataset.checked = effort;
    if (effort === "quick") this.#checkSoon("thorough");
  }

  #checkSoon(effort: Effort): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void attempt("The mod was not checked", () => this.check(effort)), PAUSES[effort]);
  }

  /** Applies the edits that `ask` gives. If the user has typed meanwhile they would miss, so it asks again. */
  async edit(ask: () => Promise<Edit | Edit[]>): Promise<void> {
    const revision = this.revision;
    const edits = await ask();
    return revision === this.revision ? this.editor.apply([edits].flat()) : this.edit(ask);
  }

  async show({ root, path, range }: Spot): Promise<void> {
    if (root === ROOT) return this.editor.open(path, range);
    this.editor.openForeign(root, path, (await this.helper.askWithBytes("read", { root, path }))[1], range);
  }

  /** Adds a file of text, and opens it. */
  create(path: string, text: string): void {
    this.editor.open(this.draft.add(path, new TextEncoder().encode(text)));
  }
}
