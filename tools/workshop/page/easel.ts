// Shows rows of characters as a picture, and turns the pointer and the keys into strokes on it.

import type { Brush } from "./protocol.ts";
import { byId, pictureOf } from "./ui.ts";

type Cell = [x: number, y: number];

const STEPS: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The side of the largest canvas that every browser draws, in pixels. */
const LARGEST = 4096;

export class Easel {
  sign = ".";
  isFilling = false;
  /** A sprite's frames are a space apart, and that cannot be painted on. On a map a space is wall. */
  isSprite = false;
  readonly #canvas = byId<HTMLCanvasElement>("easel");
  readonly #onStroke: (rows: string[]) => void;
  #cells: string[][] = [];
  #looks = new Map<string, HTMLCanvasElement | string>();
  #cursor: Cell = [0, 0];
  #before: string | undefined;

  constructor(onStroke: (rows: string[]) => void, onPick: (sign: string) => void) {
    this.#onStroke = onStroke;
    const canvas = this.#canvas;
    const pick = (): void => onPick(this.#at(this.#cursor) ?? ".");
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => {
      this.#cursor = this.#cellOf(event);
      if (event.button === 2) return pick();
      canvas.setPointerCapture(event.pointerId);
      this.#begin();
    };
    canvas.onpointermove = (event) => this.isPainting && this.#dragTo(this.#cellOf(event));
    canvas.onlostpointercapture = () => this.#end();
    canvas.onfocus = canvas.onblur = () => this.draw();
    canvas.onkeydown = (event) => {
      const [step, [x, y]] = [STEPS[event.key], this.#cursor];
      if (step && this.#at([x + step[0], y + step[1]]) !== undefined) this.#cursor = [x + step[0], y + step[1]];
      if (event.key === "Enter") pick();
      if (event.key === " " || (step && event.shiftKey)) {
        this.#begin();
        this.#end();
      }
      if (step || event.key === " ") event.preventDefault();
      byId("easel-place").textContent = `${this.#cursor.join(", ")}: ${this.#at(this.#cursor)}`;
      this.draw();
    };
    new ResizeObserver(() => this.draw()).observe(byId("easel-frame"));
  }

  get isPainting(): boolean {
    return this.#before !== undefined;
  }

  get rows(): string[] {
    return this.#cells.map((row) => row.join(""));
  }

  get width(): number {
    return this.#cells.reduce((most, row) => Math.max(most, row.length), 1);
  }

  show(rows: string[], brushes: Brush[]): void {
    this.#cells = rows.map((row) => [...row]);
    const lookOf = ({ picture, color }: Brush): HTMLCanvasElement | string => (picture ? pictureOf(picture) : cssColor(color));
    this.#looks = new Map(brushes.filter((it) => it.picture ?? it.color).map((brush) => [brush.sign, lookOf(brush)]));
    if (this.#at(this.#cursor) === undefined) this.#cursor = [0, 0];
    this.draw();
  }

  /** A short row reads as if it went on in spaces. */
  #at([x, y]: Cell): string | undefined {
    return this.#cells[y]?.[x] ?? (this.#cells[y] && x >= 0 && x < this.width ? " " : undefined);
  }

  #cellOf({ offsetX, offsetY }: PointerEvent): Cell {
    const side = this.#canvas.clientWidth / this.width;
    return [Math.floor(offsetX / side), Math.floor(offsetY / side)];
  }

  #set([x, y]: Cell): void {
    const [row, old] = [this.#cells[y], this.#at([x, y])];
    if (!row || old === undefined || (this.isSprite && old === " ")) return;
    while (row.length < x) row.push("#");
    row[x] = this.sign;
  }

  #begin(): void {
    this.#before = this.rows.join("\n");
    const [old, waiting] = [this.#at(this.#cursor), [this.#cursor]];
    const canFill = this.isFilling && old !== undefined && old !== this.sign && !(this.isSprite && old === " ");
    for (let cell = waiting.pop(); canFill && cell; cell = waiting.pop()) {
      const [x, y] = cell;
      if (this.#at(cell) !== old) continue;
      this.#set(cell);
      waiting.push(...Object.values(STEPS).map(([across, down]): Cell => [x + across, y + down]));
    }
    this.#set(this.#cursor);
    this.draw();
  }

  /** A fast pointer skips cells, so the line to it is painted. */
  #dragTo([toX, toY]: Cell): void {
    const [x, y] = this.#cursor;
    const length = this.isFilling ? 0 : Math.max(Math.abs(toX - x), Math.abs(toY - y));
    for (let step = 1; step <= length; step++) this.#set([x + Math.round(((toX - x) * step) / length), y + Math.round(((toY - y) * step) / length)]);
    this.#cursor = [toX, toY];
    if (length > 0) this.draw();
  }

  #end(): void {
    const hasChanged = this.isPainting && this.#before !== this.rows.join("\n");
    this.#before = undefined;
    if (hasChanged) this.#onStroke(this.rows);
  }

  draw(): void {
    const [canvas, frame, width, height] = [this.#canvas, byId("easel-frame"), this.width, this.#cells.length];
    const fitting = Math.min(frame.offsetWidth / width, frame.offsetHeight / height, 48);
    // A map's pictures are sharp at whole multiples of their size.
    const unit = this.isSprite ? 1 : 16;
    const side = Math.max(1, Math.min(Math.max(Math.floor(fitting / unit) * unit, 8, unit), Math.floor(LARGEST / Math.max(width, height))));
    Object.assign(canvas, { width: width * side, height: height * side });
    const context = canvas.getContext("2d");
    if (!context) return;
    Object.assign(context, { imageSmoothingEnabled: false, font: `bold ${side * 0.75}px monospace`, textAlign: "center", textBaseline: "middle" });
    const paint = (look: HTMLCanvasElement | string | undefined, x: number, y: number): void => {
      if (typeof look === "string") Object.assign(context, { fillStyle: look }).fillRect(x * side, y * side, side, side);
      else if (look) context.drawImage(look, x * side, y * side, side, side);
    };
    this.#cells.forEach((row, y) =>
      row.forEach((sign, x) => {
        if (sign === " ") return;
        paint((x + y) % 2 ? "#292433" : "#332d47", x, y);
        if (!this.isSprite && sign !== "#") paint(this.#looks.get("."), x, y);
        if (this.#looks.has(sign)) paint(this.#looks.get(sign), x, y);
        else Object.assign(context, { fillStyle: "#ffc83d" }).fillText(sign, (x + 0.5) * side, (y + 0.55) * side);
      }),
    );
    Object.assign(context, { strokeStyle: "#ffc83d", lineWidth: 2 });
    if (canvas.matches(":focus-visible")) context.strokeRect(this.#cursor[0] * side + 1, this.#cursor[1] * side + 1, side - 2, side - 2);
  }
}

export function cssColor(color: Brush["color"]): string {
  return `#${(color ?? [0, 0, 0, 0]).map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
