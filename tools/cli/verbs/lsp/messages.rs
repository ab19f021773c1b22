//! The analysis's answers, in the protocol's words. All text is sent as plain text, since much of it comes from mods.

use delvers_analysis::{Completions, Hover, Problem, Sort};
use delvers_content::Severity;
use serde_json::{Value, json};

/// The editor sends the whole text after each change.
const FULL_SYNC: u8 = 1;

pub(super) fn capabilities() -> Value {
    json!({
        "textDocumentSync": { "openClose": true, "change": FULL_SYNC, "save": true },
        "completionProvider": { "triggerCharacters": [".", ":", "\""] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": true,
    })
}

pub(super) fn diagnostic(Problem { range, severity, message, help, .. }: &Problem) -> Value {
    let severity = match severity {
        Severity::Error => 1,
        Severity::Warning => 2,
        Severity::Note => 3,
    };
    let message = help.as_ref().map_or(message.clone(), |help| format!("{message}\n{help}"));
    json!({ "range": range, "severity": severity, "source": "delvers", "message": message })
}

fn item_kind(sort: Sort) -> u8 {
    match sort {
        Sort::Function => 3,
        Sort::Field => 5,
        Sort::Variable => 6,
        Sort::Parameter => 10,
        Sort::Word => 14,
        Sort::File => 17,
        Sort::Definition => 18,
        Sort::Hook => 23,
    }
}

pub(super) fn completions(Completions { range, items, is_cut_short }: Completions) -> Value {
    let items = items.into_iter().enumerate().map(|(rank, item)| {
        json!({
            "label": item.label,
            "kind": item_kind(item.sort),
            "detail": item.detail,
            "documentation": item.doc,
            "sortText": format!("{rank:04}"),
            "textEdit": { "range": range, "newText": item.text },
        })
    });
    json!({ "isIncomplete": is_cut_short, "items": items.collect::<Value>() })
}

pub(super) fn hover(Hover { range, about, resolved }: Hover) -> Value {
    let parts = about.into_iter().map(|(heading, doc)| format!("{heading}\n{doc}").trim_end().to_owned());
    let text = parts.chain(resolved.map(|yaml| format!("In the game:\n{yaml}"))).collect::<Vec<_>>().join("\n\n");
    json!({ "range": range, "contents": { "kind": "plaintext", "value": text } })
}
