// The workshop, from an empty profile to a link in a friend's.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Modder } from "./modder.ts";
import { Player, lastAnswer, setUp } from "./support.ts";

const site = await setUp();
after(site.tearDown);

const address = `${site.url}workshop.html`;
const newProfile = () => site.newProfile({ viewport: { width: 1920, height: 1080 } });
const linkTo = (purpose: string, files: Record<string, Uint8Array>) => `${address}#${purpose}=${Buffer.from(zipSync(files)).toString("base64url")}`;
const TINY = {
  "mod.yaml": strToU8("id: tiny\r\nname: <img src=x>\r\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }\r\n"),
  "all.yaml": strToU8("actors: { knight: { stats: { life: 3 } } } # é\r\nlevels:\r\n  hall:\r\n    map: |\r\n      #####\r\n      #@..#\r\n      #####\r\n"),
};

test("a labyrinth is painted, drawn, scripted, played, measured and shared", async (context) => {
  const modder = await Modder.visit(await newProfile(), address);
  const { page } = modder;
  await modder.begin("Newt Bog");

  await context.test("an enemy is drawn, and a stroke is one step of the editor's history", async () => {
    await modder.press("New enemy");
    await modder.answer("Newt");
    await modder.settle();
    await modder.stroke("h", 16, [2, 9], [12, 9]);
    await modder.stroke("y", 16, [12, 8]);
    assert.match(await modder.source(), /\.{12}y\.{3}\n +\.\.h{11}\.{3}\n/);
    await page.focus(".cm-content");
    await page.keyboard.press("Control+z");
    assert.match(await modder.source(), /\.{16}\n +\.\.h{11}\.{3}\n/);
    await modder.press("Redo");
    await modder.waitFor(".cm-line", "............y...");
  });

  await context.test("a room is painted, by the mouse and by the keys", async () => {
    await modder.press("New room");
    await modder.answer("Pond");
    await modder.settle();
    for (const name of ["snowdrift", "Newt"]) {
      await page.fill("#mark", name);
      await modder.press("Add");
      await page.waitForSelector(`#brushes input[value=${name[0]?.toLowerCase()}]:checked`);
    }
    await modder.stroke("s", 7, [2, 2], [4, 2], [4, 4]);
    await page.check("#brushes input[value=n]");
    await page.focus("#easel");
    for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
    await modder.waitFor(".cm-line", "#..ns.#");
    await modder.settle();
    assert.match(await modder.source(), /#\.sss\.#\n +#\.\.\.s\.#[^]*legend:\n {6}n: newt\n {6}s: \{ terrain: base:snowdrift \}/);
  });

  await context.test("a boss's phase is scripted, with completion", async () => {
    await modder.press("New file");
    await modder.answer("scripts/rage.rhai");
    await page.focus(".cm-content");
    await page.keyboard.type("fn on_pha");
    await page.locator(".cm-tooltip-autocomplete li", { hasText: "on_phase" }).click();
    await modder.append(' { if e.phase == "livid" { say("The pond boils!"); } }');
    await modder.press("actors.yaml");
    await modder.append("        # a script of its own\n          rage: {}\ntraits:\n  rage: { script: scripts/rage.rhai }\n");
    assert.equal(await modder.textOf("#verdict"), "No problems");
    await modder.press("Restart");
    await modder.command('for it in actors() { if it.id == "newt_bog:toad_king" { it.damage(7); } }');
    await modder.waitFor("#log p", "The pond boils!");
  });

  await context.test("typing changes the game, and a mistake does not stop it", async () => {
    await modder.replace("hp: 12", "hp: 14");
    await modder.command('print(actors().filter(|it| it.id == "newt_bog:toad_king")[0].stat("hp"))');
    await modder.waitFor("#printed p", /^14$/);
    await modder.replace("sprite: toad ", "sprite: taod ");
    assert.equal(await modder.textOf(".cm-lintRange-error"), "taod");
    assert.match(await modder.textOf("#problems"), /actors\.yaml:\d+ there is no sprite `taod`\s+did you mean `toad`\?/);
    const turn = Number(await page.getAttribute("#canvas", "data-turn"));
    await page.focus("#canvas");
    await page.keyboard.press("Space");
    await page.waitForSelector(`#canvas[data-turn="${turn + 1}"]`);
    await modder.replace("taod", "toad");
  });

  await context.test("a word is explained, renamed and followed", async () => {
    assert.match(await modder.pointAt("base:enemy"), /^actor base:enemy[^]*In the game:/);
    await modder.select("toadstone");
    await page.keyboard.press("F2");
    await modder.answer("wart");
    await modder.select("item: wart");
    await page.keyboard.press("F12");
    await modder.waitFor("#file-name", "items.yaml");
    assert.match(await modder.source(), /^ {2}wart:[^]*sprite: toadstone/m);
    await modder.press("actors.yaml");
    await modder.settle();
  });

  await context.test("it is measured", async () => {
    await modder.tab("Seeds");
    await modder.waitFor("#sheet", "Play seed 5");
    const pictures = await page.$$eval("#sheet canvas", (all) => all.map((canvas) => (canvas as HTMLCanvasElement).toDataURL()));
    assert.equal(new Set(pictures).size, 6);
    await modder.tab("Scenarios");
    await modder.press("Run the scenarios");
    // The king's health is no longer what the template's scenario expects.
    await modder.waitFor("#tests-status", "1 passed, 1 failed");
    assert.match(await modder.textOf("#verdicts"), /tests\/lair\.yaml:\d+/);
    await modder.replace("hp: 14", "hp: 12");
    await modder.tab("Study");
    await modder.press("Let the bot play");
    await modder.waitFor("#study-status", /runs: [\d.]+% of runs are cleared/);
    await page.frameLocator("#report").locator("svg").first().waitFor();
    await modder.press("Stop");
  });

  await context.test("a definition of the base game becomes a patch", async () => {
    await modder.tab("Browse");
    await page.fill("#search", "goblin");
    await modder.press("Patch base:goblin");
    await modder.waitFor("#file-name", "patches/");
    await modder.replace("name: Goblin", "name: Bog Goblin");
    assert.equal(await modder.textOf("#verdict"), "No problems");
  });

  await modder.press("Share");
  const zip = await modder.download("Download the mod's zip");
  const [link, game] = [await page.inputValue("#play-link"), await modder.download("Download the one-file game")];
  for (const { name, buffer } of [zip, game]) writeFileSync(join(site.folder, name), buffer);
  assert.deepEqual(modder.faults, []);

  await context.test("its zip is the one that `pack` makes, and plays on the desktop", () => {
    for (const [path, bytes] of Object.entries(unzipSync(zip.buffer))) {
      mkdirSync(dirname(join(site.folder, "bog", path)), { recursive: true });
      writeFileSync(join(site.folder, "bog", path), bytes);
    }
    site.delvers("pack bog --out packed.zip");
    assert.deepEqual(unzipSync(readFileSync(join(site.folder, "packed.zip"))), unzipSync(zip.buffer));
    assert.match(site.delvers(`check ${zip.name}`), /0 errors, 0 warnings/);
    const level = JSON.parse(site.delvers(`map newt_bog:lair --mod ${zip.name} --seeds 0..1 --json`));
    assert.equal(level.terrain["base:snowdrift"].length, 5);
    assert.ok(level.actors.some(({ id }: { id: string }) => id === "newt_bog:newt"));
    const { turn, errors } = lastAnswer(site.delvers(`drive --mod ${zip.name} --level newt_bog:lair`, "bot 20\n"));
    assert.ok(turn > 0 && errors.length === 0);
  });

  await context.test("its link plays in a second profile, and stores nothing there", async () => {
    const friend = await Modder.visit(await newProfile(), link);
    await friend.waitFor("#screen p", "The Croaking Lair");
    await friend.page.keyboard.press("Space");
    await friend.page.waitForSelector("#canvas[data-turn='1']");
    assert.ok(!(await friend.page.evaluate(() => indexedDB.databases())).some(({ name }) => name === "dungeon-delvers"));
    await friend.page.click("#remix");
    await friend.press("rooms/pond.yaml");
    await friend.waitFor(".cm-line", "#..ns.#");
    assert.deepEqual(friend.faults, []);
  });

  await context.test("its one-file game plays from disk", async () => {
    const player = await Player.visit(await newProfile(), pathToFileURL(join(site.folder, game.name)).href);
    assert.equal(await player.page.title(), "Newt Bog");
    assert.deepEqual(player.faults, []);
  });
});

test("a draft survives a closed tab, a second tab and a link", async () => {
  const profile = await newProfile();
  const first = await Modder.visit(profile, linkTo("remix", TINY));
  await first.press("Skip");
  await first.press("all.yaml");
  await first.settle();
  await first.stroke("#", 5, [3, 1]);
  await first.waitFor("#kept", "Saved");

  const second = await Modder.visit(profile, address);
  await second.press("all.yaml");
  assert.match(await second.source(), /#@\.##/);
  await second.append("# second");
  await second.waitFor("#kept", "Saved");
  await second.page.close();
  await first.append("# first");
  await first.waitFor("#notice-text", "Another tab has changed this draft");
  await first.press("Share");
  const files = unzipSync((await first.download("Download all files, unchecked")).buffer);
  assert.equal(strFromU8(files["all.yaml"] ?? new Uint8Array()), `${strFromU8(TINY["all.yaml"]).replace("#@..#", "#@.##")}# first`);
  await first.page.close();

  const third = await Modder.visit(profile, linkTo("remix", TINY));
  await third.waitFor("#kept", "Saved");
  await third.press("Drafts");
  await third.page.locator("#drafts .card").nth(2).click();
  await third.press("all.yaml");
  assert.match(await third.source(), /# second$/);
  assert.deepEqual([...first.faults, ...second.faults, ...third.faults], []);
});

test("renaming a level or a file carries the game and the other files along", async (context) => {
  const modder = await Modder.visit(await site.newProfile({ viewport: { width: 1366, height: 660 } }), address);
  const { page } = modder;
  await modder.begin("Bog");
  const sourceOf = async (path: string) => (await modder.press(path), modder.source());
  const hitPointsOfKing = async (expected: number) => {
    await modder.command('print("hp " + actors().filter(|it| it.id == "bog:toad_king")[0].stat("hp"))');
    await modder.waitFor("#printed p", `hp ${expected}`);
  };

  await context.test("the renamed level is played, and takes a new enemy", async () => {
    await modder.press("levels.yaml");
    await modder.select("lair:");
    for (const key of ["ArrowLeft", "F2"]) await page.keyboard.press(key);
    await modder.answer("den");
    await modder.settle();
    assert.equal(await page.inputValue("#level"), "bog:den");
    await modder.press("actors.yaml");
    await modder.replace("hp: 12", "hp: 15");
    await hitPointsOfKing(15);
    await page.selectOption("#level", "");
    await modder.press("New enemy");
    await modder.answer("Fire Newt");
    assert.match(await sourceOf("levels.yaml"), /fire_newt: 2/);
  });

  await context.test("one undo takes a rename back in every file, and one redo repeats it", async () => {
    await modder.press("actors.yaml");
    await modder.select("toad_king:");
    for (const key of ["ArrowLeft", "F2"]) await page.keyboard.press(key);
    await modder.answer("tsar");
    for (const [keys, boss] of [["Control+z", /boss: toad_king/], ["Control+y", /boss: tsar/]] as const) {
      await modder.press("actors.yaml");
      await page.press(".cm-content", keys);
      assert.match(await sourceOf("levels.yaml"), boss);
    }
  });

  await context.test("files are renamed, replaced and given an extension, and the manifest stays", async () => {
    await modder.press("scripts/toad.rhai");
    await modder.press("Rename");
    await modder.answer("frog");
    assert.match(await sourceOf("actors.yaml"), /behaviour: frog\.rhai/);
    page.once("dialog", (dialog) => dialog.accept());
    await modder.press("frog.rhai");
    const picking = page.waitForEvent("filechooser");
    await modder.press("Upload");
    await (await picking).setFiles({ name: "Frog.rhai", mimeType: "text/plain", buffer: Buffer.from("fn act(me) { this.swells_for; }") });
    await modder.waitFor(".cm-line", "fn act(me) { this.swells_for; }");
    assert.equal(await modder.textOf("#file-name"), "frog.rhai");
    await modder.press("New file");
    await modder.answer("more");
    assert.equal(await modder.textOf("#file-name"), "more.yaml");
    await modder.settle();
    assert.equal(await modder.textOf("#verdict"), "No problems");
    await modder.press("mod.yaml");
    assert.ok(await page.isDisabled("#delete-file"));
  });

  await context.test("the game can be twice as large on a laptop", async () => {
    await page.check("#large input");
    await page.waitForFunction(() => document.getElementById("canvas")?.getBoundingClientRect().width === 960);
  });
  assert.deepEqual(modder.faults, []);
});

test("with storage blocked, the workshop says so and still gives the draft as a download", async () => {
  const profile = await newProfile();
  await profile.addInitScript(`IDBFactory.prototype.open = () => { throw new DOMException("blocked", "SecurityError"); }`);
  const modder = await Modder.visit(profile, linkTo("remix", TINY));
  await modder.press("Skip");
  await modder.press("all.yaml");
  await modder.append("# unsaved");
  await modder.waitFor("#kept", "Not saved");
  await modder.waitFor("#notice-text", "not keeping your draft");
  await modder.press("Share");
  const files = unzipSync((await modder.download("Download all files, unchecked")).buffer);
  assert.match(strFromU8(files["all.yaml"] ?? new Uint8Array()), /# unsaved$/);
  assert.deepEqual(modder.faults, []);
});

test("a runaway script stops with its error, and the keyboard reaches every pane", async () => {
  const system = strToU8("systems: { spin: { script: spin.rhai } }");
  const modder = await Modder.visit(await newProfile(), linkTo("remix", { ...TINY, "spin.yaml": system, "spin.rhai": strToU8("fn on_step(me, e) {\n  loop {}\n}") }));
  const { keyboard } = modder.page;
  await modder.waitFor("#tour-text", "1 of 5");
  for (let step = 0; step < 5; step++) await keyboard.press("Enter");
  await modder.settle();
  const panes = [];
  for (let step = 0; step < 6; step++) {
    await keyboard.press("F9");
    panes.push(await modder.page.evaluate(() => document.activeElement?.closest(".panel, header")?.id));
  }
  assert.deepEqual(panes, ["play", "tools", "bar", "side", "text", "play"]);
  await keyboard.press("ArrowRight");
  await modder.waitFor("#problems", /spin\.rhai:1 the script ran past its budget/);
  assert.equal(await modder.page.getAttribute("#canvas", "data-turn"), "1");
  await keyboard.press("F6");
  await modder.waitFor("#files button", "tests/hall_on_turn_1.yaml");
});

test("a link that is too long, cut short or a bomb is refused", async () => {
  const profile = await newProfile();
  for (const [link, cause] of [
    [`${address}#play=${"A".repeat(100_000)}`, "more than 100000 characters"],
    [linkTo("play", TINY).slice(0, -40), "has been cut short"],
    [linkTo("remix", { ...TINY, "a.yaml": new Uint8Array(33 * 2 ** 20) }), "more than 32 MB"],
  ] as const) {
    const modder = await Modder.visit(profile, link);
    await modder.waitFor("#notice-text", cause);
    await modder.page.waitForSelector("#templates button");
    await modder.page.close();
  }
});
