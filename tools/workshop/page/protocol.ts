// The orders and questions of `src/protocol.rs`, and their replies.

/** The draft's folder, as messages and spots name it. */
export const ROOT = "draft";

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface Spot {
  root: string;
  path: string;
  range: Range;
}

export interface Edit {
  path: string;
  range: Range;
  text: string;
}

export interface Subject {
  kind: string;
  id: string;
}

export interface Problem {
  path: string;
  range: Range;
  severity: "error" | "warning" | "note";
  message: string;
  help: string | null;
}

export interface Level {
  id: string;
  name: string;
  isOwn: boolean;
  isDrawn: boolean;
}

export interface Check {
  id: string | null;
  game: string;
  levels: Level[];
  problems: Problem[];
}

export interface Thumbnail {
  width: number;
  height: number;
  pixels: number[];
}

export interface CatalogEntry {
  subject: Subject;
  name: string | null;
  spot: Spot;
}

export interface Drawing {
  subject: Subject;
  spot: Spot;
  rows: string[];
}

export interface Brush {
  sign: string;
  label: string;
  color: [red: number, green: number, blue: number, alpha: number] | null;
  picture: Thumbnail | null;
}

export interface Completion {
  label: string;
  sort: "variable" | "parameter" | "field" | "definition" | "file" | "hook" | "function" | "word";
  detail: string;
  doc: string;
  text: string;
}

export type Template = "mod" | "game" | "eightWayGame";
export type Effort = "quick" | "thorough";
/** The bytes of the reply are those of the files, one after another. */
export type Parcel = [path: string, length: number][];

export type Order =
  | { to: "write" | "delete"; path: string }
  | { to: "adopt" | "reload" }
  | { to: "play"; level: string | null; seed: number; hasDevTools: boolean };

interface Cursor {
  path: string;
  at: Position;
}

/** For each question, what it takes and what it gives. */
export interface Questions {
  check: [{ effort: Effort }, Check];
  complete: [Cursor, { range: Range; items: Completion[] }];
  hover: [Cursor, { range: Range; about: [heading: string, doc: string][]; resolved: string | null } | null];
  definition: [Cursor, Spot | null];
  references: [Cursor, Spot[]];
  rename: [Cursor & { name: string }, Edit[]];
  renameFile: [{ path: string; newPath: string }, Edit[]];
  catalog: [object, CatalogEntry[]];
  read: [{ root: string; path: string }, null];
  thumbnail: [{ subject: Subject }, Thumbnail | null];
  patch: [{ subject: Subject }, string];
  drawings: [object, Drawing[]];
  brushes: [{ subject: Subject }, Brush[]];
  repaint: [{ subject: Subject; rows: string[] }, Edit];
  addEntry: [{ subject: Subject; field: string; entry: string }, Edit];
  map: [{ level: string; seed: number }, { width: number; height: number }];
  test: [object, { name: string; problems: Problem[] }[]];
  study: [{ level: string | null; runs: number }, { conclusion: string; page: string }];
  examples: [object, { root: string; name: string; description: string }[]];
  template: [{ template: Template; name: string }, Parcel];
  example: [{ root: string }, Parcel];
  unzip: [object, Parcel];
  zip: [object, null];
  pack: [object, string];
  bundle: [object, string];
}
