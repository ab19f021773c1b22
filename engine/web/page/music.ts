// Has a second worker render the music. The old track plays on until the new one is ready.

import { startEngine } from "./engine.ts";
import type { Assets, Engine } from "./engine.ts";
import type { Status } from "./protocol.ts";
import { toClip } from "./speaker.ts";
import type { Speaker } from "./speaker.ts";
import type { Store } from "./store.ts";

/** Returns the function to call with each status. */
export function conductMusic(assets: Assets, store: Store, speaker: Speaker): (status: Status) => void {
  let renderer: { engine: Engine; edition: string } | undefined;
  let wanted: string | null = null;
  const startRenderer = ({ game, mods }: Status): Engine => {
    const files = store.files().filter(([path]) => path.startsWith("mods"));
    const engine = startEngine(assets, files, (message) => {
      if (message.type === "clip" && message.id === wanted) {
        speaker.playMusic(message.samples ? toClip(message.samples, message.bytes) : undefined);
      } else if (message.type === "died") {
        // A damaged recording plays as silence. The next track gets a new worker.
        engine.stop();
        renderer = undefined;
        speaker.playMusic(undefined);
      }
    });
    engine.send({ type: "load", game, mods });
    return engine;
  };
  return (status) => {
    const track = status.volumes[0] > 0 ? status.music : null;
    const isOutdated = renderer !== undefined && renderer.edition !== status.edition;
    if (track === wanted && !isOutdated) return;
    if (isOutdated) {
      renderer?.engine.stop();
      renderer = undefined;
    }
    wanted = track;
    if (track === null) return speaker.playMusic(undefined);
    renderer ??= { engine: startRenderer(status), edition: status.edition };
    renderer.engine.send({ type: "render", id: track });
  };
}
