//! Generating each level on many seeds, to find those that cannot be finished.

use delvers_content::{
    Diagnostic, Diagnostics, Id, Ref,
    defs::{EXIT, LevelDef, PropDef, TerrainDef, VariantDef},
};
use delvers_grid::{FlowMap, Pos};
use delvers_host::Load;
use delvers_world::{ActorSetup, Command, Console, Outcome, Rules, Start, World};
use std::sync::Arc;

/// The number of seeds on which each level is checked, unless the user asks for another.
pub const DEFAULT_SEEDS: u64 = 25;
/// The approximate number of typical-size generations shared by all levels, so that a huge mod is checked quickly.
const BUDGET: u64 = 2_000;
/// How many of each level's seeds are also played until an exit appears.
const SEEDS_FINISHED: u64 = 2;
/// How many rounds to play while waiting for an exit.
const MAX_ROUNDS: usize = 80;
const MAX_SEEDS_NAMED: usize = 8;

/// Generates each level on up to `seeds` seeds, loads the patches that other options would switch on, and adds the
/// problems found to the load's diagnostics.
pub fn with_level_checks(mut load: Load, seeds: u64) -> Load {
    let line = |fault: &Diagnostic| fault.place().map(|place| (place.file.shown.clone(), place.line));
    let known: Vec<_> = load.diagnostics.iter().map(line).collect();
    let found = load
        .rules
        .iter()
        .flat_map(|rules| check_levels_of(rules, seeds, |_| true).into_iter().chain(rules.check_other_options()));
    load.diagnostics.extend(found.filter(|fault| fault.is_error() || !known.contains(&line(fault))));
    load.diagnostics.tidy();
    load.rules.take_if(|_| load.diagnostics.has_errors());
    load
}

/// Generates the chosen levels and variants on up to `seeds` seeds, and returns the problems. A level that cannot be built
/// is an error. The rest are warnings, since a script may provide a way through.
pub fn check_levels_of(rules: &Arc<Rules>, seeds: u64, is_chosen: impl Fn(&Id) -> bool) -> Diagnostics {
    let content = rules.content();
    let (levels, descent) = (content.all::<LevelDef>(), content.levels_in_order().collect::<Vec<_>>());
    let has_exits = content.all::<PropDef>().values().any(|prop| prop.hints.contains_key(EXIT));
    let mut faults = Diagnostics::default();
    // Skip levels with errors in their parameters. Those are already reported, and would only be found again.
    for (id, def) in levels.iter().filter(|(id, _)| is_chosen(id.id()) && !content.has_param_warnings(id)) {
        let weight = levels.len() as u64 * (1 + def.enemies.get() as u64 / 100);
        let mut findings: Vec<(Diagnostic, Vec<u64>)> = Vec::new();
        for seed in 0..seeds.min((BUDGET.max(seeds * 20) / weight).max(1)) {
            let is_played = has_exits && seed < SEEDS_FINISHED && descent.contains(&id);
            // A step that never ends is slow to stop, and one seed is enough to show it.
            if findings.iter().any(|(fault, _)| fault.is_error() && fault.place() != content.place_of(id, &["enemies"]))
            {
                break;
            }
            for fault in try_level(rules, id, None, seed, is_played) {
                match findings
                    .iter_mut()
                    .find(|(known, _)| (known.place(), known.help()) == (fault.place(), fault.help()))
                {
                    Some((_, seeds)) => seeds.push(seed),
                    None => findings.push((fault, vec![seed])),
                }
            }
        }
        let is_new = |(fault, _): &(Diagnostic, _)| faults.iter().all(|known| known.place() != fault.place());
        let named: Vec<_> = findings.into_iter().filter(is_new).filter_map(|it| name_seeds(id, &it.0, &it.1)).collect();
        faults.extend(named);
    }
    let is_sound = faults.iter().next().is_none();
    let variants = content
        .all::<VariantDef>()
        .keys()
        .filter(|id| is_sound && is_chosen(id.id()) && !content.has_param_warnings(*id));
    let tries = seeds.min(BUDGET / content.all::<VariantDef>().len().max(1) as u64).max(seeds.min(1));
    faults.extend(variants.filter_map(|id| check_variant(rules, id, tries)).collect::<Vec<_>>());
    faults
}

/// Tries a variant on the levels that it suits, by turns and on a new seed each time. Returns the first problem.
fn check_variant(rules: &Arc<Rules>, variant: &Ref<VariantDef>, tries: u64) -> Option<Diagnostic> {
    let content = rules.content();
    let is_suited = |level: &&Ref<LevelDef>| content[variant].suits(&content[*level], content.depth_of(level));
    let levels: Vec<_> = content.all::<LevelDef>().keys().filter(is_suited).collect();
    if levels.is_empty() {
        let help = "widen its `themes` or `depths`. On a drawn level, a variant can have only a `script` and `traits`";
        return Some(
            Diagnostic::warning(content.place_of(variant, &[])?, "this variant suits no level").with_help(help),
        );
    }
    let (fault, level, seed) = (0..tries).zip(levels.into_iter().cycle()).find_map(|(seed, level)| {
        Some((try_level(rules, level, Some(variant), seed, false).into_iter().next()?, level, seed))
    })?;
    let cause = fault.message().strip_prefix(&format!("on seed {seed} of `{level}`, ")).unwrap_or(fault.message());
    // The level is sound without the variant, so a fault that points at the level is the variant's.
    let is_levels = [&[][..], &["enemies"]].iter().any(|path| fault.place() == content.place_of(level, path));
    let place = if is_levels { content.place_of(variant, &[]) } else { fault.place() }?;
    let command = format!("`delvers map {level} --variant {variant} --seeds {seed}..{}` shows it", seed + 1);
    let named = Diagnostic::error(place, format!("on seed {seed} of `{level}` with `{variant}`, {cause}"))
        .with_help(fault.help().map_or(command.clone(), |help| format!("{help}; {command}")));
    Some(if fault.is_error() { named } else { named.as_warning() })
}

