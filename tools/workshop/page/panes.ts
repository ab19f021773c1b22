// The size of the game, the tabs under it, and F9, which goes from pane to pane.

import { canvas, stage } from "../../../engine/web/page/display.ts";
import { byId } from "./ui.ts";

/** How much of the window's height the game may take. */
const MOST_OF_HEIGHT = 0.62;

const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
const listeners: ((panel: string) => void)[] = [];
const panelOf = (tab: HTMLElement): string => tab.getAttribute("aria-controls") ?? "";

export function showTab(panel: string): void {
  for (const tab of tabs) {
    const isShown = panelOf(tab) === panel;
    Object.assign(tab, { ariaSelected: String(isShown), tabIndex: isShown ? 0 : -1 });
    byId(panelOf(tab)).hidden = !isShown;
  }
  for (const listener of listeners) listener(panel);
}

export function showGame(): void {
  for (const box of byId("enlarge").querySelectorAll("input")) box.checked = false;
}

export function onTab(panel: string, listener: () => void): void {
  listeners.push((shown) => shown === panel && listener());
}

/** The game is enlarged by whole numbers, and the room that it cannot use goes to the tools. */
function fitStage(): void {
  const isLarge = byId("large").querySelector(":checked") !== null;
  const height = isLarge ? innerHeight - stage.getBoundingClientRect().top : innerHeight * MOST_OF_HEIGHT;
  const largest = devicePixelRatio * Math.min(stage.clientWidth / canvas.width, height / canvas.height);
  const scale = largest < 1 ? largest : Math.floor(largest);
  if (canvas.height > 0 && scale > 0) stage.style.height = `${Math.ceil((canvas.height * scale) / devicePixelRatio)}px`;
}

export function setUpPanes(): void {
  new ResizeObserver(fitStage).observe(canvas);
  window.addEventListener("resize", fitStage);
  byId("large").onchange = fitStage;
  tabs.forEach((tab, index) => {
    tab.onclick = () => showTab(panelOf(tab));
    tab.onkeydown = ({ key }) => {
      const next = key === "ArrowLeft" ? tabs.at(index - 1) : key === "ArrowRight" ? tabs[(index + 1) % tabs.length] : undefined;
      next?.focus();
      next?.click();
    };
  });
  const stops: [pane: string, first: string][] = [
    ["bar", "button"],
    ["side", "[aria-current=true], #files button"],
    ["text", ".cm-content"],
    ["play", "#canvas"],
    ["tools", "[aria-selected=true]"],
  ];
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "F9" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    const shown = stops.filter(([pane]) => byId(pane).offsetParent !== null);
    const here = shown.findIndex(([pane]) => byId(pane).contains(document.activeElement));
    const next = shown.at((here + (event.shiftKey ? -1 : 1)) % shown.length);
    if (next?.[0] === "play") showGame();
    if (next) byId(next[0]).querySelector<HTMLElement>(next[1])?.focus();
  };
  // The game takes every key that reaches it.
  window.addEventListener("keydown", onKey, true);
  showTab("paint");
}
