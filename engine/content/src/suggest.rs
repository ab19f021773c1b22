//! "Did you mean" suggestions for unknown names.

const MOST_CANDIDATES: usize = 2_000;

/// Returns the candidate that `wrong` is most likely a typo of, if any is close enough.
pub fn nearest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing costs the product of two lengths for each candidate, so both the text and the search are bounded.
    const LONGEST: usize = 100;

    if wrong.len() > LONGEST {
        return None;
    }
    let wrong = wrong.to_lowercase();
    let tolerance = wrong.chars().count() / 3;
    let plausible = candidates.into_iter().filter(|candidate| candidate.len().abs_diff(wrong.len()) <= tolerance + 2);
    // A letter that only one of the two names has costs an edit, which rules out most candidates cheaply.
    let letters = |text: &str| text.bytes().filter(u8::is_ascii_alphabetic).fold(0_u32, |set, it| set | 1 << (it & 31));
    let own_letters = letters(&wrong);
    let is_alike = |right: &&str| (own_letters ^ letters(right)).count_ones() as usize <= 2 * tolerance;
    let alike = plausible.take(MOST_CANDIDATES).filter(is_alike);
    let scored = alike.map(|right| (strsim::osa_distance(&wrong, &right.to_lowercase()), right));
    scored.filter(|&(distance, _)| distance <= tolerance).min().map(|(_, right)| right)
}

/// Returns help for an unknown name: the nearest candidate, or else a list of the choices.
pub fn suggest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str> + Clone) -> String {
    const MOST_LISTED: usize = 24;
    // A long common prefix suggests another form of the same word, such as `consumable` for `consumed`.
    let shares_prefix = |it: &&str| {
        !it.contains([':', '_', '/']) && it.bytes().zip(wrong.bytes()).take_while(|(a, b)| a == b).count() > 5
    };
    if let Some(right) = nearest(wrong, candidates.clone())
        .or_else(|| candidates.clone().into_iter().take(MOST_LISTED).find(shares_prefix))
    {
        return format!("did you mean `{right}`?");
    }
    let mut choices: Vec<&str> = candidates.into_iter().take(MOST_CANDIDATES).collect();
    // If the list must be cut short, keep the choices that share a word with `wrong`.
    if choices.len() > MOST_LISTED {
        choices.sort_by_cached_key(|choice| std::cmp::Reverse(shared_words(wrong, choice)));
    }
    let mut listed: Vec<String> = choices.iter().take(MOST_LISTED + 1).map(|name| format!("`{name}`")).collect();
    if let Some(one_too_many) = listed.get_mut(MOST_LISTED) {
        *one_too_many = "and more".into();
    }
    if listed.is_empty() {
        "there are none to choose from".into()
    } else {
        format!("choose from {}", listed.join(", "))
    }
}

/// Counts the words that two names share. Ignores a `mod:` prefix, `rule`, and short words such as `on`.
fn shared_words(one: &str, other: &str) -> usize {
    fn words(name: &str) -> impl Iterator<Item = &str> {
        name.rsplit(':').next().unwrap_or(name).split('_').filter(|word| word.len() > 2 && *word != "rule")
    }
    words(one).filter(|word| words(other).any(|it| it == *word)).count()
}

/// Returns help for a name that may be a guess, not a typo: the nearest candidate, and a few that share a word.
pub fn suggest_alike<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str> + Clone) -> Option<String> {
    const MOST: usize = 4;
    let near = nearest(wrong, candidates.clone());
    let is_typo = near.is_some_and(|near| strsim::osa_distance(wrong, near) < 2);
    let mut alike: Vec<&str> = candidates.into_iter().filter(|it| !is_typo && shared_words(wrong, it) > 0).collect();
    alike.sort_by_key(|it| (std::cmp::Reverse(shared_words(wrong, it)), strsim::osa_distance(wrong, it), *it));
    alike.dedup();
    let names = near.into_iter().chain(alike.into_iter().filter(|it| Some(*it) != near)).take(MOST);
    let names: Vec<String> = names.map(|name| format!("`{name}`")).collect();
    (!names.is_empty()).then(|| format!("did you mean {}?", names.join(" or ")))
}
