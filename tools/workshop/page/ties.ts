// Edits of several files that belong together, such as a rename's. Undoing one of them undoes the others.

import type { ChangeSet, Text, Transaction } from "@codemirror/state";

/** An edit of one file. */
export interface Step {
  path: string;
  before: Text;
  changes: ChangeSet;
  after: Text;
}

/** Older edits are undone file by file. */
const MOST_TIES = 20;

export const stepOf = (path: string, { startState, changes, newDoc }: Transaction): Step => ({ path, before: startState.doc, changes, after: newDoc });

const reversed = ({ path, before, changes, after }: Step): Step => ({ path, before: after, changes: changes.invert(before), after: before });

export class Ties {
  #all: Step[][] = [];

  tie(steps: Step[]): void {
    if (steps.length > 1) this.#all = [steps, steps.map(reversed), ...this.#all].slice(0, 2 * MOST_TIES);
  }

  /** The other files' steps that go with an undo or a redo. */
  followersOf({ path, before, after }: Step): Step[] {
    const steps = this.#all.find((tie) => tie.some((step) => step.path === path && step.before.eq(before) && step.after.eq(after)));
    return steps?.filter((step) => step.path !== path) ?? [];
  }
}
