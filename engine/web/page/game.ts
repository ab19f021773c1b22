// The running game: passes commands to the engine's worker, and acts on what comes back.

import { canvas, draw, surroundings, watchSurroundings } from "./display.ts";
import { startEngine } from "./engine.ts";
import type { Assets, Engine } from "./engine.ts";
import { listenToGamepads } from "./gamepad.ts";
import { listenToFingers, listenToKeys, listenToMouse } from "./input.ts";
import { conductMusic } from "./music.ts";
import { copyText, notify, wordsFor } from "./notice.ts";
import { today } from "./protocol.ts";
import type { Beginning, Bytes, Command, FromWorker, Input, Report, Request, Status } from "./protocol.ts";
import { narrate, say } from "./reader.ts";
import { Speaker, toClip } from "./speaker.ts";
import type { Store } from "./store.ts";
import { words } from "./words.ts";

/** A second crash within this time is not followed by another start of the same run. */
const CRASH_LOOP_MILLISECONDS = 5000;

/** The page that a game is part of. */
export interface Host {
  beginning: Beginning;
  /** Returns where play is to begin again after a crash. */
  onStatus(status: Status): Beginning;
  onReport?(report: Report): void;
  onReply?(reply: unknown): void;
}

export class Game {
  isMuted = false;
  readonly #host: Host;
  readonly #assets: Assets;
  readonly #store: Store;
  readonly #speaker = new Speaker();
  readonly #conduct: (status: Status) => void;
  #engine: Engine | undefined;
  #beginning: Beginning;
  #edition = "";
  #sent = 0;
  #answered = 0;
  #lastDeath = -Infinity;

  constructor(assets: Assets, store: Store, host: Host) {
    [this.#assets, this.#store, this.#host, this.#beginning] = [assets, store, host, host.beginning];
    this.#conduct = conductMusic(assets, store, this.#speaker);
  }

  get isRunning(): boolean {
    return this.#engine !== undefined;
  }

  get isBusy(): boolean {
    return this.isRunning && this.#answered < this.#sent;
  }

  /** Starts a new worker on the stored files, in place of any other. */
  start(): void {
    this.#engine?.stop();
    this.#engine = startEngine(this.#assets, this.#store.files(), (message) => this.#receive(message));
    [this.#sent, this.#answered, this.#edition] = [0, 0, ""];
    const random = Math.floor(Math.random() * 2 ** 32);
    this.send({ type: "start", ...this.#beginning, random, today: today(), surroundings: surroundings() });
  }

  /** Passes on the player's input from now on. */
  listen(): void {
    watchSurroundings(() => this.send({ type: "surroundings", ...surroundings() }));
    listenToKeys(this.input, () => this.isBusy);
    for (const listen of [listenToMouse, listenToFingers, listenToGamepads]) listen(this.input);
  }

  stop(): void {
    this.#engine?.stop();
    this.#engine = undefined;
    this.#speaker.playMusic(undefined);
  }

  send(command: Command, bytes?: Bytes): void {
    this.#engine?.send({ type: "command", command, bytes });
    this.#sent += 1;
    this.showProgress();
  }

  /** Nothing is drawn after it, and its reply goes to the host. */
  request(request: Request, bytes?: Bytes): void {
    this.#engine?.send({ type: "request", request, bytes });
  }

  readonly input = (input: Input): void => {
    if (input.type !== "pointer") this.#speaker.wake();
    this.send({ type: "input", input });
  };

  /** Lets a program that drives the page wait until all that it did has been carried out and stored. */
  showProgress(): void {
    canvas.dataset.state = this.isBusy ? "busy" : this.#store.hasUnstored ? "unstored" : "idle";
  }

  #receive(message: FromWorker): void {
    switch (message.type) {
      case "frame":
        draw(message.frame, message.bytes);
        canvas.dataset.drawn = String(message.answered);
        return;
      case "report":
        this.#answered = message.answered;
        this.#actOn(message.report, message.bytes);
        return this.#host.onReport?.(message.report);
      case "clip":
        if (message.samples) this.#speaker.learnSound(message.id, toClip(message.samples, message.bytes));
        return;
      case "reply":
        return this.#host.onReply?.(message.reply);
      case "died":
        return this.#recover(message.cause);
    }
  }

  #actOn({ changes, status, sounds, copy, news, warnings }: Report, bytes: Bytes): void {
    this.#store.apply(changes, bytes);
    if (status) this.#show(status);
    for (const id of sounds) this.#speaker.playSound(id);
    say(warnings);
    if (news.length > 0) notify(news.map(wordsFor).join("\n"));
    if (copy !== null) void copyText(copy);
    this.showProgress();
  }

  #show(status: Status): void {
    if (status.edition !== this.#edition) this.#speaker.forgetSounds();
    [this.#edition, this.#beginning] = [status.edition, this.#host.onStatus(status)];
    canvas.ariaLabel = status.title;
    document.body.classList.toggle("playing", status.narration.dialog === null);
    Object.assign(canvas.dataset, { hash: status.hash ?? "", turn: status.turn ?? "" });
    narrate(status, this.input);
    const volumes: Status["volumes"] = this.isMuted ? [0, 0] : status.volumes;
    this.#speaker.setVolumes(volumes);
    this.#conduct({ ...status, volumes });
  }

  #recover(cause: string): void {
    const isLoop = this.#answered === 0 || performance.now() - this.#lastDeath < CRASH_LOOP_MILLISECONDS;
    this.#lastDeath = performance.now();
    if (isLoop && this.#beginning.profile === null) {
      this.stop();
      document.body.classList.remove("playing");
      return notify(words.staysDead(cause), { label: words.reload, act: () => location.reload() });
    }
    if (isLoop) this.#beginning = { ...this.#beginning, profile: null };
    notify(words.died(cause));
    this.start();
  }
}
