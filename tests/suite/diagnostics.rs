//! Snapshots of what a modder reads. `INSTA_UPDATE=always cargo test diagnostics` writes them again.

use crate::support::*;

fn report(files: &[(&str, &str)]) -> String {
    let load = load_with(files);
    assert!(load.rules.is_none());
    load.diagnostics.iter().map(|diagnostic| diagnostic.render(false) + "\n\n").collect()
}

#[test]
fn definitions() {
    let text = "\
actors:
  imp:
    extends: base:goblin
    nmae: Imp
    sprite: base:gobiln
    behaviour: scripts/imp.rhai
    stats: { hp: many, speed: 2 }
  ghost:
    extends: base:goblin
    stats: { hp: { $add: -3 } }
    traits:
      base:casts_bolts: { powr: 2, range: far }
      base:summons: {}
items:
  wand:
    slot: quik
    stack: 0
    target: everyone
loot:
  dust: { items: { base:ether: 0 } }
  debt: { items: { base:ether: -1 } }
  loop: { tables: { loop: 1 } }
";
    insta::assert_snapshot!(report(&[("a.yaml", text), ("imp.rhai", "")]));
}

#[test]
fn levels_and_art() {
    let text = "\
levels:
  crowded:
    extends: base:labyrinth_1
    enemies: 5000
  backwards:
    extends: base:labyrinth_1
    generator: { rooms: [8, 3], room_size: 400 }
  vault:
    map: |
      ########
      #@.x#.g#
      ########
    legend: { g: base:goblin }
  nothing: {}
  astray: { extends: base:labyrinth_1, traits: { base:portal: { to: labyrinth_3 } } }
  ring: { extends: base:labyrinth_1, after: ring }
sprites:
  ragged:
    pixels: |
      111
      11
  odd:
    pixels: |
      111
      1?1
  photo: { image: photo.png }
screens:
  hud:
    keys: { entr: wait, x: use base:poultise }
  stats:
    panels:
      a:
        at: [0, 0, 10, 10]
        widgets:
          luck: { type: text, text: \"{stat.luck} {rule.enemy_left}\" }
";
    insta::assert_snapshot!(report(&[("a.yaml", text), ("photo.png", "GIF89a")]));
}

#[test]
fn scripts() {
    let definitions = "\
actors:
  a: { extends: base:goblin, behaviour: a.rhai }
  b: { extends: base:goblin, behaviour: b.rhai }
  c: { extends: base:goblin, behaviour: c.rhai }
  d: { extends: base:goblin, behaviour: d.rhai }
";
    let a = "\
import \"base:library/mana\" as mana;

fn act(me) {
    me.atack(hero());
    me.heal();
    spawn(\"goblin\", me);
    if me.pool(\"health\") < 2 && me.pos() == hero().pos {
        mana::pays(me, 1);
    }
}

fn on_damagd(me, e) {}

fn rule_damage(amount) { amount }
";
    let scripts = [
        ("a.rhai", a),
        ("b.rhai", "fn act(me) {\n    let x = 1\n    x += 1;\n}"),
        ("c.rhai", "fn act(me) {\n    let target = hero();\n    me.attack(targte);\n}"),
        ("d.rhai", "import \"../../secret\" as s;\nfn act(me) {}"),
    ];
    insta::assert_snapshot!(report(&[&[("a.yaml", definitions)][..], &scripts].concat()));
}

#[test]
fn a_file_with_broken_syntax_causes_no_errors_about_what_it_defines() {
    let load = load_with(&[
        ("a.yaml", "actors:\n  imp: { extends: base:goblin\n"),
        ("b.yaml", "actors: { big: { extends: imp } }"),
    ]);
    assert_eq!(load.diagnostics.iter().map(|it| it.file().unwrap()).collect::<Vec<_>>(), ["m/a.yaml"]);
}

#[test]
fn a_mods_text_cannot_steer_the_terminal() {
    let sandbox = Sandbox::with_mod("actors:\n  imp: { extends: \"\\e[2Jx\" } # \u{202e}\n");
    sandbox.replace("m/mod.yaml", "name: m", "name: \"\\e]0;x\\a\"");
    let output = sandbox.run(&["check", "--mod", "m"]);
    assert_eq!(output.code, 1);
    assert!(!output.stdout.contains(['\u{1b}', '\u{202e}']), "{:?}", output.stdout);
}
