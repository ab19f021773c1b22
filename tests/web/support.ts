// A server for the built site, a real Chromium, and someone playing in it.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };
const FOLDER = "/some/where/";
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export async function setUp() {
  const served = { bytes: 0, isDown: false };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = join("target/web", pathname.slice(FOLDER.length) || "index.html");
    if (served.isDown) return request.socket.destroy();
    if (!pathname.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
    const bytes = readFileSync(file);
    served.bytes += bytes.length;
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const url = `http://localhost:${(server.address() as AddressInfo).port}${FOLDER}`;
  const launch = {
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  };
  const browser = await chromium.launch(launch);
  const folder = mkdtempSync(join(tmpdir(), "delvers-"));
  const newProfile = async (options: BrowserContextOptions = {}) => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    return browser.newContext({ viewport: { width: 960, height: 540 }, locale: "en-GB", ...options });
  };
  return {
    newProfile,
    url,
    served,
    folder,
    launch,
    /** Opens the page in a profile that has never seen it. */
    async visit(options: BrowserContextOptions = {}, address = url, prepare?: () => void) {
      const context = await newProfile(options);
      // The compiler leaves calls of `__name` in a function's text.
      if (prepare) await context.addInitScript(`var __name = (it) => it; (${prepare})()`);
      return Player.visit(context, address);
    },
    /** Runs the desktop program, with a home of its own. */
    delvers(words: string, input = "") {
      const program = resolve(process.env.DELVERS ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug/delvers"));
      const env = { ...process.env, DELVERS_HOME: join(folder, "home") };
      return execFileSync(program, words.split(" "), { cwd: folder, env, input, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
    },
    async tearDown() {
      await browser.close();
      server.close();
      server.closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}

export function watchForFaults(page: Page, faults: string[], isOwn: (url: string) => boolean) {
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
}

export class Player {
  readonly page: Page;
  /** Errors of the page, and requests for anything but the site's own files. */
  readonly faults: string[] = [];

  constructor(page: Page) {
    this.page = page;
  }

  static async visit(context: BrowserContext, address: string) {
    const player = new Player(await context.newPage());
    const isOwn = (url: string) => /^(blob|data):/.test(url) || url.startsWith(address.split("?")[0] ?? "");
    watchForFaults(player.page, player.faults, isOwn);
    await player.page.goto(address);
    await player.settle();
    return player;
  }

  async settle() {
    await this.page.waitForSelector("canvas[data-state=idle], body:has(#notice-action:visible) canvas[data-state=unstored]");
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async keys(names: string) {
    for (const name of names.split(" ")) {
      await this.page.keyboard.press(name);
      await this.settle();
    }
  }

  /** Finds a control of the canvas as a screen reader would. */
  async middleOf(label: string) {
    const box = await this.page.locator("#targets").getByRole("button", { name: label, exact: true }).last().boundingBox();
    if (!box) throw new Error(`${label} is not in view`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, side: Math.min(box.width, box.height) };
  }

  async click(...labels: string[]) {
    for (const label of labels) {
      const { x, y } = await this.middleOf(label);
      await this.page.mouse.click(x, y);
      await this.settle();
    }
  }

  async tap(...labels: string[]) {
    for (const label of labels) {
      const { x, y } = await this.middleOf(label);
      await this.page.touchscreen.tap(x, y);
      await this.settle();
    }
  }

  async begin(name: string) {
    await this.click("New game");
    await this.page.keyboard.type(name);
    await this.keys("Enter");
  }

  /** Picks a file, and returns what the page then says. */
  async open(file: string | { name: string; buffer: Buffer }) {
    await this.page.evaluate(() => document.getElementById("notice-close")?.click());
    await this.page.setInputFiles("#picker", typeof file === "string" ? file : { ...file, mimeType: "application/octet-stream" });
    await this.page.waitForSelector("#notice:not([hidden])");
    await this.settle();
    const said = await this.notice();
    await this.page.click("#notice-close");
    return said;
  }

  async download(row: string) {
    await this.page.evaluate(() => document.querySelector("dialog[open]") ?? document.getElementById("open-menu")?.click());
    const started = this.page.waitForEvent("download");
    await this.page.locator("#files li", { hasText: row }).first().getByRole("button").first().click();
    const download = await started;
    await this.page.keyboard.press("Escape");
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  notice = () => this.page.locator("#notice-text").innerText();
  screen = async () => (await this.page.locator("#screen p").allTextContents()).join("\n");
  state = () => this.page.$eval("canvas", ({ dataset }) => ({ hash: dataset.hash, turn: Number(dataset.turn) }));
}

export function lastAnswer(output: string) {
  return JSON.parse(output.trim().split("\n").at(-1) ?? "");
}
