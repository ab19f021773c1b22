// Mods, saves and replays that come from the desktop, and go back to it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { lastAnswer, setUp } from "./support.ts";
import type { Player } from "./support.ts";

const site = await setUp();
after(site.tearDown);

const zip = (name: string, files: Record<string, string>) => ({
  name,
  buffer: Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))),
});

async function playsToTheEnd(player: Player, replay: string) {
  await player.page.setInputFiles("#picker", join(site.folder, replay));
  await player.page.waitForSelector("canvas:not([data-hash=''])");
  await player.keys("End");
  return player.state();
}

test("a dropped mod is listed, played, kept and removed, and its text is never markup", async () => {
  const player = await site.visit();
  const name = "<img src=x onerror=alert(1)>";
  const mod = zip("Tough (1).zip", {
    "tough/mod.yaml": `id: tough\nname: "${name}"\ndepends: { base: "*" }`,
    "tough/a.yaml": "patch: { actors: { base:hero: { stats: { hp: 77 } } } }",
  });
  await player.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "Tough (1).zip"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [...mod.buffer]);
  await player.page.getByText(`${name} has been added`).waitFor();
  assert.ok((await player.screen()).includes(name));
  await player.settle();
  await player.reload();
  await player.begin("Ada");
  assert.match(await player.screen(), /77\/77/);
  assert.equal(await player.page.locator("img").count(), 0);
  assert.deepEqual((await player.download("Mod: tough")).buffer, mod.buffer);

  await player.keys("Escape");
  await player.page.click("#open-menu");
  await player.page.getByRole("button", { name: "Remove" }).click();
  await player.page.locator("#screen").getByText("health 10/10").waitFor({ state: "attached" });
  assert.deepEqual(player.faults, []);
});

test("a damaged or oversized file gets a message, and nothing is lost", async () => {
  const player = await site.visit();
  await player.begin("Ada");
  await player.keys("Space");
  const [before, save] = [await player.state(), await player.download("Save: base/ada")];
  const manifest = 'id: bad\ndepends: { base: "*" }';
  const good = zip("a.zip", { "mod.yaml": manifest });
  writeFileSync(join(site.folder, "huge.zip"), "");
  truncateSync(join(site.folder, "huge.zip"), 65 * 2 ** 20);
  const cases = [
    [{ ...good, buffer: good.buffer.subarray(0, 60) }, /a\.zip was not opened.*does not open/],
    [zip("b.zip", { "readme.txt": "" }), /no mod\.yaml/],
    [zip("c.zip", { "mod.yaml": manifest, "a.yaml": "actors: { x: { nmae: y } }" }), /a\.yaml:1.*nmae/],
    [zip("d.zip", { "mod.yaml": manifest, "a.yaml": " ".repeat(20 * 2 ** 20) }), /8 MB/],
    [zip("e.zip", { "mod.yaml": 'id: bad\ndepends: { absent: "*" }' }), /absent/],
    [join(site.folder, "huge.zip"), /larger than 64 MB/],
    [{ ...save, buffer: save.buffer.subarray(0, 500) }, /checksum/],
    [{ name: "a.replay", buffer: Buffer.from('{"replay":99}') }, /newer version/],
    [{ name: "cat.png", buffer: Buffer.from("meow") }, /not a zipped mod, a save or a replay/],
  ] as const;
  for (const [file, cause] of cases) assert.match(await player.open(file), cause);
  await player.reload();
  assert.deepEqual(await player.state(), before);
  await player.page.evaluate(() => document.getElementById("open-menu")?.click());
  assert.equal(await player.page.getByText("Mod: ").count(), 0);
});

