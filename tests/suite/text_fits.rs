//! Every text of the base game fits its box, in both languages, in the window and in the smallest terminal. Every screen
//! fits a phone too.

use crate::{player::Player, support::*};
use delvers_content::defs::{ActorDef, EffectDef, ItemDef, LevelDef, PromptDef, PropDef, ScreenDef};
use delvers_grid::Pos;
use delvers_view::Input;
use std::collections::BTreeSet;

/// As a run begins, it does what the scenario's `remember` asks, so that anything can be put on show.
const STAGE_HAND: &str = r#"
fn on_run_start(hero) {
    let show = run().recall("base:show", #{});
    if "prompt" in show {
        let entries = (show.get("items") ?? []).map(|id| #{ item: item(id), price: 100, left: 4, count: 2, note: "You are wearing it." });
        ask(show.prompt, #{ gold: 999, number: 1, picks: 2, arriving: item("base:invisibility_elixir") }, entries);
    }
    if "ending" in show { win(show.ending); }
    if "area" in show { cover(show.area, [hero.offset(1, 0)]); }
    if "effect" in show { hero.add_effect(show.effect); }
    if "hurt" in show { for foe in enemies() { foe.damage(foe.stat("hp") * show.hurt / 100); } }
    if "words" in show { say(show.words); show_hint(show.words); }
}
"#;

struct Tour {
    player: Player,
    clipped: BTreeSet<String>,
    pictures: usize,
}

impl Tour {
    fn look(&mut self) {
        self.player.picture();
        self.clipped.extend(self.player.0.clipped_texts().iter().cloned());
        self.player.cells();
        self.clipped.extend(self.player.0.clipped_texts().iter().map(|text| format!("in a terminal: {text}")));
        // The pointer is moved in pixels.
        self.player.picture();
        self.pictures += 1;
        assert_eq!(self.player.0.take_report().faults, []);
    }

    /// With the focus on each of its first buttons in turn.
    fn browse(&mut self, steps: usize) {
        for step in 0..steps {
            // This tour also opens the play screen as a dialog, which no player can.
            if step < 12 && self.player.0.top_screen_id().is_none_or(|id| id.id().bare() != "hud") {
                self.clipped.extend(self.player.faults_on_phones());
            }
            self.look();
            self.player.keys("down");
        }
    }

    /// The level with the longest name leaves the least room.
    fn stage(&mut self, show: &str, more: &str) {
        // There is room for the largest boss.
        let map = format!("#@{}..#\\n##...#\\n##...#", if more.contains("legend") { 'x' } else { '.' });
        self.player.enter(&format!(
            "level: labyrinth_5\nmap: \"{map}\"\nremember: {{ run: {{ show: {{ {show} }} }} }}\n{more}"
        ));
    }

    fn examine(&mut self, show: &str, more: &str) {
        self.stage(show, more);
        self.look();
        self.player.point_at_cell(2, 0);
        self.look();
    }
}

fn clipped_in(language: &str) -> BTreeSet<String> {
    let rules = base_rules();
    let content = rules.content();
    // Each screen gets a key of its own on the pause menu. That spoils the list of keys, which is looked at afterwards.
    let screens: Vec<_> = content.all::<ScreenDef>().keys().zip('一'..).collect();
    let keys: Vec<String> = screens.iter().map(|(id, key)| format!("{key}: open {id}")).collect();
    let definitions = format!(
        "systems: {{ s: {{ script: a.rhai }} }}\npatch: {{ screens: {{ base:pause: {{ keys: {{ {} }} }} }} }}",
        keys.join(", ")
    );
    let mut tour = Tour {
        player: Player::with_mod(&[("a.yaml", &definitions), ("a.rhai", STAGE_HAND)]),
        clipped: BTreeSet::new(),
        pictures: 0,
    };
    tour.player.0.prefer_languages([language]);
    for (_, key) in screens.iter().filter(|(id, _)| id.id().bare() != "keys") {
        tour.stage("", "");
        tour.player.keys(&format!("escape {key}"));
        tour.browse(3);
    }
    tour.player = Player::with_mod(&[("a.yaml", "systems: { s: { script: a.rhai } }"), ("a.rhai", STAGE_HAND)]);
    tour.player.0.prefer_languages([language]);
    tour.stage("", "");
    tour.player.keys("k");
    tour.look();

    let items: Vec<&str> = content.all::<ItemDef>().keys().map(|id| id.as_str()).collect();
    for (id, prompt) in content.all::<PromptDef>() {
        let listed = if prompt.listing.is_some() { &items[..] } else { &[] };
        let laden = "hero: { hp: 1, items: { firewood: 9, ration: 1, monster_meat: 1 } }";
        tour.stage(&format!("prompt: {id}, items: {listed:?}"), laden);
        tour.browse(listed.len() + 1);
    }
    for ending in ["victory", "ending_marked", "ending_devourer", "game_over"] {
        tour.stage(&format!("ending: base:{ending}"), "");
        tour.browse(1);
    }
    for item in items {
        tour.examine("", &format!("legend: {{ x: {{ item: {item} }} }}"));
        tour.stage("", &format!("hero: {{ items: {{ {item}: 1 }} }}"));
        tour.player.keys("i");
        tour.player.0.handle(Input::Pointer(Some(Pos::new(86, 148))));
        tour.look();
    }
    for (id, _) in content.all::<PropDef>() {
        tour.examine("", &format!("legend: {{ x: {{ prop: {id} }} }}"));
    }
    for (id, actor) in content.all::<ActorDef>().iter().filter(|(_, actor)| actor.sprite.is_some()) {
        for hurt in [0, 50, 95].into_iter().take(actor.phases.len().max(1)) {
            tour.examine(&format!("hurt: {hurt}"), &format!("legend: {{ x: {id} }}"));
        }
        tour.player.keys("b");
        tour.look();
    }
    for (id, effect) in content.all::<EffectDef>() {
        tour.examine(&format!("area: {id}"), "");
        // Only the small ones are icons, for an actor's effects.
        if effect.sprite.as_ref().and_then(|it| content.picture(it)).is_some_and(|it| it.size.w <= 8) && !effect.warning
        {
            tour.stage(&format!("effect: {id}"), "");
            tour.look();
        }
    }
    for (id, _) in content.all::<LevelDef>() {
        tour.player.enter(&format!("level: {id}"));
        tour.look();
    }
    for (hunger, oil) in [(600, 420), (700, 500)] {
        tour.player
            .enter(&format!("map: '#@.#'\nremember: {{ run: {{ hunger: {hunger}, oil_burnt: {oil}, dread: 50 }} }}"));
        tour.look();
    }
    for words in rules.inline_texts().into_iter().filter(|it| it.place.file.shown.ends_with(".rhai")).map(|it| it.text)
    {
        tour.stage(&format!("words: {words:?}"), "");
        tour.look();
    }
    assert!(tour.pictures > 1_000);
    tour.clipped
}

#[test]
fn in_english() {
    assert_eq!(clipped_in("en"), BTreeSet::new());
}

#[test]
fn in_portuguese() {
    assert_eq!(clipped_in("pt-BR"), BTreeSet::new());
}

#[test]
fn what_is_too_long_is_shortened_and_reported_and_pushes_nothing_away() {
    let long = "W".repeat(40);
    let mut player =
        Player::with_mod(&[("a.yaml", &format!("patch: {{ actors: {{ base:hero: {{ name: {long} }} }} }}"))]);
    player.enter("map: '#@.#'");
    player.picture();
    assert_eq!(player.0.clipped_texts(), [long]);
    player.click(56, 253);
    player.must_read(&["Carried"]);
}