/// Rewrites a diagnostic to name the seeds that trigger it, and a command that reproduces it.
fn name_seeds(level: &Ref<LevelDef>, fault: &Diagnostic, seeds: &[u64]) -> Option<Diagnostic> {
    let listed: Vec<String> = seeds.iter().take(MAX_SEEDS_NAMED).map(u64::to_string).collect();
    let (plural, more) =
        (if seeds.len() > 1 { "s" } else { "" }, if seeds.len() > listed.len() { " and more" } else { "" });
    let cause =
        fault.message().strip_prefix(&format!("on seed {} of `{level}`, ", seeds[0])).unwrap_or(fault.message());
    let message = format!("on seed{plural} {}{more} of `{level}`, {cause}", listed.join(", "));
    let help = format!("{}; `delvers play --level {level} --seed {}` shows it", fault.help()?, seeds[0]);
    let named = Diagnostic::error(fault.place()?, message).with_help(help);
    Some(if fault.is_error() { named } else { named.as_warning() })
}

fn try_level(
    rules: &Arc<Rules>,
    id: &Ref<LevelDef>,
    variant: Option<&Ref<VariantDef>>,
    seed: u64,
    is_played: bool,
) -> Vec<Diagnostic> {
    let content = rules.content();
    let hero = ActorSetup { pools: vec![(content.game().vital_pool().clone(), 1_000_000)], ..ActorSetup::default() };
    let (level, variants) = (Some(id.clone()), variant.into_iter().cloned().collect());
    let mut world = World::start(rules.clone(), &Start { seed, level, variants, hero, ..Start::default() });
    let unbuilt = world.build_fault().cloned();
    let faults = world
        .take_faults()
        .into_iter()
        .map(|fault| if Some(&fault) == unbuilt.as_ref() { fault } else { fault.as_warning() });
    let mut faults: Vec<Diagnostic> = faults.collect();
    let obstacle = match find_unreachable(&world) {
        _ if world.level().id() != id => None,
        Some((what, at)) => Some((format!("nothing leads to the `{what}` at {at}"), "open a way to it")),
        None if is_played && !finds_way_out(&mut world) => Some((
            "no way out appeared, even with every enemy slain and every room entered".into(),
            "give it a trait or a script that opens one, or a prop with the hint `exit`",
        )),
        None => None,
    };
    faults.extend(obstacle.zip(content.place_of(id, &[])).map(|((cause, help), place)| {
        Diagnostic::warning(place, format!("the level cannot be finished: {cause}")).with_help(help)
    }));
    faults
}

fn exits(world: &World) -> impl Iterator<Item = (&str, Pos)> {
    let props = world
        .level()
        .props()
        .filter(|&(pos, prop)| world.leads_away(pos) || world.content()[&prop.def].hints.contains_key(EXIT));
    props.map(|(pos, prop)| (prop.def.as_str(), pos))
}

/// Finds an enemy or an exit that the hero cannot get next to.
fn find_unreachable(world: &World) -> Option<(String, Pos)> {
    let (level, content) = (world.level(), world.content());
    // A solid prop that has a script may be a door.
    let may_open = |def: &PropDef| def.gate || def.script.is_some() || !def.traits.is_empty();
    // So may a terrain that nothing can pass, such as a gate that a lever lifts.
    let is_shut = |def: &TerrainDef| !def.pit && def.passable.as_ref().is_none_or(Vec::is_empty);
    let is_passable = |pos| {
        world.is_walkable(pos)
            || world.terrain_def(pos).is_some_and(is_shut)
            || level.prop_at(pos).is_some_and(|it| may_open(&content[&it.def]))
    };
    let flow = FlowMap::toward(world.compass(), world.hero().at, level.layout().size(), is_passable);
    let enemies = level.actors().filter(|actor| world.is_hostile(actor)).flat_map(|actor| {
        Some(actor.def.as_str()).zip(world.body_of(actor).cells().min_by_key(|&pos| flow.distance(pos).is_none()))
    });
    let is_unreachable =
        |&(_, pos): &(&str, Pos)| world.compass().neighbours(pos).all(|next| flow.distance(next).is_none());
    enemies.chain(exits(world)).find(is_unreachable).map(|(what, pos)| (what.into(), pos))
}

/// Kills all enemies each round and visits each room. Returns false only if the level clearly offers no exit.
fn finds_way_out(world: &mut World) -> bool {
    const SLAY: &str = "for enemy in enemies() { enemy.damage(1000000000, hero()); }";
    let (level, mut console) = (world.level().id().clone(), Console::default());
    for round in 0..MAX_ROUNDS {
        let is_slain = world.evaluate(&mut console, SLAY).is_ok();
        // A prompt may lead onward, and a dead hero proves nothing, so both count as a pass.
        let is_over = world.outcome().is_some_and(|it| it == Outcome::Won || !world.hero().is_alive());
        if !is_slain
            || is_over
            || world.prompt().is_some()
            || *world.level().id() != level
            || exits(world).next().is_some()
        {
            return true;
        }
        let layout = world.level().layout();
        let unentered = layout.open_cells().find(|&pos| world.level().is_unexplored(pos) && world.is_free(pos));
        if let Some(Pos { x, y }) = unentered.filter(|_| round > 2) {
            _ = world.evaluate(&mut console, &format!("hero().teleport(pos({x}, {y}))"));
        }
        _ = world.play(&Command::Wait);
    }
    // If some enemies could not be killed, the check is inconclusive and passes.
    world.level().actors().any(|actor| world.is_hostile(actor))
}
