// The tour of the first visit.

import { byId } from "./ui.ts";

const SEEN = "delvers workshop tour";
const STEPS: [pane: string, text: string][] = [
  ["text", "Change a number here, and the game changes as you type. A mistake is underlined, with its remedy below. Ctrl+Space lists what can go at the cursor."],
  ["play", "Click the game, and play with the arrows. After a change to how a level is generated, press Restart."],
  ["side", "These are your mod's files. Add a room or an enemy here, and it goes into your level."],
  ["tools", "Paint maps and sprites, see six seeds of your level, let a bot measure it, or patch anything in the base game."],
  ["bar", "Share gives you a link that holds the whole mod. Your draft is kept in this browser. F9 goes from pane to pane."],
];

function showStep(index: number): void {
  const [tour, step] = [byId("tour"), STEPS[index]];
  document.querySelector(".toured")?.classList.remove("toured");
  tour.hidden = !step;
  if (!step) return byId("text").querySelector<HTMLElement>(".cm-content")?.focus();
  byId(step[0]).classList.add("toured");
  tour.dataset.pane = step[0];
  byId("tour-text").textContent = `${index + 1} of ${STEPS.length}. ${step[1]}`;
  Object.assign(byId("tour-next"), { textContent: index + 1 < STEPS.length ? "Next" : "Done", onclick: () => showStep(index + 1) }).focus();
}

export function setUpTour(): void {
  byId("help").onclick = () => showStep(0);
  byId("tour-skip").onclick = () => showStep(-1);
  byId("tour").onkeydown = ({ key }) => void (key === "Escape" && showStep(-1));
  try {
    if (localStorage.getItem(SEEN)) return;
    localStorage.setItem(SEEN, "seen");
  } catch {
    // Where storage is blocked, every visit is the first.
  }
  showStep(0);
}
