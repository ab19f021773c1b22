// Module: the list of fallen heroes in the profile's memory, oldest first.
// Each is a map with a `number`, a `name`, the `level` where the hero died, and `gear`, a list of items or of their ids.

const SLOTS = ["weapon", "armour", "amulet", "quick_1", "quick_2", "quick_3"];
const NUMERALS = [
    [1000, "M"], [900, "CM"], [500, "D"], [400, "CD"], [100, "C"], [90, "XC"], [50, "L"], [40, "XL"],
    [10, "X"], [9, "IX"], [5, "V"], [4, "IV"], [1, "I"],
];

fn all() {
    profile().recall("fallen", [])
}

// Returns the heroes who fell on the current level. One who is `waiting` (see `forget`) counts only once some of the
// missing gear is defined again.
fn in_this_labyrinth() {
    all().filter(|delver| delver.level == level_id() && (delver.waiting != true || !gear_of(delver).is_empty()))
}

// Adds the current hero to the list, with the equipped gear.
fn add_the_hero() {
    let number = profile().recall("heroes_fallen", 0) + 1;
    profile().remember("heroes_fallen", number);
    let gear = SLOTS.map(|slot| hero().equipped(slot)).filter(|worn| worn != ()) + hero().set_aside_gear();
    let delver = #{
        number: number,
        name: `${player_name()} ${roman_numeral(number)}`,
        level: level_id(),
        gear: gear,
    };
    profile().remember("fallen", all() + [delver]);
}

// All heroes of a profile share its name, so a Roman numeral tells them apart, as in "Wren IV".
fn roman_numeral(number) {
    let numeral = "";
    for pair in NUMERALS {
        while number >= pair[0] {
            numeral += pair[1];
            number -= pair[0];
        }
    }
    numeral
}

// Removes a hero from the list. If some of the gear belongs to a missing mod, the hero stays on the list with only that
// gear and `waiting: true`, so that the gear is not lost.
fn forget(number) {
    let kept = [];
    for delver in all() {
        let missing = delver.gear.filter(|worn| !exists(worn));
        if delver.number != number {
            kept.push(delver);
        } else if !missing.is_empty() {
            kept.push(delver + #{ gear: missing, waiting: true });
        }
    }
    profile().remember("fallen", kept);
}

fn exists(worn) {
    if type_of(worn) == "string" { is_defined("items", worn) } else { worn.exists }
}

// Returns the hero's gear as items, without those whose mod is missing.
fn gear_of(delver) {
    delver.gear.filter(|worn| exists(worn)).map(|worn| if type_of(worn) == "string" { item(worn) } else { worn })
}

// Forgets the hero, clears the name from the play screen, and logs a farewell. The caller hands out the gear.
fn lay_to_rest(delver) {
    forget(delver.number);
    level().remember("fallen_here", ());
    say(text("Rest now, {name}.", #{ name: delver.name }), "accent");
    hero().emit("laid_to_rest", #{});
}
