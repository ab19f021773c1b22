// The scenarios and the bot's study. Each gets a new worker, which sees the draft as it is when the button is pressed.

import { Helper } from "./helper.ts";
import { rowOf } from "./problems.ts";
import type { Shop } from "./shop.ts";
import { attempt, byId, group, make } from "./ui.ts";

/** The numbers of runs after which the study is shown. */
const STAGES = [10, 25, 50, 100];
/** The pane is small, and its status line has the conclusion. */
const WITHOUT_HEADLINE = "<style>h1, h1 + .answer { display: none } body { margin-top: 0 }</style>";

/** While `work` runs, its button stops it. */
function setUpTrial(shop: Shop, name: string, work: (helper: Helper, status: HTMLElement) => Promise<void>): void {
  const [button, status, helper] = [byId(`run-${name}`), byId(`${name}-status`), new Helper(shop.assets)];
  const label = button.textContent;
  const start = async (): Promise<void> => {
    Object.assign(button, { textContent: "Stop", onclick: () => helper.stop() });
    status.textContent = "Playing…";
    await attempt("It did not run", () => work(helper, status));
    helper.stop();
    status.textContent = status.textContent.replace(/ ?Playing…$/, "");
    Object.assign(button, { textContent: label, onclick: start });
  };
  button.onclick = start;
}

export function setUpTrials(shop: Shop): void {
  setUpTrial(shop, "tests", async (helper, status) => {
    const verdicts = await helper.ask("test", {});
    const rows = verdicts.map(({ name, problems }) => {
      const mark = problems.length === 0 ? group("b", "good", "ok ") : group("b", "bad", "FAILED ");
      return group("div", "", group("p", "", mark, name), ...problems.map((problem) => rowOf(shop, problem)));
    });
    const failed = verdicts.filter(({ problems }) => problems.length > 0).length;
    byId("verdicts").replaceChildren(...(rows.length > 0 ? rows : [make("p", "A scenario is a YAML file under tests/, and this mod has none.")]));
    status.textContent = `${verdicts.length - failed} passed, ${failed} failed`;
  });
  setUpTrial(shop, "study", async (helper, status) => {
    const level = shop.level?.id ?? null;
    for (const runs of STAGES) {
      const { conclusion, page } = await helper.ask("study", { level, runs });
      // The frame is sandboxed, and the lab escapes every name in its page.
      Object.assign(byId<HTMLIFrameElement>("report"), { srcdoc: page + WITHOUT_HEADLINE, hidden: false });
      status.textContent = `${runs} runs: ${conclusion} Playing…`;
    }
  });
}
