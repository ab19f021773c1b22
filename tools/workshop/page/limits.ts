// The sizes past which a file or a link is refused. `src/parcel.rs` checks those of what a zip holds.

export const MOST_MEGABYTES = 32;
export const MOST_FILES = 2000;
/** In characters. Browsers take longer links, but few places that a link is pasted into do. */
export const LONGEST_LINK = 100_000;

export function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new Error(`a mod in the workshop has at most ${MOST_MEGABYTES} MB`);
}
