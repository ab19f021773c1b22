//! The options that mods declare: on the Mods screen, on the command line, and in a run.

use crate::{player::Player, situations::*, support::*};
use delvers_content::{Location, OptionValue, Search};
use delvers_host::{Load, ModLoader, SwitchesFile, disk::Disk};
use delvers_view::{App, Choice, Request};
use delvers_world::{Profile, Start, World};

const OPTIONS: &str = "options:
  hard: { label: Hard, description: For the bold. }
  rats: { range: [1, 9], default: 3, step: 4 }
  class: { choices: [knight, hexer] }";
const PATCH: &str = "patch: { when: { hard: true }, actors: { base:hero: { stats: { hp: 4 } } } }";

fn load(is_hard: bool) -> Load {
    let files =
        [("mod.yaml", &*(manifest("m") + OPTIONS)), ("a.yaml", PATCH)].map(|(path, text)| (path, text.to_owned()));
    let search = base_search(vec![Location::in_memory("m", files.iter().map(|(path, text)| (*path, &**text)))]);
    ModLoader::new(Search { chosen_options: [("m:hard".into(), OptionValue::Flag(is_hard))].into(), ..search }).load()
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_mod(PATCH);
    sandbox.write("m/mod.yaml", manifest("m") + OPTIONS);
    sandbox
}

fn health(world: &World) -> i64 {
    world.hero().health(world.content())
}

#[test]
fn the_mods_screen_steps_each_kind_of_option() {
    let mut player = Player(App::new(0));
    player.0.apply(load(false).into());
    player.keys("up up up up enter down down");
    player.must_read(&["Hard Off", "Rats 3", "Class knight", "For the bold."]);
    player.keys("enter down right right right down left");
    player.must_read(&["Hard On", "Rats 1", "Class hexer"]);
    let requests = player.0.take_report().requests;
    assert_eq!(requests[0], Request::Choose(Choice::Option("m:hard".into(), OptionValue::Flag(true))));
    assert_eq!(requests[2], Request::Choose(Choice::Option("m:rats".into(), OptionValue::Whole(9))));
}

#[test]
fn the_players_values_are_stored_beside_the_switches() {
    let sandbox = Sandbox::empty();
    let file = SwitchesFile::new(Disk, sandbox.path("mods.yaml"));
    let values =
        [("m:a", OptionValue::Flag(true)), ("m:b", OptionValue::Whole(-2)), ("m:c", OptionValue::Word("hexer".into()))];
    values.iter().for_each(|(id, value)| _ = store_choice(&file, Choice::Option((*id).into(), value.clone())));
    let search = store_choice(&file, Choice::Switch("m".into(), true));
    assert_eq!(search.chosen_options, values.map(|(id, value)| (id.into(), value)).into());
    assert_eq!(search.switches, Some([("m".into(), true)].into()));
}

#[test]
fn a_run_keeps_its_values_through_a_reload_and_a_save_and_the_next_run_takes_the_new_ones() {
    let mut player = Player(App::new(0));
    player.0.apply(load(true).into());
    player.0.start_run(&Start::default());
    player.0.apply(load(false).into());
    player.must_read(&["4/4"]);
    let mut resumed = reopen(&mut Profile::default(), player.world(), &load(false).rules.unwrap(), &Start::default());
    assert_eq!((health(&resumed), &*run(&mut resumed, "option(\"m:hard\")")), (4, "true"));
    player.0.start_next_run();
    assert_eq!(health(player.world()), 10);
}

#[test]
fn a_replay_plays_with_the_values_that_it_was_recorded_with() {
    let sandbox = sandbox();
    let mut drive = sandbox.drive(&["--mod", "m", "--option", "m:hard=true", "--record", "a.replay"]);
    assert_eq!(drive.send("state")["hero"]["hp"], 4);
    drive.send("bot 60");
    sandbox.call("replay a.replay --check --mod m").must(0, &[]);
}

#[test]
fn a_wrong_name_or_value_is_named_with_the_right_ones() {
    let sandbox = sandbox();
    sandbox.call("check m --seeds 0 --option m:hrad=true").must(1, &["no option `m:hrad`", "`m:hard`"]);
    sandbox.call("check m --seeds 0 --option m:rats=10").must(1, &["from 1 to 9"]);
    sandbox.call("check m --option hard").must(2, &["MOD:NAME=VALUE"]);
    sandbox.write("m/a.yaml", "patch:\n  when: { class: hexr }\n  actors: { base:hero: { stats: { hp: 4 } } }");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, &["cannot be `hexr`", "hexer"]);
}

#[test]
fn check_finds_a_fault_in_a_patch_that_is_off() {
    let sandbox = sandbox();
    sandbox.write("m/a.yaml", "patch:\n  when: { hard: true }\n  actors:\n    base:hero: { sped: 200 }");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 4, &["`speed`"]);
}
