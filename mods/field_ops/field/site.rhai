// A mission under way: its clock, its objectives and its end.

import "campaign/missions" as missions;
import "campaign/records" as records;
import "field/area" as area;
import "field/bearing" as bearing;
import "field/tally" as tally;
import "stealth/alarm" as alarm;

fn on_arrive(hero) {
    level().remember("terrain", this.terrain);
    if !this.barracks.is_empty() { level().remember("barracks", pos(this.barracks[0], this.barracks[1])); }
    area::survey(this.areas);
    bearing::survey();
    area::enter();
    if missions::current() != () { start_quest(level_id()); }
}

fn rule_beat(me, usual) {
    for beat in this.beats {
        if beat.route[0] == [me.pos.x, me.pos.y] { return beat; }
    }
    usual
}

fn on_step(me) {
    if me.is_hero { area::enter(); }
}

fn on_deed(hero, e) {
    missions::credit(e.name);
}

fn on_alarm(hero) {
    missions::forfeit("ghost");
}

fn on_bloodshed(hero) {
    missions::forfeit("mercy");
}

fn on_objective_done(hero, e) {
    let name = e.objective.split(".")[1];
    sound("objective");
    if name in this.radio { say(this.radio[name].message, "accent"); }
}

fn on_round_end(hero) {
    tally::add("turns");
    let prop = prop_at(hero);
    if prop == () || !prop.has_tag("extraction") || alarm::is_on() || !missions::is_job_done() { return; }
    for name in ["ghost", "mercy", "extract"] { missions::credit(name); }
    records::file_report(missions::current());
    sound("mission_done");
    travel("hideout");
}
