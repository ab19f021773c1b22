// Measures the built site in Chromium: npm run bench

import { join } from "node:path";
import { readdirSync, readFileSync } from "node:fs";
import { setUp } from "../tests/web/support.ts";

const VISITS = 7;
const KEYS = 400;

interface Probes {
  latencies: number[];
  longestSilence: number;
  tracks: number;
}

/** Runs in the page, before its own script. */
function installProbes(): void {
  const probes: Probes = { latencies: [], longestSilence: 0, tracks: 0 };
  let pressedAt: number | undefined;
  Object.assign(window, { probes });
  window.addEventListener("keydown", (event) => (pressedAt = event.timeStamp), true);
  new MutationObserver((changes) => {
    const change = changes.find(({ target, oldValue }) => (target as HTMLElement).dataset.drawn !== oldValue);
    if (change?.oldValue === null) performance.mark("title");
    if (change && pressedAt !== undefined) probes.latencies.push(performance.now() - pressedAt);
    if (change) pressedAt = undefined;
  }).observe(document, { subtree: true, attributeFilter: ["data-drawn"], attributeOldValue: true });

  // Listens to the music alone, which is the first thing that is connected to the speaker.
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  let [isListening, silence] = [false, -Infinity];
  AudioNode.prototype.connect = function (this: AudioNode, to: AudioNode) {
    if (to instanceof AudioDestinationNode && !isListening) {
      isListening = true;
      const ear = this.context.createScriptProcessor(4096, 1, 1);
      ear.onaudioprocess = ({ inputBuffer }) => {
        for (const sample of inputBuffer.getChannelData(0)) {
          silence = Math.abs(sample) < 0.001 ? silence + 1000 / inputBuffer.sampleRate : 0;
          probes.longestSilence = Math.max(probes.longestSilence, silence);
        }
      };
      Reflect.apply(connect, this, [ear]);
      Reflect.apply(connect, ear, [to]);
    }
    return Reflect.apply(connect, this, [to]);
  } as typeof connect;
  AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
    probes.tracks += Number(this.loop);
    start.call(this);
  };
}

const percentile = (values: number[], share: number): string =>
  (values.toSorted((one, other) => one - other)[Math.floor(values.length * share)] ?? NaN).toFixed(1);

const site = await setUp();
const titles: number[] = [];
for (let visit = 0; visit < VISITS; visit++) {
  site.served.bytes = 0;
  const { page } = await site.visit({ serviceWorkers: "block" }, site.url, installProbes);
  titles.push(await page.evaluate<number>("performance.getEntriesByName('title')[0].startTime"));
}
console.log(`Served before the title: ${(site.served.bytes / 1e6).toFixed(2)} MB`);
console.log(`To the title: ${percentile(titles, 0.5)} ms, the median of ${VISITS} first visits; the slowest ${Math.max(...titles).toFixed(0)}`);

// The steps and blows of a bot's run are pressed as keys.
site.delvers("replay --seed 1 --out run.replay");
const lines = readFileSync(join(site.folder, "run.replay"), "utf8").trim().split("\n");
const commands = lines.flatMap((line): string[] => [JSON.parse(line).step?.command].filter(Boolean));
const player = await site.visit({ viewport: { width: 1920, height: 1080 } }, `${site.url}?seed=1`, installProbes);
const probe = <Name extends keyof Probes>(name: Name): Promise<Probes[Name]> => player.page.evaluate(`probes.${name}`);
await player.click("New hero");
const nextTrack = async (after: number): Promise<void> => {
  while ((await probe("tracks")) <= after) await player.page.waitForTimeout(100);
};
await nextTrack(0);
await player.page.waitForTimeout(4000);
const tracksAtCamp = await probe("tracks");
await player.page.evaluate("probes.longestSilence = 0");
const arrows: Record<string, string> = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
for (const command of commands) {
  if (/Enemies left [1-9]/.test(await player.screen())) break;
  await player.keys(arrows[command] ?? "Escape");
}
await nextTrack(tracksAtCamp);
await player.page.waitForTimeout(2000);
console.log(`Longest silence in the music, from the camp into labyrinth 1: ${(await probe("longestSilence")).toFixed(1)} ms`);

site.delvers("drive --profile Bot --seed 1", "bot 700\n");
const saves = join(site.folder, "home/saves/base");
await player.open(join(saves, readdirSync(saves).find((name) => name.endsWith(".save")) ?? ""));
await player.click("Continue");
await player.page.waitForTimeout(3000);
await player.page.evaluate("probes.latencies = []");
const first = await player.state();
for (const command of commands.slice(700, 700 + KEYS)) {
  await player.keys(arrows[command] ?? (command.startsWith("attack") ? "f" : command.startsWith("choose") ? "1" : "Space"));
  await player.page.waitForTimeout(60);
}
const latencies = await probe("latencies");
console.log(`From a key to its frame: ${percentile(latencies, 0.5)} ms, and ${percentile(latencies, 0.95)} at the 95th percentile`);
console.log(`  over ${latencies.length} keys, from turn ${first.turn} to ${(await player.state()).turn}`);
await site.tearDown();
