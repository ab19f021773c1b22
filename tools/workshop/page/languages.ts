// Colours for YAML and Rhai. `style.css` has the colour of each class.

import { yaml } from "@codemirror/lang-yaml";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";

const KEYWORD = /^(let|const|if|else|switch|while|loop|for|in|do|until|break|continue|return|throw|try|catch|fn|private|import|as|this|true|false)\b/;

const rhai = StreamLanguage.define<{ closer: string | null }>({
  startState: () => ({ closer: null }),
  token(stream, state) {
    state.closer ??= stream.match("/*") ? "*/" : stream.eat("`") ? "`" : null;
    if (state.closer) {
      const style = state.closer === "`" ? "string" : "comment";
      if (stream.skipTo(state.closer) && stream.match(state.closer)) state.closer = null;
      else stream.skipToEnd();
      return style;
    }
    if (stream.match(/^\/\/.*/)) return "comment";
    if (stream.match(/^("(\\.|[^"\\])*"?|'(\\.|[^'\\])')/)) return "string";
    if (stream.match(/^\d[\w]*(\.\d+)?/)) return "number";
    if (stream.match(KEYWORD)) return "keyword";
    if (stream.match(/^\w+(?=\()/)) return "propertyName";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "//" } },
});

export function languageOf(path: string): Extension {
  return [/\.ya?ml$/i.test(path) ? yaml() : /\.rhai$/i.test(path) ? rhai : [], syntaxHighlighting(classHighlighter)];
}
