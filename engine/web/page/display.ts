// Shows the engine's frames, and tells it about the screen that they are shown on.

import { byId } from "./dom.ts";
import type { Bytes, Frame, Point, Surroundings } from "./protocol.ts";

/** A window that is smaller than this either way, in CSS pixels, gets the phone's layout even with a mouse. */
const SMALL = 480;

export const stage = byId("stage");
export const canvas = byId<HTMLCanvasElement>("canvas");
const context = canvas.getContext("2d", { alpha: false });
const isTouched = matchMedia("(pointer: coarse)");
const isMotionReduced = matchMedia("(prefers-reduced-motion: reduce)");

export function surroundings(): Surroundings {
  const { width, height } = stage.getBoundingClientRect();
  const isPhone = !stage.classList.contains("pane") && (isTouched.matches || Math.min(width, height) < SMALL);
  document.body.classList.toggle("phone", isPhone);
  return {
    width: Math.floor(width * devicePixelRatio),
    height: Math.floor(height * devicePixelRatio),
    ratio: devicePixelRatio,
    isPhone,
    isPlayerPresent: !document.hidden,
    isMotionReduced: isMotionReduced.matches,
    languages: navigator.languages,
  };
}

export function watchSurroundings(onChange: () => void): void {
  // Moving the window to another monitor can change the ratio, and nothing else.
  const watchRatio = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => (watchRatio(), onChange()), { once: true });
  watchRatio();
  new ResizeObserver(onChange).observe(stage);
  for (const query of [isTouched, isMotionReduced]) query.addEventListener("change", onChange);
  document.addEventListener("visibilitychange", onChange);
  window.addEventListener("languagechange", onChange);
}

/** Converts a pointer's position to physical pixels of the stage. */
export function pointOf(event: { clientX: number; clientY: number }): Point {
  const { left, top } = stage.getBoundingClientRect();
  return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

/** Each pixel of the frame covers a whole number of the screen's. */
export function draw({ width, height, x, y, scale }: Frame, pixels: Bytes): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const css = (physical: number): string => `${physical / devicePixelRatio}px`;
  // A box would be rounded to whole CSS pixels, and a transform is not.
  canvas.style.transform = `translate(${css(x)}, ${css(y)}) scale(${scale / devicePixelRatio})`;
  Object.assign(byId("targets").style, { left: css(x), top: css(y), width: css(width * scale), height: css(height * scale) });
  context?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
  byId("loading").hidden = true;
}
