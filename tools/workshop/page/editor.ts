// The text editor. Each file keeps its own cursor and history, and the painters' edits go into that history too.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import type { ChangeSpec, Extension, Text, Transaction } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Bytes } from "../../../engine/web/page/protocol.ts";
import type { Draft } from "./draft.ts";
import { languageOf } from "./languages.ts";
import { ROOT } from "./protocol.ts";
import type { Edit, Position, Problem, Range } from "./protocol.ts";
import { Ties, stepOf } from "./ties.ts";
import type { Step } from "./ties.ts";
import { byId, mention } from "./ui.ts";

export function offsetOf(doc: Text, { line, character }: Position): number {
  const { from, to } = doc.line(Math.min(line + 1, doc.lines));
  return line < doc.lines ? Math.min(from + character, to) : to;
}

export const spanOf = (doc: Text, { start, end }: Range): { from: number; to: number } => ({ from: offsetOf(doc, start), to: offsetOf(doc, end) });

export function positionOf(doc: Text, offset: number): Position {
  const line = doc.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

/** Returns `undefined` for a picture or a recording, and for text that would not be written back as it was. */
function decode(bytes: Bytes): string | undefined {
  try {
    return bytes.includes(0) ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export class Editor {
  readonly view = new EditorView({ parent: byId("editor") });
  /** The file on show. One of another mod is read-only. */
  root = ROOT;
  path = "";
  /** Gives the extensions for one of the draft's files. */
  assistance: (path: string) => Extension = () => [];
  readonly #draft: Draft;
  readonly #states = new Map<string, EditorState>();
  readonly #listeners: (() => void)[] = [];
  readonly #ties = new Ties();
  #problems: Problem[] = [];

  constructor(draft: Draft) {
    this.#draft = draft;
    draft.onChange((path) => draft.files.has(path) || this.#states.delete(path));
  }

  /** `listener` is called when another file is shown, and when the cursor moves. */
  onMove(listener: () => void): void {
    this.#listeners.push(listener);
  }

  open(path: string, range?: Range): void {
    const state = this.#stateOf(path);
    const cause = "The game can use this file, but it is not UTF-8 text, so it cannot be edited here.";
    this.#show(ROOT, path, state ?? this.#readOnly("", cause), range);
    this.mark(this.#problems);
  }

  openForeign(root: string, path: string, bytes: Bytes, range: Range): void {
    this.#show(root, path, this.#readOnly(path, decode(bytes) ?? "This file is not text."), range);
  }

  apply(edits: Edit[]): void {
    const steps = [...new Set(edits.map((edit) => edit.path))].map((path) => {
      const state = this.#stateOf(path);
      if (!state) throw new Error(`${path} is not UTF-8 text`);
      const changes = edits.filter((edit) => edit.path === path).map(({ range, text }) => ({ ...spanOf(state.doc, range), insert: text }));
      return this.#change(path, state, changes);
    });
    this.#ties.tie(steps);
  }

  #change(path: string, state: EditorState, changes: ChangeSpec): Step {
    const transaction = state.update({ changes, annotations: isolateHistory.of("full") });
    if (this.#isShown(path)) this.view.dispatch(transaction);
    else this.#keep(path, transaction.state, true);
    return stepOf(path, transaction);
  }

  /** Carries an undo or a redo over to the files that were edited along with this one. */
  #spread(path: string, transaction: Transaction): void {
    if (!transaction.isUserEvent("undo") && !transaction.isUserEvent("redo")) return;
    const left = this.#ties.followersOf(stepOf(path, transaction)).filter((step) => {
      const state = this.#stateOf(step.path);
      if (state?.doc.eq(step.before)) this.#change(step.path, state, step.changes);
      return !this.#stateOf(step.path)?.doc.eq(step.after);
    });
    if (left.length > 0) mention(`These files have changed since, so they stay as they are: ${left.map((step) => step.path).join(", ")}`);
  }

  /** Underlines the problems of the file on show. */
  mark(problems: Problem[]): void {
    this.#problems = problems;
    const own = problems.filter((problem) => this.#isShown(problem.path));
    const diagnostics = own.map(({ range, severity, message, help }) => ({
      ...spanOf(this.view.state.doc, range),
      severity: severity === "note" ? ("info" as const) : severity,
      message: help ? `${message}\n${help}` : message,
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  #isShown(path: string): boolean {
    return this.root === ROOT && this.path === path;
  }

  #show(root: string, path: string, state: EditorState, range?: Range): void {
    if (state !== this.view.state) this.view.setState(state);
    [this.root, this.path] = [root, path];
    byId("file-name").textContent = root === ROOT ? path : `${root}/${path} (read-only)`;
    const anchor = range ? offsetOf(state.doc, range.start) : state.selection.main.head;
    this.view.dispatch({ selection: range && { anchor }, effects: EditorView.scrollIntoView(anchor, { y: range ? "start" : "center", yMargin: 60 }) });
    for (const listener of this.#listeners) listener();
  }

  #basics(path: string): Extension {
    const label = EditorView.contentAttributes.of({ "aria-label": `${path}. Escape and then Tab, or F9, leaves the editor.`, tabindex: "0" });
    const keys = keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]);
    const looks = [lineNumbers(), drawSelection(), highlightActiveLine(), highlightSpecialChars(), bracketMatching(), EditorView.lineWrapping];
    return [label, keys, looks, languageOf(path), indentUnit.of(/\.rhai$/i.test(path) ? "    " : "  "), EditorView.darkTheme.of(true)];
  }

  #readOnly(path: string, doc: string): EditorState {
    return EditorState.create({ doc, extensions: [this.#basics(path), EditorState.readOnly.of(true)] });
  }

  #stateOf(path: string): EditorState | undefined {
    const [known, bytes] = [this.#states.get(path), this.#draft.files.get(path)];
    const doc = known || !bytes ? undefined : decode(bytes);
    if (doc === undefined) return known;
    const watch = EditorView.updateListener.of(({ state, docChanged, selectionSet, transactions }) => {
      this.#keep(path, state, docChanged);
      for (const transaction of transactions) this.#spread(path, transaction);
      if (selectionSet) for (const listener of this.#listeners) listener();
    });
    return EditorState.create({ doc, extensions: [this.assistance(path), history(), watch, this.#basics(path)] });
  }

  /** A file from Windows keeps its line endings. */
  #keep(path: string, state: EditorState, hasChanged: boolean): void {
    const before = this.#draft.files.get(path);
    if (before) this.#states.set(path, state);
    if (!before || !hasChanged) return;
    const lineEnding = before[before.indexOf(10) - 1] === 13 ? "\r\n" : "\n";
    this.#draft.write(path, new TextEncoder().encode(state.doc.sliceString(0, state.doc.length, lineEnding)));
  }
}
