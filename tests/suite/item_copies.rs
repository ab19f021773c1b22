//! A copy of an item stays one copy, and stays the same, wherever it goes.

use crate::{situations::*, support::*};
use delvers_content::Location;
use delvers_grid::{Direction, Random};
use delvers_host::ModLoader;
use delvers_world::{Command, Profile, Rules, Start, World};
use std::{collections::BTreeMap, sync::Arc};

const KEPT: &str = "items:
  wand: { slot: quick, charges: 9 }
  axe: { slot: weapon, stats: { atk: 1 } }
affixes:
  keen: { stats: { atk: KEENNESS } }
actors: { mule: { extends: base:townsperson, follows: true } }
props: { locker: {} }
prompts:
  pawn: { title: Pawn, script: s.rhai, listing: { label: '{item}' }, options: { never: { label: Never, when: { carries: { base:gold: 9999 } } } } }
levels:
  yard: { map: '#C@.l.m..#', legend: { C: { prop: base:guild_chest }, l: { prop: locker }, m: mule } }
systems: { s: { script: s.rhai } }
patch:
  games: { base:game: { bag: 30 } }
  screens:
    base:hud: { keys: { f1: signal forge, f2: signal store, f3: signal fetch, f4: signal will, f5: signal count, f6: signal loot } }";
const REMOVED: &str = "items: { rod: { slot: amulet, charges: 5 } }\naffixes: { odd: { stats: { def: 1 } } }";
const SCRIPT: &str = r#"import "base:guild/chest" as chest;
fn copies(items) { items.filter(|it| it.exists && it.recall("serial", ()) != ()) }
fn mule() { actors().filter(|it| it.id == "m:mule")[0] }
fn locker() { props().filter(|it| it.id == "m:locker")[0] }
fn floor() { pos(4, 0).square(4) }
fn keepers() { [run(), level(), locker(), mule()] }
fn chosen(hero, choice) { hero.give(choice.entry.item); }

fn on_signal(hero, e) {
    switch e.name {
        "forge" => for serial in 0..7 {
            let made = make_item(pick(["m:wand", "m:axe", "x" + ":rod"])).upgrade(random(-2, 3)).recharge(-random(0, 4));
            for affix in ["m:keen", "x" + ":odd"] { if chance(60) { made.add_affix(affix); } }
            made.remember("serial", serial);
            hero.give(made);
        },
        "store" => store(hero, pick(copies(hero.items())) ?? return),
        "fetch" => fetch(hero, random(0, 5)),
        "will" => {
            for place in 0..6 { fetch(hero, place); }
            let worn = ["weapon", "amulet", "quick_1", "quick_2", "quick_3"].map(|slot| hero().equipped(slot));
            worn.retain(|it| it != ());
            for it in copies(hero.items()) { if it !in worn { chest::put(it); hero.take(it, 1); } }
        }
        "loot" => {
            for enemy in enemies() { enemy.damage(999); }
            for remains in props().filter(|it| it.id.ends_with("remains")) {
                remains.actor_at()?.teleport(remains.nearest_free());
                hero.teleport(remains);
            }
        }
        "count" => {
            let all = hero.items() + mule().items() + chest::contents();
            for cell in floor() { all += cell.items_at(); }
            for keeper in keepers() { all += keeper.recall("kept", []); }
            for it in copies(all) { print(`${it.recall("serial", ())} ${it.id} ${it.affixes} ${it.level} ${it.charges}`); }
        }
    }
}

