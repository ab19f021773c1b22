// Someone at work in the workshop.

import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "playwright-core";
import { watchForFaults } from "./support.ts";

export class Modder {
  readonly page: Page;
  /** Errors of the page, and requests for anything but the site's own files. */
  readonly faults: string[] = [];

  constructor(page: Page) {
    this.page = page;
  }

  static async visit(context: BrowserContext, address: string) {
    const modder = new Modder(await context.newPage());
    const isOwn = (url: string) => /^(blob|data|about):/.test(url) || new URL(url).origin === new URL(address).origin;
    watchForFaults(modder.page, modder.faults, isOwn);
    modder.page.setDefaultTimeout(90_000);
    await modder.page.goto(address);
    return modder;
  }

  press = (name: string) => this.page.getByRole("button", { name, exact: true }).click();
  tab = (name: string) => this.page.getByRole("tab", { name }).click();
  textOf = (selector: string) => this.page.locator(selector).innerText();
  waitFor = (selector: string, hasText: string | RegExp) => this.page.locator(selector, { hasText }).first().waitFor({ state: "attached" });
  source = async () => (await this.page.locator(".cm-line").allTextContents()).join("\n");

  /** Starts from the template of a labyrinth. */
  async begin(name: string) {
    await this.page.getByRole("button", { name: "A labyrinth" }).first().click();
    await this.answer(name);
    await this.press("Skip");
    await this.settle();
  }

  async answer(text: string) {
    await this.page.fill("#answer", text);
    await this.page.keyboard.press("Enter");
    await this.page.waitForSelector("#question", { state: "hidden" });
  }

  async settle() {
    await this.page.waitForSelector("body:is([data-checked=quick], [data-checked=thorough]):not(:has(#easel[aria-busy=true]))");
    await this.waitForGame();
  }

  waitForGame = () => this.page.waitForSelector("#canvas[data-drawn]:not([data-state=busy])");

  /** Selects the first `text` in the open file, by the editor's own search. */
  async select(text: string) {
    await this.page.focus(".cm-content");
    for (const key of ["Control+Home", "Control+f"]) await this.page.keyboard.press(key);
    await this.page.fill(".cm-search [main-field]", text);
    for (const key of ["End", "Enter", "Escape"]) await this.page.keyboard.press(key);
  }

  async pointAt(text: string) {
    await this.select(text);
    const box = await this.page.locator(".cm-selectionBackground").boundingBox();
    if (!box) throw new Error(`${text} is not in view`);
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 2 });
    return this.textOf(".hover");
  }

  async replace(old: string, text: string) {
    await this.select(old);
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  async append(text: string) {
    await this.page.focus(".cm-content");
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  /** Drags a brush through cells of a drawing that is `width` cells wide. */
  async stroke(sign: string, width: number, ...cells: [number, number][]) {
    await this.page.check(`#brushes input[value="${sign}"]`);
    const box = await this.page.locator("#easel").boundingBox();
    if (!box) throw new Error("no drawing is in view");
    for (const [index, [x, y]] of cells.entries()) {
      await this.page.mouse.move(box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.width) / width);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await this.page.waitForSelector("#easel[aria-busy=false]");
  }

  /** Types a line into the game's console. */
  async command(line: string) {
    await this.page.focus("#canvas");
    await this.page.keyboard.press("`");
    await this.page.keyboard.type(line);
    for (const key of ["Enter", "Escape"]) await this.page.keyboard.press(key);
    await this.waitForGame();
  }

  async download(button: string) {
    const started = this.page.waitForEvent("download");
    await this.press(button);
    const download = await started;
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }
}
