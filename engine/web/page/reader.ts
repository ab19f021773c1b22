// Gives a screen reader the game's text and controls.

import { canvas, pointOf } from "./display.ts";
import { byId, make } from "./dom.ts";
import type { Input, Status, Target } from "./protocol.ts";

const MOST_LINES = 100;

let lastDialog: string | null = null;
let lastTargets = "";

export function say(lines: string[]): void {
  const log = byId("log");
  log.append(...lines.slice(-MOST_LINES).map((line) => make("p", line)));
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
}

/** A finger passes through these buttons to the canvas, but a screen reader finds and presses them. */
function targetButton({ label, at: [x, y, width, height] }: Target, send: (input: Input) => void): HTMLElement {
  const button = make("button", "", () => {
    const box = button.getBoundingClientRect();
    send({ type: "tap", at: pointOf({ clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 }) });
  });
  const [across, down] = [(pixels: number) => `${(100 * pixels) / canvas.width}%`, (pixels: number) => `${(100 * pixels) / canvas.height}%`];
  Object.assign(button.style, { left: across(x), top: down(y), width: across(width), height: down(height) });
  return Object.assign(button, { ariaLabel: label, tabIndex: -1 });
}

export function narrate({ narration: { log, screen, dialog, focus }, controls }: Status, send: (input: Input) => void): void {
  say(dialog !== null && dialog !== lastDialog ? [...log, screen.join(". ")] : log);
  lastDialog = dialog;
  byId("screen").replaceChildren(...screen.map((line) => make("p", line)));
  if (byId("focus").textContent !== focus) byId("focus").textContent = focus;
  // Making the same buttons again would throw the reader off the one that it is on.
  const targets = JSON.stringify([controls, canvas.width, canvas.height]);
  if (targets !== lastTargets) byId("targets").replaceChildren(...controls.filter((it) => it.label).map((it) => targetButton(it, send)));
  lastTargets = targets;
}
