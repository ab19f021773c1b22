// The running game: passes commands to the engine's worker, and acts on what comes back.

import { readBeginning, rememberBeginning } from "./beginning.ts";
import { canvas, draw, surroundings } from "./display.ts";
import { startEngine } from "./engine.ts";
import type { Assets, Engine } from "./engine.ts";
import { conductMusic } from "./music.ts";
import { copyText, notify, wordsFor } from "./notice.ts";
import { today } from "./protocol.ts";
import type { Bytes, Command, FromWorker, Input, Report, Status } from "./protocol.ts";
import { narrate, say } from "./reader.ts";
import { Speaker, toClip } from "./speaker.ts";
import type { Store } from "./store.ts";
import { useLanguage, words } from "./words.ts";

/** A second crash within this time is not followed by another start of the same run. */
const CRASH_LOOP_MILLISECONDS = 5000;

export class Game {
  readonly #assets: Assets;
  readonly #store: Store;
  readonly #speaker = new Speaker();
  readonly #conduct: (status: Status) => void;
  #engine: Engine | undefined;
  #beginning = readBeginning();
  #edition = "";
  #sent = 0;
  #answered = 0;
  #lastDeath = -Infinity;

  constructor(assets: Assets, store: Store) {
    [this.#assets, this.#store] = [assets, store];
    this.#conduct = conductMusic(assets, store, this.#speaker);
  }

  get isBusy(): boolean {
    return this.#engine !== undefined && this.#answered < this.#sent;
  }

  /** Starts a new worker on the stored files, in place of any other. */
  start(): void {
    this.#engine?.stop();
    this.#engine = startEngine(this.#assets, this.#store.files(), (message) => this.#receive(message));
    [this.#sent, this.#answered, this.#edition] = [0, 0, ""];
    const random = Math.floor(Math.random() * 2 ** 32);
    this.send({ type: "start", ...this.#beginning, random, today: today(), surroundings: surroundings() });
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
        return this.#actOn(message.report, message.bytes);
      case "clip":
        if (message.samples) this.#speaker.learnSound(message.id, toClip(message.samples, message.bytes));
        return;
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
    [this.#edition, this.#beginning] = [status.edition, rememberBeginning(status)];
    document.title = canvas.ariaLabel = status.title;
    document.body.classList.toggle("playing", status.narration.dialog === null);
    Object.assign(canvas.dataset, { hash: status.hash ?? "", turn: status.turn ?? "" });
    useLanguage(status.language);
    narrate(status, this.input);
    this.#speaker.setVolumes(status.volumes);
    this.#conduct(status);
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
