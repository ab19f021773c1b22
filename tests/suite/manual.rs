//! Follows the pages of the guide as a reader would, with only the binary, in an empty folder.
//!
//! A block whose first line is a comment with a path is that file, or with `(add at the end)` more of it. Each line
//! of an `sh` block is run. One that ends in `# fails` must exit with 1, and any other with 0. A `text` block is part
//! of what the last command printed.

use crate::support::*;
use std::{fs, io::Write, process::Stdio};

/// Returns how many commands it ran.
fn follow(page: &str) -> usize {
    let (sandbox, text) = (Sandbox::empty(), fs::read_to_string(repository().join("docs").join(page)).unwrap());
    let (mut folder, mut printed, mut count) = (String::from("."), String::new(), 0);
    for block in text.replace("\r\n", "\n").split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        match language {
            "sh" => body.lines().for_each(|line| match line.strip_prefix("cd ") {
                Some(inner) => folder = format!("{folder}/{inner}"),
                None => (printed, count) = (run(&sandbox, &folder, line), count + 1),
            }),
            "text" => {
                body.lines().for_each(|line| assert!(printed.contains(line.trim()), "`{line}` is not in: {printed}"))
            }
            _ => {
                let heading = body.lines().next().unwrap().trim_start_matches(['#', '/', ' ']);
                let path = format!("{folder}/{}", heading.trim_end_matches(" (add at the end)"));
                assert!(!path.contains(' '), "{page}: this block names no file:\n{body}");
                let start = if heading.ends_with(')') { sandbox.read(&path) } else { String::new() };
                sandbox.write(&path, [&start, body].concat());
            }
        }
    }
    count
}

/// There is no window here, so the bot plays in the reader's place, and a watch is run once.
fn run(sandbox: &Sandbox, folder: &str, line: &str) -> String {
    let (call, comment) = line.split_once('#').unwrap_or((line, ""));
    let mut words: Vec<&str> = call.split_whitespace().filter(|&word| word != "--watch").collect();
    assert_eq!(words.remove(0), "delvers");
    match words[0] {
        "play" => words[0] = "drive",
        "replay" if !words.contains(&"--check") && !words.contains(&"--out") => words.push("--check"),
        _ => {}
    }
    let mut command = sandbox.command(&words);
    command.current_dir(sandbox.path(folder)).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(b"bot 200\n");
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(comment.trim().ends_with("fails").into()), "{line}\n{printed}");
    assert!(words[0] != "drive" || printed.contains("\"errors\":[]"), "{line}\n{printed}");
    printed
}

#[test]
fn the_game_recipes_work_as_written() {
    assert!(follow("guide/game-recipes.md") >= 4);
}

#[test]
fn the_tutorial_works_as_written() {
    assert!(follow("guide/first-mod.md") >= 8);
}

#[test]
fn the_recipes_work_as_written() {
    assert!(follow("guide/recipes.md") >= 2);
}

#[test]
fn the_guide_to_the_ground_works_as_written() {
    assert!(follow("guide/ground.md") >= 5);
}

#[test]
fn the_scripting_guide_works_as_written() {
    assert!(follow("guide/scripting.md") >= 2);
}

#[test]
fn the_whole_game_guide_works_as_written() {
    assert!(follow("guide/whole-game.md") >= 4);
}

#[test]
fn the_staples_work_as_written_and_each_takes_under_25_lines() {
    assert!(follow("guide/staples.md") >= 3);
    let page = fs::read_to_string(repository().join("docs/guide/staples.md")).unwrap();
    let lines_of = |recipe: &str| {
        let blocks = recipe.split("```").skip(1).step_by(2).filter(|block| !block.contains("# tests/"));
        // The first two lines are the block's language and its file's name.
        blocks.map(|block| block.lines().count() - 2).sum::<usize>()
    };
    let lengths: Vec<usize> = page.split("\n## ").filter(|it| it.contains("# tests/")).map(lines_of).collect();
    assert!(lengths.len() == 11 && lengths.iter().all(|length| (1..25).contains(length)), "{lengths:?}");
}
