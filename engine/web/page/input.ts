// Turns the keyboard, the mouse and fingers into the engine's input.

import { canvas, pointOf, stage } from "./display.ts";
import type { Input } from "./protocol.ts";

const HOLD_MILLISECONDS = 350;
/** How far a finger or a wheel moves for one step of scrolling, in CSS pixels. */
const SCROLL_STEP = 40;
/** In the workshop's pane, F5 rewinds. */
const isBrowserKey = (key: string): boolean => ["F11", "F12"].includes(key) || (key === "F5" && !stage.classList.contains("pane"));

type Send = (input: Input) => void;

export function listenToKeys(send: Send, isBusy: () => boolean): void {
  const isForGame = (event: Event): boolean => event.target === canvas || event.target === document.body;
  window.addEventListener("keydown", (event) => {
    // On macOS, many layouts type brackets with Option.
    const isAltAShortcut = event.altKey && !navigator.userAgent.includes("Mac");
    const isShortcut = (event.ctrlKey || event.metaKey || isAltAShortcut) && !event.getModifierState("AltGraph");
    // The game has Tab, so Shift+Tab is the keyboard's way out of it.
    const leavesGame = event.key === "Tab" && event.shiftKey;
    if (!isForGame(event) || isShortcut || leavesGame || isBrowserKey(event.key)) return;
    event.preventDefault();
    // Repeats that pile up would keep the hero moving after the key is released.
    if (!event.repeat || !isBusy()) send({ type: "key", key: event.key, code: event.code, isRepeat: event.repeat });
  });
  window.addEventListener("paste", (event) => {
    if (isForGame(event)) send({ type: "paste", text: event.clipboardData?.getData("text").slice(0, 100).toWellFormed() ?? "" });
  });
}

export function listenToMouse(send: Send): void {
  let scrolled = 0;
  canvas.addEventListener("pointermove", (event) => event.pointerType === "mouse" && send({ type: "pointer", at: pointOf(event) }));
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send({ type: "pointer", at: null }));
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" && event.button === 0) send({ type: "click", at: pointOf(event) });
    if (event.pointerType === "mouse" && event.button === 2) send({ type: "rightClick" });
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  const onWheel = ({ deltaY, deltaMode }: WheelEvent): void => {
    scrolled += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * SCROLL_STEP;
    if (Math.abs(scrolled) < SCROLL_STEP) return;
    send({ type: "scroll", isUp: scrolled < 0 });
    scrolled = 0;
  };
  canvas.addEventListener("wheel", onWheel, { passive: true });
}

export function listenToFingers(send: Send): void {
  let finger: { down: PointerEvent; y: number; timer: number; gesture: "tap" | "hold" | "scroll" } | undefined;
  canvas.addEventListener("pointerdown", (down) => {
    if (down.pointerType === "mouse" || finger) return;
    const hold = (): void => {
      if (finger) finger.gesture = "hold";
      send({ type: "hold", at: pointOf(down) });
    };
    finger = { down, y: down.clientY, timer: window.setTimeout(hold, HOLD_MILLISECONDS), gesture: "tap" };
  });
  canvas.addEventListener("pointermove", ({ pointerId, clientY }) => {
    if (finger?.down.pointerId !== pointerId || finger.gesture === "hold" || Math.abs(clientY - finger.y) < SCROLL_STEP) return;
    clearTimeout(finger.timer);
    send({ type: "scroll", isUp: clientY > finger.y });
    Object.assign(finger, { y: clientY, gesture: "scroll" });
  });
  const release = ({ pointerId, type }: PointerEvent): void => {
    if (finger?.down.pointerId !== pointerId) return;
    clearTimeout(finger.timer);
    if (finger.gesture === "hold") send({ type: "lift" });
    if (finger.gesture === "tap" && type === "pointerup") send({ type: "tap", at: pointOf(finger.down) });
    finger = undefined;
  };
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", release);
}