test("a save goes from the desktop to the browser and back, and replaces nothing", async () => {
  const desktop = lastAnswer(site.delvers("drive --game base --profile Zoë --seed 4", "bot 150\n"));
  const saves = join(site.folder, "home/saves/base");
  const file = join(saves, readdirSync(saves).find((name) => name.endsWith(".save")) ?? "");
  const player = await site.visit({}, `${site.url}?game=field_ops`);
  assert.match(await player.open(file), /The save of Zoë has been added\.$/);
  await player.click("Continue");
  assert.deepEqual(await player.state(), { hash: desktop.hash, turn: desktop.turn });
  await player.keys("Space Space");
  const [played, back, older] = [await player.state(), await player.download("Save: base/zo"), readFileSync(file)];
  assert.equal(played.turn, desktop.turn + 2);

  writeFileSync(join(saves, back.name), back.buffer);
  assert.equal(lastAnswer(site.delvers("drive --profile Zoë", "state\n")).hash, played.hash);

  assert.match(await player.open({ name: "old.txt", buffer: older }), /kept as Zoë 2/);
  await player.click("Load game", "Zoë 2");
  assert.equal((await player.state()).turn, played.turn);
});

test("a released save opens", async () => {
  const player = await site.visit();
  assert.match(await player.open("tests/fixtures/released/0.1.0/fallen.save"), /has been added/);
});

test("a whole recorded run of each game ends on the native hash", async () => {
  const player = await site.visit();
  site.delvers("replay --seed 1 --out base/1.replay");
  site.delvers(`test ${resolve("mods/save_christmas/tests/playthroughs/saved.yaml")} --record save_christmas`);
  site.delvers(`test ${resolve("mods/field_ops/tests/campaign.yaml")} --record field_ops`);
  for (const game of ["base", "save_christmas", "field_ops"]) {
    const { hash, turn, outcome } = JSON.parse(site.delvers(`replay ${game}/1.replay --json`));
    assert.ok(outcome !== null && turn > 100, `${game}: ${outcome} on turn ${turn}`);
    assert.deepEqual(await playsToTheEnd(player, `${game}/1.replay`), { hash, turn });
    await player.keys("Escape");
    await player.page.waitForSelector("canvas[data-hash='']");
  }
});

test("floats and sorts in a script come out as they do on the desktop", async () => {
  const calls = "sin cos tan sinh cosh tanh atan asinh exp ln log sqrt".split(" ").map((name) => `${name}(x)`);
  calls.push("asin(x / 99.0)", "acos(x / 99.0)", "atanh(x / 99.0)", "acosh(x + 1.0)", "atan(x, 0.3)", "hypot(x, 0.7)", "log(x, 3.0)");
  const mod = zip("floats.zip", {
    "mod.yaml": 'id: floats\ndepends: { base: "*" }',
    "a.yaml": "systems: { s: { script: a.rhai } }",
    "a.rhai": `fn on_round_end(hero) {
      let x = (turn() + 1) / 7.0;
      run().remember("results", \`\${[${calls.join(", ")}, x ** 1.7, x ** 5]}\`);
      let a = []; for n in 0..50 { a.push(n * turn() % 50); }
      a.sort(|one, other| (one * 7 + other * 3) % 5 - 2);
      run().remember("sorted", a);
    }`,
  });
  writeFileSync(join(site.folder, mod.name), mod.buffer);
  const native = lastAnswer(site.delvers("drive --mod floats.zip --record floats.replay", "wait\n".repeat(200)));
  assert.deepEqual([native.turn, native.errors], [200, []]);
  assert.match(readFileSync(join(site.folder, "floats.replay"), "utf8"), /floats:results/);
  const player = await site.visit();
  assert.match(await player.open(join(site.folder, "floats.replay")), /recorded with the mod `floats`/);
  await player.open(mod);
  assert.deepEqual(await playsToTheEnd(player, "floats.replay"), { hash: native.hash, turn: 200 });
});

test("a one-file bundle plays from disk, and keeps its save", async () => {
  mkdirSync(join(site.folder, "a folder"));
  site.delvers("new bog");
  site.delvers(`bundle bog --web --out bog.html --program ${resolve("target/web/bundle.template")}`);
  writeFileSync(join(site.folder, "a folder/bog.html"), readFileSync(join(site.folder, "bog.html")));
  const player = await site.visit({ offline: true }, pathToFileURL(join(site.folder, "a folder/bog.html")).href);
  assert.equal(await player.page.title(), "Bog");
  await player.begin("Ada");
  await player.keys("ArrowLeft Space");
  const before = await player.state();
  await player.reload();
  assert.deepEqual([await player.state(), before.turn, player.faults], [before, 2, []]);
});
