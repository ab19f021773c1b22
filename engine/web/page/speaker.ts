// Plays the engine's clips, with the fades and levels of `engine/audio/src/mixer.rs`.

import type { Bytes, Samples } from "./protocol.ts";

const CROSS_FADE_SECONDS = 1.2;
const SOUND_HEADROOM = 0.6;
const DUCKED = 0.2;

interface Clip extends Samples {
  buffer: AudioBuffer;
}

export function toClip(samples: Samples, bytes: Bytes): Clip {
  const all = new Float32Array(bytes.buffer);
  const length = all.length / 2;
  const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate: samples.rate });
  for (const side of [0, 1]) buffer.copyToChannel(all.subarray(side * length, (side + 1) * length), side);
  return { ...samples, buffer };
}

export class Speaker {
  readonly #context = new AudioContext();
  readonly #music = new GainNode(this.#context);
  readonly #ducked = new GainNode(this.#context);
  readonly #sounds = new GainNode(this.#context);
  readonly #clips = new Map<string, Clip>();
  #track: { source: AudioBufferSourceNode; fader: GainNode } | undefined;

  constructor() {
    this.#ducked.connect(this.#music).connect(this.#context.destination);
    this.#sounds.connect(this.#context.destination);
    document.addEventListener("visibilitychange", () => (document.hidden ? void this.#context.suspend() : this.wake()));
  }

  /** A browser is silent until this is called after the player has pressed something. */
  wake(): void {
    if (this.#context.state !== "running" && !document.hidden) void this.#context.resume();
  }

  setVolumes([music, sounds]: [number, number]): void {
    this.#music.gain.value = music * music;
    this.#sounds.gain.value = sounds * sounds * SOUND_HEADROOM;
  }

  playMusic(clip: Clip | undefined): void {
    const [now, old] = [this.#context.currentTime, this.#track];
    old?.fader.gain.setTargetAtTime(0, now, CROSS_FADE_SECONDS / 4);
    old?.source.stop(now + 2 * CROSS_FADE_SECONDS);
    this.#track = undefined;
    if (!clip) return;
    const { buffer, loopStart, rate } = clip;
    const loop = { loop: loopStart !== null, loopStart: (loopStart ?? 0) / rate, loopEnd: buffer.duration };
    const source = new AudioBufferSourceNode(this.#context, { buffer, ...loop });
    const fader = new GainNode(this.#context, { gain: old ? 0 : 1 });
    fader.gain.setTargetAtTime(1, now, CROSS_FADE_SECONDS / 6);
    source.connect(fader).connect(this.#ducked);
    source.start();
    this.#track = { source, fader };
  }

  /** The engine renders a sound when it is first played, so it plays as it arrives. */
  learnSound(id: string, clip: Clip): void {
    this.#clips.set(id, clip);
    this.playSound(id);
  }

  forgetSounds(): void {
    this.#clips.clear();
  }

  playSound(id: string): void {
    const clip = this.#clips.get(id);
    // Sounds that were queued in silence would all play at once.
    if (!clip || this.#context.state !== "running") return;
    const source = new AudioBufferSourceNode(this.#context, { buffer: clip.buffer, detune: (2 * Math.random() - 1) * clip.vary });
    source.connect(this.#sounds);
    source.start();
    if (!clip.ducks) return;
    const now = this.#context.currentTime;
    this.#ducked.gain.cancelScheduledValues(now).setTargetAtTime(DUCKED, now, 0.03);
    this.#ducked.gain.setTargetAtTime(1, now + (clip.buffer.duration * 2) / 3, 0.3);
  }
}
