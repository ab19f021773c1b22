// What the page, the worker and the engine say to each other. `src/protocol.rs` describes the engine's side.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Point = [x: number, y: number];
export type Button = "a" | "b" | "x" | "y" | "lb" | "rb" | "lt" | "rt" | "select" | "start";

export type Input =
  | { type: "key"; key: string; code: string; isRepeat: boolean }
  | { type: "paste"; text: string }
  | { type: "pointer"; at: Point | null }
  | { type: "click" | "tap" | "hold"; at: Point }
  | { type: "rightClick" | "lift" }
  | { type: "scroll"; isUp: boolean }
  | { type: "button"; button: Button }
  | { type: "stick"; x: number; y: number };

export interface Surroundings {
  width: number;
  height: number;
  ratio: number;
  isPhone: boolean;
  isPlayerPresent: boolean;
  isMotionReduced: boolean;
  languages: readonly string[];
}

/** Where play begins: at what a link names, or in the run that was being played. */
export interface Beginning {
  game: string | null;
  seed: string | null;
  isDated: boolean;
  profile: string | null;
}

/** A request after which the worker draws and reports. */
export type Command =
  | ({ type: "start"; random: number; today: string; surroundings: Surroundings } & Beginning)
  | ({ type: "surroundings" } & Surroundings)
  | { type: "input"; input: Input }
  | { type: "open"; name: string }
  // Only the workshop's module takes orders and questions.
  | { type: "order"; order: object };

export type Request =
  | Command
  | { type: "shipped" | "frame" | "report" }
  | { type: "ask"; ask: object }
  | { type: "file"; path: string }
  | { type: "load"; game: string; mods: string[] }
  | { type: "advance"; milliseconds: number; today: string }
  | { type: "render"; id: string };

export interface Frame {
  width: number;
  height: number;
  x: number;
  y: number;
  scale: number;
}

export interface Change {
  path: string;
  from: number;
  length: number | null;
}

export interface Target {
  label: string;
  at: [x: number, y: number, width: number, height: number];
}

export interface Status {
  title: string;
  language: string;
  game: string;
  mods: string[];
  edition: string;
  profile: string | null;
  hash: string | null;
  turn: number | null;
  music: string | null;
  volumes: [music: number, sounds: number];
  narration: { log: string[]; screen: string[]; dialog: string | null; focus: string };
  controls: Target[];
}

export type News =
  | { type: "refused"; name: string; cause: string }
  | { type: "badLink"; cause: string }
  | { type: "modAdded"; name: string }
  | { type: "saveAdded"; name: string; earlierName: string | null };

export interface Fault {
  message: string;
  file: string | null;
  line: number | null;
  column: number | null;
  help: string | null;
}

export interface Report {
  wait: number | null;
  changes: Change[];
  sounds: string[];
  copy: string | null;
  news: News[];
  warnings: string[];
  faults: Fault[];
  printed: string[];
  scenarios: string[];
  status: Status | null;
}

export interface Samples {
  rate: number;
  loopStart: number | null;
  vary: number;
  ducks: boolean;
}

/** Requests that a worker carries out as it boots. */
export type Prelude = [Request, Bytes?][];

export type ToWorker =
  | { type: "boot"; module: WebAssembly.Module; prelude: Prelude }
  | { type: "request"; request: Request; bytes?: Bytes }
  | { type: "command"; command: Command; bytes?: Bytes }
  | { type: "load"; game: string; mods: string[] }
  | { type: "render"; id: string };

/** `answered` counts the commands that the worker has carried out. */
export type FromWorker =
  | { type: "frame"; frame: Frame; bytes: Bytes; answered: number }
  | { type: "report"; report: Report; bytes: Bytes; answered: number }
  | { type: "clip"; id: string; samples: Samples | null; bytes: Bytes }
  | { type: "reply"; reply: unknown; bytes: Bytes }
  | { type: "died"; cause: string };

/** The date in UTC, so that all players have the same dated run at the same moment. */
export const today = (): string => new Date().toISOString().slice(0, 10);
