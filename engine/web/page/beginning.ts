// Where play begins: at what the link names, or where this tab was before it was reloaded.

import type { Beginning, Status } from "./protocol.ts";

const LONGEST_VALUE = 64;

/** A link is followed once. After that, a reload resumes the run. */
export function readBeginning(): Beginning {
  const link = new URLSearchParams(location.search);
  const value = (name: string): string | null => link.get(name)?.slice(0, LONGEST_VALUE).toWellFormed() ?? null;
  const earlier = history.state as Beginning | null;
  if (earlier) return earlier;
  return { game: value("game"), seed: value("seed"), isDated: link.has("daily"), profile: null };
}

/** Returns the beginning that resumes what is being played, and keeps it for a reload. */
export function rememberBeginning({ game, profile }: Status): Beginning {
  const beginning = { game, seed: null, isDated: false, profile };
  // Browsers limit how often this may be called.
  if (JSON.stringify(history.state) !== JSON.stringify(beginning)) history.replaceState(beginning, "", location.href.split("?")[0]);
  return beginning;
}
