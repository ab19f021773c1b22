// Playing, and what becomes of the save.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { Player, setUp } from "./support.ts";

const site = await setUp();
after(site.tearDown);

test("a new player plays, reloads and resumes exactly, and asks no other host", async () => {
  const player = await site.visit();
  assert.equal(await player.page.title(), "Dungeon Delvers");
  assert.doesNotMatch(await player.screen(), /Quit/);
  await player.begin("Zoe");
  await player.keys("ArrowLeft a Space");
  const before = await player.state();
  assert.equal(before.turn, 3);
  await player.reload();
  assert.deepEqual(await player.state(), before);
  assert.match(await player.screen(), /Zoe[^]*health 10\/10/);
  assert.deepEqual(player.faults, []);
});

test("it installs, and plays offline after one visit, in a browser that was closed in between", async () => {
  const open = () => chromium.launchPersistentContext(join(site.folder, "profile"), { ...site.launch, locale: "en-GB" });
  let context = await open();
  try {
    let player = await Player.visit(context, site.url);
    await player.begin("Ada");
    await player.keys("Space");
    const before = await player.state();
    await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    const devTools = await context.newCDPSession(player.page);
    assert.deepEqual((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await context.close();

    site.served.isDown = true;
    context = await open();
    player = await Player.visit(context, `${site.url}?game=base`);
    await player.click("Continue");
    assert.deepEqual(await player.state(), before);
    await player.keys("Space");
    assert.equal((await player.state()).turn, 2);
  } finally {
    site.served.isDown = false;
    await context.close();
  }
});

test("a second tab takes over, and the first writes nothing more, even if it is not told", async () => {
  for (const prepare of [undefined, () => void (BroadcastChannel.prototype.postMessage = () => undefined)]) {
    const first = await site.visit({}, site.url, prepare);
    await first.begin("Ada");
    await first.keys("Space");
    const second = await Player.visit(first.page.context(), site.url);
    await second.click("Continue");
    await second.keys("ArrowLeft ArrowLeft");
    await first.page.keyboard.press("ArrowRight");
    await first.page.getByRole("button", { name: "Play here" }).click();
    await first.page.waitForSelector("canvas[data-turn='3']");
    assert.deepEqual(await first.state(), await second.state());
    await second.page.keyboard.press("Space");
    await second.page.getByText("opened in another tab").waitFor();
  }
});

test("if the engine dies, the page says so and resumes from the last save", async () => {
  const player = await site.visit();
  await player.begin("Ada");
  await player.keys("ArrowLeft Space");
  const before = await player.state();
  await player.page.workers()[0]?.evaluate("setTimeout(() => { throw new Error('out of luck'); })");
  await player.page.getByText(/crashed, and has resumed[^]*out of luck/).waitFor();
  await player.settle();
  assert.deepEqual(await player.state(), before);
  await player.keys("Space");
  assert.equal((await player.state()).turn, 3);
});

test("if storage is refused, the player is told, plays on and can download the save", async () => {
  const player = await site.visit({}, site.url, () => {
    indexedDB.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  assert.match(await player.notice(), /not keeping your saves/);
  await player.begin("Ada");
  await player.keys("Space");
  await player.page.getByRole("button", { name: "Download saves" }).click();
  assert.match(String((await player.download("Save: base/ada")).buffer), /"turn":1\b/);
});

test("if storage fills up, the player is told, and all is stored once there is room", async () => {
  const player = new Player(await (await site.newProfile()).newPage());
  const devTools = await player.page.context().newCDPSession(player.page);
  const origin = new URL(site.url).origin;
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.page.goto(site.url);
  await player.page.getByText("not keeping your saves").waitFor();
  await player.begin("Ada");
  await player.keys("Space");
  assert.match(await player.notice(), /not keeping your saves/);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.keys("ArrowLeft");
  await player.page.waitForSelector("#notice", { state: "hidden" });
  const before = await player.state();
  await player.reload();
  assert.deepEqual([await player.state(), before.turn], [before, 2]);
});

test("a link names a game, a seed or the daily run, and a wrong one gets a message", async () => {
  let player = await site.visit({}, `${site.url}?seed=18446744073709551615`);
  await player.click("New hero");
  await player.keys("Escape");
  assert.match(await player.screen(), /Seed 18446744073709551615/);

  player = await site.visit({}, `${site.url}?daily`);
  assert.match(await player.screen(), /Daily descent: \d{4}-/);

  player = await site.visit({}, `${site.url}?game=field_ops`);
  await player.reload();
  assert.equal(await player.page.title(), "Field Ops");

  for (const [link, cause] of [["game=feild_ops", /no game `feild_ops`/], ["seed=<b>1", /`<b>1` is not/], [`game=${"../".repeat(3000)}`, /no game/]] as const) {
    player = await site.visit({}, `${site.url}?${link}`);
    assert.match(await player.notice(), cause);
    assert.match(await player.screen(), /New game/);
  }
});

test("the page follows the system's language and reduced motion, and reads the log aloud", async () => {
  const player = await site.visit({ locale: "pt-BR", reducedMotion: "reduce" });
  assert.equal(await player.page.getAttribute("html", "lang"), "pt-BR");
  assert.equal(await player.page.innerText("#open-menu"), "Arquivos");
  assert.match(await player.page.getByRole("status").innerText(), /Novo jogo/);
  await player.keys("Enter Enter");
  assert.match(await player.page.getByRole("log").innerText(), /Você entra/);
  const picture = () => player.page.$eval("canvas", (canvas) => canvas.toDataURL());
  const still = await picture();
  await player.page.waitForTimeout(1000);
  assert.ok(still === (await picture()));
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  await player.page.waitForFunction((before) => document.querySelector("canvas")?.toDataURL() !== before, still);
});
