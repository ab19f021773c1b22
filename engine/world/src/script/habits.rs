//! Help for syntax errors that come from the habits of other languages.

/// Help for a word that is not Rhai, where a variable or a keyword was expected.
pub(super) fn help_for_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "var" | "local" | "int" | "mut" => "declare a variable with `let` alone, as in `let count = 0;`",
        "null" | "nil" | "None" | "none" | "undefined" => "nothing is written `()`",
        "True" | "False" => "write `true` and `false` in lower case",
        "match" | "case" => "choose between cases with `switch`",
        "++" | "--" => "write `+= 1` or `-= 1`; a comment starts with `//`",
        "def" | "function" | "func" | "void" | "pub" | "public" => "a function is written `fn name(me) { … }`",
        "elif" | "elseif" | "elsif" => "write `else if`",
        "and" | "or" | "not" => "write `&&` for and, `||` for or, and `!` for not",
        "then" | "end" => "a block goes between `{` and `}`",
        "self" => "the subject is the function's first parameter, as in `fn act(me)`, and parameters are `this.name`",
        "params" => "parameters are read as `this.name`",
        "player" => "the player's actor is `hero()`",
        "===" | "!==" | "~=" => "compare with `==` or `!=`",
        "#" => "a comment starts with `//`",
        "->" | ":" => "Rhai has no type annotations",
        _ => return None,
    })
}

/// Help for a line that does not parse, based on the text around the error's column.
pub(super) fn help_for_line(line: &str, column: usize) -> Option<&'static str> {
    let split = line.char_indices().nth(column.saturating_sub(1)).map_or(line.len(), |(byte, _)| byte);
    let (before, rest) = line.split_at(split);
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let (at_fault, last) = (rest.split(|c| !is_in_word(c)).next(), before.trim_end().rsplit(|c| !is_in_word(c)).next());
    let code = line.trim();
    let first = code.split(|c| !is_in_word(c)).next().unwrap_or_default();
    let words = [at_fault, last, Some(first)].into_iter().flatten().find_map(help_for_word);
    words.or(match (first, rest.chars().next()) {
        _ if code.starts_with('#') && !code.starts_with("#{") => help_for_word("#"),
        ("fn" | "let", Some(':' | '-')) if !before.contains('=') => {
            Some("Rhai has no type annotations: write the name alone, and put a function's body between `{` and `}`")
        }
        ("if" | "else" | "while" | "for", _) if code.ends_with(':') => help_for_word("then"),
        ("if" | "while", Some('=')) => Some("to compare, write `==`"),
        ("for", Some('0'..='9')) => Some("to count, write a range, as in `for i in 0..3`"),
        ("for", _) if code.contains(';') => Some("a loop is written `for i in 0..3 { … }`"),
        ("for", _) if code.contains(" of ") => Some("a loop is written `for each in list { … }`"),
        ("if" | "else" | "while", _) if !code.contains('{') => Some("even one statement goes between `{` and `}`"),
        (_, Some('\'')) => Some("a string goes between double quotes; single quotes hold one character"),
        (_, Some('?')) => Some("there is no `a ? b : c`: write `if a { b } else { c }`"),
        _ if let Some(sign) = ["++", "--", "===", "!==", "~="].into_iter().find(|it| rest.starts_with(it)) => {
            help_for_word(sign)
        }
        _ if rest.starts_with("=>") => Some("a function in passing is written `|x| x + 1`"),
        _ => None,
    })
}
