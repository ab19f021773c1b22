// Completion, hover, definitions, references and renaming in the editor.

import { autocompletion } from "@codemirror/autocomplete";
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { lintKeymap } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Tooltip } from "@codemirror/view";
import { positionOf, spanOf } from "./editor.ts";
import { showUses } from "./problems.ts";
import type { Position } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { askFor, attempt, group, make } from "./ui.ts";

export function assistance(shop: Shop, path: string): Extension {
  const { helper } = shop;
  const cursor = ({ state }: EditorView, offset = state.selection.main.head): { path: string; at: Position } => ({ path, at: positionOf(state.doc, offset) });

  const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
    if (!context.explicit && !context.matchBefore(/[\p{L}_.:"]\d*$/u)) return null;
    const { doc } = context.state;
    const { range, items } = await helper.ask("complete", { path, at: positionOf(doc, context.pos) });
    const span = spanOf(doc, range);
    // With the whole word typed, Enter is meant to start a new line.
    if (!context.explicit && items.some((item) => item.text === doc.sliceString(span.from, span.to))) return null;
    const options = items.map(({ label, sort, detail, doc, text }) => ({ label, type: sort, detail, info: doc || undefined, apply: text }));
    return { ...span, options, filter: false };
  };

  const hover = async (view: EditorView, offset: number): Promise<Tooltip | null> => {
    const found = await helper.ask("hover", cursor(view, offset));
    if (!found) return null;
    const parts = found.about.flatMap(([heading, doc]) => [make("b", heading), make("p", doc)]);
    const dom = group("div", "hover", ...parts, ...(found.resolved === null ? [] : [make("small", "In the game:"), make("pre", found.resolved)]));
    const { from, to } = spanOf(view.state.doc, found.range);
    return { pos: from, end: to, create: () => ({ dom }) };
  };

  const goToDefinition = (view: EditorView, offset?: number): boolean => {
    void attempt("It cannot be shown", async () => {
      const spot = await helper.ask("definition", cursor(view, offset));
      if (spot) await shop.show(spot);
    });
    return true;
  };

  const findUses = (view: EditorView): boolean => {
    void attempt("Its uses were not found", async () => showUses(shop, await helper.ask("references", cursor(view))));
    return true;
  };

  const rename = (view: EditorView): boolean => {
    const [place, word] = [cursor(view), view.state.wordAt(view.state.selection.main.head)];
    askFor("Its new name", word ? view.state.sliceDoc(word.from, word.to) : "", (name) => shop.edit(() => helper.ask("rename", { ...place, name })));
    return true;
  };

  return [
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(hover),
    keymap.of([{ key: "F12", run: (view) => goToDefinition(view), shift: findUses, preventDefault: true }, { key: "F2", run: rename }, ...lintKeymap]),
    EditorView.domEventHandlers({
      mousedown: (event, view) => (event.ctrlKey || event.metaKey) && goToDefinition(view, view.posAtCoords(event, false)),
    }),
  ];
}
