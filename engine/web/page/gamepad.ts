// Polls gamepads, which send no events for their buttons.

import type { Button, Input } from "./protocol.ts";

/** In the order of the standard mapping. */
const BUTTONS: Button[] = ["a", "b", "x", "y", "lb", "rb", "lt", "rt", "select", "start"];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

export function listenToGamepads(send: (input: Input) => void): void {
  let down: Button[] = [];
  let [lastX, lastY] = [0, 0];
  let isPolling = false;
  const poll = (): void => {
    const connected = navigator.getGamepads().filter((pad) => pad !== null);
    const pads = document.hasFocus() ? connected : [];
    const isDown = (index: number): boolean => pads.some((pad) => pad.buttons[index]?.pressed);
    const percent = (axis: number, less: number, more: number): number => {
      const tilt = pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), Number(isDown(more)) - Number(isDown(less)));
      // In steps, so that a stick at rest sends nothing.
      return Math.trunc(Math.max(-1, Math.min(1, tilt)) * 10) * 10;
    };
    const now = BUTTONS.filter((_, index) => isDown(index));
    for (const button of now.filter((it) => !down.includes(it))) send({ type: "button", button });
    const [x, y] = [percent(0, LEFT, RIGHT), percent(1, UP, DOWN)];
    if (x !== lastX || y !== lastY) send({ type: "stick", x, y });
    [down, lastX, lastY, isPolling] = [now, x, y, connected.length > 0];
    if (isPolling) requestAnimationFrame(poll);
  };
  window.addEventListener("gamepadconnected", () => isPolling || poll());
  // A hidden tab gets no frames, so a stick that is let go there would stay pushed.
  window.addEventListener("blur", () => {
    if (lastX || lastY) send({ type: "stick", x: (lastX = 0), y: (lastY = 0) });
  });
}
