// Script of the system `score`: works out a run's score, and the words that the hall and the last screen say of it.

fn on_portal_opened(hero) {
    run().remember("labyrinths_cleared", run().recall("labyrinths_cleared", 0) + 1);
}

fn on_run_end(hero, e) {
    run().remember("is_won", e.won);
}

fn rule_run_score(hero, score) {
    let is_won = run().recall("is_won", false);
    // The depth stands in for the count in a run that began before there was a score.
    let cleared = max(run().recall("labyrinths_cleared", 0), level_depth() - 1) + if is_won { 1 } else { 0 };
    score += cleared * this.per_labyrinth + hero.rule("run_kills", 0) * this.per_kill;
    score += hero.rule("run_gold", 0) / max(this.gold_per_point, 1);
    if is_won {
        score += this.victory + max(this.par_turns - turn(), 0) / max(this.turns_per_point, 1);
    }
    score * (100 + hero.rule("oath", 0) * this.percent_per_oath) / 100
}

fn rule_run_title(hero, title) {
    let kit = hero.rule("kit_name", ()) ?? text("Adventurer", #{});
    let oath = hero.rule("oath", 0);
    if oath > 0 { text("{kit}, oath {oath}", #{ kit: kit, oath: oath }) } else { kit }
}

fn rule_run_result(hero, words) {
    let facts = #{ score: hero.rule("run_score", 0), date: run_date() ?? "" };
    if run_date() == () {
        text("{score} points", facts)
    } else if is_retry() {
        text("an unscored retry of {date}", facts)
    } else {
        text("{score} points on {date}", facts)
    }
}

fn rule_run_outcome(hero, words) {
    if run().recall("is_won", false) { "won in" } else { "fell in" }
}
