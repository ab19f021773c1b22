// The combat menu. Looking through it is free; what is chosen in the end takes a turn.

import "combat/shooting" as shooting;
import "combat/slip" as slip;
import "field/area" as area;
import "gear/supplies" as supplies;

fn rule_combat_offered(hero, offered) {
    !area::enemies_present().is_empty()
}

fn on_signal(hero, e) {
    if e.name != "combat" { return; }
    if area::enemies_present().is_empty() { say("No enemy is in the area.", "muted"); } else { open_menu(); }
}

// An entry that is greyed out, with the reason as its note, if there is an objection.
fn entry(fields, note, objection) {
    fields + #{ note: objection ?? note, enabled: objection == () }
}

fn open_menu() {
    let no_items = if item_entries().is_empty() { "Your pack is empty." };
    ask("combat", #{}, [
        entry(#{ id: "slip", name: "Slip away" }, "Dash to a hiding place.", slip::objection()),
        entry(#{ id: "item", name: "Use an item" }, "Heal, hide or distract.", no_items),
        entry(#{ id: "fire", name: "Fire a weapon" }, "Surprise doubles damage.", ()),
    ]);
}

// From the menu, a thing is thrown at the nearest enemy in sight. The ranges are those in gear/supplies.yaml.
fn throw_target(kind) {
    let range = if kind == "charge" { 6 } else { 8 };
    for enemy in area::enemies_present() {
        if !hero().sees(enemy) || hero().distance(enemy) > range { continue; }
        if kind == "charge" { return enemy.pos; }
        // A noisemaker goes over its head, to turn it away.
        let beyond = enemy.offset(enemy.pos.x - hero().pos.x, enemy.pos.y - hero().pos.y);
        let landing = enemy.pos;
        for cell in ray(enemy, beyond, 4) {
            if is_free(cell) { landing = cell; }
        }
        return landing;
    }
}

fn item_entries() {
    let entries = [];
    for kind in supplies::kinds() {
        let count = hero().count(kind);
        if count == 0 { continue; }
        let note = switch kind {
            "charge" => "At the nearest enemy.",
            "noise_maker" => "Past the nearest enemy.",
            _ => "Takes a turn.",
        };
        let objection = supplies::objection(kind, throw_target(kind));
        entries.push(entry(#{ item: item(kind), kind: kind, count: count }, note, objection));
    }
    entries
}

fn weapon_entries() {
    let entries = [];
    for slot in ["first", "second", "sidearm", "arm"] {
        let weapon = shooting::in_slot(slot);
        if weapon == () { continue; }
        let objection = shooting::why_not_ready(weapon)
            ?? if shooting::targets(weapon).is_empty() { "No target in reach." };
        let note = if weapon.kind != "bullet" { "Silent, not lethal." }
            else if weapon.noise < shooting::UNMISTAKABLE { "Quiet, lethal." }
            else { "Lethal, raises alarm." };
        let fields = #{ item: item(weapon.item), weapon: weapon, shots: shooting::shots_left(weapon) };
        entries.push(entry(fields, note, objection));
    }
    entries
}

fn outcome(weapon, enemy) {
    if weapon.kind == "dart" && enemy.alertness == "alert" { return "Will shout, then sleep."; }
    if weapon.kind != "bullet" { return "Goes down quietly."; }
    let damage = hero().forecast(enemy, "shot", weapon.damage);
    if damage >= enemy.pool("hp") { "One shot will do." } else { "One shot will not do." }
}

// Those who have seen the agent come first, since they are about to raise the alarm or fire.
fn target_entries(weapon) {
    let pressing = shooting::targets(weapon);
    let others = pressing.retain(|enemy| enemy.alertness == "alert");
    let entries = [];
    for enemy in pressing + others {
        entries.push(#{
            id: `target_${entries.len() + 1}`,
            who: enemy,
            mark: #{ alert: " (!)", searching: " (?)", unaware: "" }[enemy.alertness],
            steps: hero().distance(enemy),
            way: area::arrow_to(enemy.pos),
            note: outcome(weapon, enemy),
        });
    }
    entries
}

fn chosen(hero, choice) {
    let entry = choice.entry;
    if entry == () {
        if choice.prompt != "field_ops:combat" { open_menu(); }
        return;
    }
    switch choice.prompt {
        "field_ops:combat" => switch entry.id {
            "item" => ask("combat_item", #{}, item_entries()),
            "fire" => ask("combat_weapon", #{}, weapon_entries()),
            "slip" => {
                slip::dash();
                pass_turn();
            }
        },
        "field_ops:combat_weapon" => ask("combat_target", #{ weapon: entry.weapon }, target_entries(entry.weapon)),
        "field_ops:combat_target" => {
            shooting::fire(choice.data.weapon, entry.who);
            pass_turn();
        }
        "field_ops:combat_item" => {
            hero.take(entry.kind, 1);
            supplies::apply(entry.kind, throw_target(entry.kind));
            pass_turn();
        }
    }
}
