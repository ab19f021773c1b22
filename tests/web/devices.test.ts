// Phones, gamepads and pixel ratios.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, setUp } from "./support.ts";

const site = await setUp();
after(site.tearDown);

test("a phone plays by touch alone, held either way", async () => {
  const player = await site.visit(PHONE);
  await player.tap("New game", "Wren_", "B", "O", "Done", "Begin", "left");
  assert.match(await player.screen(), /BO\nTurn 1/);
  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
    await player.page.setViewportSize(viewport);
    await player.page.waitForFunction((width) => Math.abs((document.getElementById("targets")?.clientWidth ?? 0) - width) < 4, viewport.width);
    await player.settle();
    for (const label of ["up", "left", "Strike", "Actions", "Menu"]) assert.ok((await player.middleOf(label)).side >= 42, label);
    const { turn } = await player.state();
    await player.tap("Actions", "Bag");
    assert.match(await player.screen(), /Carried/);
    await player.tap("Back", "…");
    assert.equal((await player.state()).turn, turn + 1);
  }

  // The hero is in the middle of the map.
  const [turn, left, right] = [(await player.state()).turn, await player.middleOf("Bag"), await player.page.locator("#targets [aria-label=Menu]").first().boundingBox()];
  const cell = { x: (left.x + (right?.x ?? 0) + (right?.width ?? 0) / 2) / 2 + 43, y: 195 };
  const devTools = await player.page.context().newCDPSession(player.page);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [cell] });
  await player.page.locator("#targets [aria-label=Back]").waitFor({ state: "attached" });
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.settle();
  assert.equal((await player.state()).turn, turn, "a hold only examines");
  await player.page.touchscreen.tap(cell.x, cell.y);
  await player.page.waitForSelector(`canvas[data-turn='${turn + 2}']`);
  assert.deepEqual(player.faults, []);
});

test("a gamepad starts a run, moves and opens the bag", async () => {
  const player = await site.visit({}, site.url, () => {
    const pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, pad as unknown as Gamepad];
  });
  const press = async (...indices: number[]) => {
    for (const index of indices) {
      for (const pressed of [true, false]) {
        await player.page.evaluate(`navigator.getGamepads()[1].buttons[${index}].pressed = ${pressed}; dispatchEvent(new Event("gamepadconnected")); new Promise(requestAnimationFrame)`);
      }
      await player.settle();
    }
  };
  const [a, b, x, y, down, left] = [0, 1, 2, 3, 13, 14];
  await press(a, down, a, left, x);
  assert.ok((await player.state()).turn >= 2, await player.screen());
  assert.match(await player.screen(), /Menu \[Start\]/);
  await press(y);
  assert.match(await player.screen(), /^Actions[^]*Bag/);
  await press(b);
  assert.match(await player.screen(), /health/);
});

test("each pixel of the game is a whole square of the screen's, at any ratio", async () => {
  for (const deviceScaleFactor of [1.25, 2.625]) {
    const { page } = await site.visit({ deviceScaleFactor, viewport: { width: 1003, height: 707 }, reducedMotion: "reduce" });
    await page.$eval("#open-menu", (button) => button.remove());
    const shot = (await page.screenshot()).toString("base64");
    const wrong = await page.evaluate(`(async () => {
      const bytes = Uint8Array.from(atob("${shot}"), (it) => it.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const screen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      screen.drawImage(image, 0, 0);
      const canvas = document.querySelector("canvas");
      const [x, y, w, h] = ["left", "top", "width", "height"].map((it) => Math.round(canvas.getBoundingClientRect()[it] * devicePixelRatio));
      const shown = new Uint32Array(screen.getImageData(x, y, w, h).data.buffer);
      const own = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 480, 270).data.buffer);
      const scale = w / 480;
      return [scale, shown.filter((color, at) => color !== own[Math.floor(at / w / scale) * 480 + Math.floor((at % w) / scale)]).length];
    })()`);
    assert.deepEqual(wrong, [Math.floor((1003 * deviceScaleFactor) / 480), 0]);
  }
});
