// The bar that the Mutant Box spends. It is kept in memory, since a pool would start full.
import "hero/levels" as levels;

export const FULL = 100;

fn held() { run().recall("charge", 0) }

fn drain() { run().remember("charge", 0); }

fn add(hero, amount) {
    if levels::knows(hero, "box") { run().remember("charge", max(0, min(held() + amount, FULL))); }
}
