// Adds a room, an enemy or a sprite, ready to be painted.

import type { Subject } from "./protocol.ts";
import type { Shop } from "./shop.ts";
import { askFor, byId, idFrom, mention } from "./ui.ts";

interface Starter {
  button: string;
  folder: string;
  /** The kind of the definition that has the drawing. */
  kind: "rooms" | "sprites";
  text(id: string): string;
  /** Where it is entered in the level that is being played, and with what weight. */
  use?: [field: string, weight: number];
}

const block = (rows: string[]): string => rows.map((row) => `      ${row}\n`).join("");
/** `rows` are the lowest of 16. */
const sprite = (id: string, rows: string[] = []): string => `sprites:\n  ${id}:\n    pixels: |\n${block([...Array<string>(16 - rows.length).fill(".".repeat(16)), ...rows])}`;
/** So that an enemy can be seen before it is drawn. */
const BLOB = ["......1111......", ".....1oooo1.....", "....1oo1o1o1....", "....1oooooo1....", ".....111111....."];

const STARTERS: Starter[] = [
  {
    button: "new-room",
    folder: "rooms",
    kind: "rooms",
    text: (id) => `rooms:\n  ${id}:\n    map: |\n${block(["#######", ...Array<string>(5).fill("#.....#"), "#######"])}    legend:\n`,
    use: ["set_pieces", 1000],
  },
  {
    button: "new-enemy",
    folder: "enemies",
    kind: "sprites",
    text: (id) => `actors:\n  ${id}:\n    extends: base:enemy\n    sprite: ${id}\n    stats: { hp: 3, atk: 2 }\n\n${sprite(id, BLOB)}`,
    use: ["spawns", 2],
  },
  { button: "new-sprite", folder: "sprites", kind: "sprites", text: sprite },
];

export function setUpStarters(shop: Shop, paint: (subject: Subject) => void): void {
  const add = async ({ folder, kind, text, use }: Starter, name: string): Promise<void> => {
    const id = idFrom(name);
    if (!/^\p{L}/u.test(id)) throw new Error("a name starts with a letter");
    if (id === "null") throw new Error("to YAML, null means nothing");
    const subject = { kind, id: `${shop.lastCheck.id}:${id}` };
    const kinds = folder === "enemies" ? [kind, "actors"] : [kind];
    const all = await shop.helper.ask("catalog", {});
    if (all.some((entry) => entry.subject.id === subject.id && kinds.includes(entry.subject.kind))) throw new Error(`${id} is there already`);
    shop.create(`${folder}/${id}.yaml`, text(id));
    paint(subject);
    if (!use) return;
    const level = [shop.level, ...(shop.level?.isOwn ? [] : shop.lastCheck.levels)].find((it) => it?.isOwn && !it.isDrawn);
    if (!level) return mention(`${id} is in no level yet. Name it in a drawn level's legend, or under a generated level's ${use[0]}.`);
    await shop.edit(() => shop.helper.ask("addEntry", { subject: { kind: "levels", id: level.id }, field: use[0], entry: `${id}: ${use[1]}` }));
  };
  for (const starter of STARTERS) byId(starter.button).onclick = () => askFor("What is it called?", "", (name) => add(starter, name));
  // Another game has its own idea of an enemy.
  shop.onCheck(({ game }) => (byId("new-enemy").hidden = game !== "base"));
}
