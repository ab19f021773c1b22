// The tabs under the game, and F9, which goes from pane to pane.

import { byId } from "./ui.ts";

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

export function onTab(panel: string, listener: () => void): void {
  listeners.push((shown) => shown === panel && listener());
}

export function setUpPanes(): void {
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
    const here = stops.findIndex(([pane]) => byId(pane).contains(document.activeElement));
    const next = stops.at((here + (event.shiftKey ? -1 : 1)) % stops.length);
    if (next) byId(next[0]).querySelector<HTMLElement>(next[1])?.focus();
  };
  // The game takes every key that reaches it.
  window.addEventListener("keydown", onKey, true);
  showTab("paint");
}
