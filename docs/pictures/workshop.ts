// Takes the pictures of the workshop, by working in it.

import { Modder } from "../../tests/web/modder.ts";
import { setUp } from "../../tests/web/support.ts";

const site = await setUp();
const modder = await Modder.visit(await site.newProfile({ viewport: { width: 1920, height: 1080 }, colorScheme: "dark" }), `${site.url}workshop.html`);
const { page } = modder;
await modder.begin("The Bog");

await page.focus("#canvas");
for (let step = 0; step < 2; step++) {
  await page.keyboard.press("z");
  await page.waitForTimeout(2500);
}
await modder.replace("minion: toad", "minion: taod");
await page.selectOption("#drawing", "sprites the_bog:toad_king");
await modder.press("actors.yaml");
await modder.pointAt("base:cave_drops");
await page.screenshot({ path: "docs/pictures/workshop.png" });
await modder.replace("taod", "toad");

await modder.press("New room");
await modder.answer("Pond");
await modder.settle();
for (const button of ["Wider", "Wider", "Wider", "Wider"]) await modder.press(button);
for (const name of ["shallow_water", "tall_grass", "the_bog:toad", "chest"]) {
  await page.fill("#mark", name.replace("the_bog:", "actor the_bog:"));
  await modder.press("Add");
  await page.waitForFunction(() => (document.getElementById("mark") as HTMLInputElement).value === "");
  await modder.settle();
}
await modder.stroke("s", 11, [3, 2], [7, 2], [7, 4], [3, 4], [3, 3], [7, 3]);
await modder.stroke("t", 11, [1, 3], [1, 1], [2, 1]);
await modder.stroke("t", 11, [8, 5], [9, 5], [9, 4]);
await modder.stroke("o", 11, [8, 2]);
await modder.stroke("c", 11, [5, 3]);
await modder.settle();
await modder.press("Restart");
await modder.command("reveal");
await page.waitForTimeout(1000);
await page.screenshot({ path: "docs/pictures/painter.png" });
await site.tearDown();
