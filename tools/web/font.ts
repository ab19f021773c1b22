// Turns the game's bitmap font into one that a page can use, with a square for each pixel.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";

const PIXEL = 100;
const CAP_HEIGHT = 7;

function glyphOf(character: string, rows: string[]): opentype.Glyph {
  const path = new opentype.Path();
  rows.forEach((row, y) => {
    for (const { index, 0: run } of row.matchAll(/#+/g)) {
      const [left, right, top] = [index * PIXEL, (index + run.length) * PIXEL, (CAP_HEIGHT - y) * PIXEL];
      path.moveTo(left, top);
      path.lineTo(left, top - PIXEL);
      path.lineTo(right, top - PIXEL);
      path.lineTo(right, top);
      path.close();
    }
  });
  const [unicode, width] = [character.codePointAt(0), Math.max(2, ...rows.map((row) => row.length)) - Number(rows[0]?.length === 1)];
  return new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth: (width + 1) * PIXEL, path });
}

/** Returns a CSS rule that defines the family `Pixels`, with the characters of ASCII. */
export function pixelFontRule(): string {
  const entries = readFileSync("engine/paint/assets/font.txt", "utf8").split(/^= /m).map((entry) => entry.trimEnd().split(/\r?\n/));
  const drawn = entries.flatMap(([name = "", ...rows]) => (/^[!-~]$/.test(name) ? [glyphOf(name, rows)] : []));
  const glyphs = [new opentype.Glyph({ name: ".notdef", advanceWidth: PIXEL, path: new opentype.Path() }), glyphOf(" ", []), ...drawn];
  const sizes = { unitsPerEm: 10 * PIXEL, ascender: 8 * PIXEL, descender: -2 * PIXEL };
  const font = new opentype.Font({ familyName: "Pixels", styleName: "Regular", createdTimestamp: 1, ...sizes, glyphs });
  return `@font-face{font-family:Pixels;src:url(data:font/otf;base64,${Buffer.from(font.toArrayBuffer()).toString("base64")})}`;
}
