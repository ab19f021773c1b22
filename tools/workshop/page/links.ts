// A link that carries a zipped mod in its fragment, which a browser sends to no server.

import type { Bytes } from "../../../engine/web/page/protocol.ts";
import { LONGEST_LINK } from "./limits.ts";

export type Purpose = "play" | "remix";

export interface Link {
  purpose: Purpose;
  zip: Bytes;
  level: string | null;
}

export function writeLink({ purpose, zip, level }: Link): string {
  const data = btoa(Array.from(zip, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = new URLSearchParams({ ...(level && { level }), [purpose]: data }).toString();
  if (fragment.length > LONGEST_LINK) {
    throw new Error(`a link has at most ${LONGEST_LINK} characters, and this mod needs ${fragment.length}. Share its zip instead`);
  }
  return `${location.href.split(/[?#]/)[0]}#${fragment}`;
}

export function readLink(): Link | undefined {
  const fragment = location.hash.slice(1);
  if (fragment.length > LONGEST_LINK) throw new Error(`it has more than ${LONGEST_LINK} characters`);
  const fields = new URLSearchParams(fragment);
  const purpose = (["play", "remix"] as const).find((name) => fields.has(name));
  if (!purpose) return undefined;
  const data = fields.get(purpose) ?? "";
  if (!/^[\w-]+$/.test(data) || data.length % 4 === 1) throw new Error("it has been cut short or changed");
  const zip = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  return { purpose, zip, level: fields.get("level") };
}