fn store(hero, it) {
    let place = random(0, 7);
    switch place {
        4 => mule().give(it),
        5 => place_item(it, pick(floor().filter(|cell| cell.is_free())), 1),
        6 => chest::put(it),
        7 => ask("pawn", #{}, [#{ item: it }]),
        _ => keepers()[place].remember("kept", keepers()[place].recall("kept", []) + [it]),
    }
    hero.take(it, 1);
}

fn fetch(hero, place) {
    if place == 4 {
        for it in copies(mule().items()) { hero.give(it); mule().take(it, 1); }
    } else if place == 5 {
        for cell in floor().filter(|cell| !cell.items_at().is_empty()) {
            if cell == mule().pos { mule().teleport(cell.nearest_free()); }
            hero.teleport(cell);
            hero.pick_up();
        }
    } else {
        let kept = keepers()[place].recall("kept", []);
        for it in kept.filter(|it| it.exists) { hero.give(it); }
        keepers()[place].remember("kept", kept.filter(|it| !it.exists));
    }
}"#;

fn rules_with(keenness: i64, has_both_mods: bool) -> Arc<Rules> {
    let (own, kept) = (manifest("m") + "optional: { x: '*' }", KEPT.replace("KEENNESS", &keenness.to_string()));
    let mut mods = vec![Location::in_memory("m", [("mod.yaml", &*own), ("a.yaml", &kept), ("s.rhai", SCRIPT)])];
    mods.extend(has_both_mods.then(|| Location::in_memory("x", [("mod.yaml", &*manifest("x")), ("a.yaml", REMOVED)])));
    let load = ModLoader::new(base_search(mods)).load();
    load.rules.unwrap_or_else(|| panic!("{:#?}", load.diagnostics))
}

fn signal(world: &mut World, name: &str) {
    world.play(&Command::Signal(name.into())).unwrap();
}

/// Takes what the open prompt offers, until it closes.
fn take_all_offers(world: &mut World) -> usize {
    let next = |world: &World| world.options(world.prompt()?).find(|offer| offer.is_enabled()).map(|offer| offer.name);
    std::iter::from_fn(|| next(world).map(|name| world.play(&Command::Choose(name)).unwrap())).count()
}

/// Describes every copy that can be found with all the mods, on a fork.
fn census(world: &World, all_mods: &Arc<Rules>) -> Vec<String> {
    let mut world = world.fork();
    world.reload(all_mods.clone()).unwrap();
    take_all_offers(&mut world);
    signal(&mut world, "count");
    assert_eq!(world.take_faults(), []);
    let mut lines = world.take_printed();
    lines.sort();
    lines
}

#[test]
fn each_copy_is_found_exactly_once_and_unchanged_wherever_it_has_been() {
    let variants = [rules_with(1, true), rules_with(2, true), rules_with(1, false)];
    let (all_mods, mut counts) = (&variants[0], BTreeMap::<&str, usize>::new());
    for seed in 0..12 {
        let mut random = Random::stream(seed, "copies");
        let start = Start { seed, level: all_mods.content().find("yard", "m").ok(), ..Start::default() };
        let mut profile = Profile { name: "Wren".into(), ..Profile::default() };
        let mut world = profile.open(all_mods, &start, delvers_world::Wanted::Usual).unwrap().world;
        signal(&mut world, "forge");
        let forged = census(&world, all_mods);
        assert_eq!(forged.len(), 7);

        for step in 0..120 {
            let (rules, hero) = (random.pick(&variants).unwrap(), world.hero());
            let keys: Vec<_> = hero.stacks().filter(|it| !it.item.is_plain()).map(|it| hero.key_of(it)).collect();
            let key = random.pick(&keys).cloned();
            let mut play = |command: Option<Command>| command.is_some_and(|it| world.play(&it).is_ok());
            let (what, happened) = match random.within(0..=13) {
                0 | 1 => ("equipped", play(key.map(Command::Equip))),
                2 => ("unequipped", play(key.map(Command::Unequip))),
                3 => ("dropped", play(key.map(Command::Drop))),
                4 | 5 => {
                    ("walked", play(random.pick(&[Direction::Left, Direction::Right]).map(|&it| Command::Step(it))))
                }
                6 | 7 => ("stored", play(Some(Command::Signal("store".into())))),
                8 => ("fetched", play(Some(Command::Signal("fetch".into())))),
                9 => ("reloaded", world.reload(rules.clone()).is_ok()),
                10 => {
                    world = reopen(&mut profile, &world, rules, &start);
                    ("saved", true)
                }
                11 if random.chance(40) => {
                    world.reload(all_mods.clone()).unwrap();
                    take_all_offers(&mut world);
                    signal(&mut world, "will");
                    let wears_a_copy = world.hero().equipment().any(|(_, stack)| !stack.item.is_plain());
                    world.reload(rules.clone()).unwrap();
                    world.give_up();
                    world = reopen(&mut profile, &world, all_mods, &Start { seed: step, ..start.clone() });
                    // A scavenger may stand on the remains until its death is resolved.
                    (0..2).for_each(|_| signal(&mut world, "loot"));
                    ("inherited", wears_a_copy)
                }
                _ => {
                    let is_at_the_chest = world.prompt().is_some_and(|it| it.def.as_str() == "base:guild_withdraw");
                    (if is_at_the_chest { "withdrawn" } else { "redeemed" }, take_all_offers(&mut world) > 0)
                }
            };
            *counts.entry(what).or_default() += usize::from(happened);
            assert_eq!(world.take_faults(), [], "seed {seed}, step {step}: {what}");
            assert_eq!(census(&world, all_mods), forged, "seed {seed}, step {step}: {what}");
        }
    }
    assert!(counts.len() == 11 && counts.values().all(|&count| count >= 3), "{counts:?}");
}
