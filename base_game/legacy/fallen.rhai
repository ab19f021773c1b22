// The profile's fallen heroes, oldest first. Each has a `number`, a `name`, a `level` and its `gear`, as ids.
// One who is laid to rest while some gear's mod is missing stays on the list with that gear, and is `waiting` for it.

const SLOTS = ["weapon", "armour", "amulet", "quick_1", "quick_2", "quick_3"];
const NUMERALS = [[1000, "M"], [900, "CM"], [500, "D"], [400, "CD"], [100, "C"], [90, "XC"], [50, "L"], [40, "XL"], [10, "X"], [9, "IX"], [5, "V"], [4, "IV"], [1, "I"]];

fn all() {
    profile().recall("fallen", [])
}

fn in_this_labyrinth() {
    all().filter(|delver| delver.level == level_id() && (delver.waiting != true || !gear_of(delver).is_empty()))
}

fn add_the_hero() {
    let number = profile().recall("heroes_fallen", 0) + 1;
    profile().remember("heroes_fallen", number);
    let gear = SLOTS.map(|slot| hero().equipped(slot)).filter(|worn| worn != ()) + hero().set_aside_gear();
    let delver = #{ number: number, name: `${player_name()} ${roman(number)}`, level: level_id(), gear: gear.map(|worn| worn.id) };
    profile().remember("fallen", all() + [delver]);
}

// The heroes of a profile share its name, as monarchs do.
fn roman(number) {
    let numeral = "";
    for pair in NUMERALS {
        while number >= pair[0] {
            numeral += pair[1];
            number -= pair[0];
        }
    }
    numeral
}

fn forget(number) {
    let kept = [];
    for delver in all() {
        let missing = delver.gear.filter(|id| !is_defined("items", id));
        if delver.number != number {
            kept.push(delver);
        } else if !missing.is_empty() {
            kept.push(delver + #{ gear: missing, waiting: true });
        }
    }
    profile().remember("fallen", kept);
}

// The gear that can be handed out now.
fn gear_of(delver) {
    delver.gear.filter(|id| is_defined("items", id))
}

fn lay_to_rest(delver) {
    forget(delver.number);
    level().remember("fallen_here", ());
    say(text("Rest now, {name}.", #{ name: delver.name }), "accent");
}
