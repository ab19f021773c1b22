//! `delvers lsp`, under a real editor and under a faulty one.

use crate::support::*;
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use std::{io::BufReader, path::Path, process::Stdio};

#[test]
#[ignore = "needs Neovim"]
fn neovim_gets_its_answers_with_the_settings_that_new_writes() {
    let (sandbox, folder) = (Sandbox::empty(), "José's mods #1/my bog");
    assert_eq!(sandbox.run(&["new", folder]).code, 0);
    let script = repository().join("tests/fixtures/neovim.lua");
    let arguments = ["--headless", "--clean", "-n", "actors.yaml", "-S", ".nvim.lua", "-S", script.to_str().unwrap()];
    let programs = Path::new(env!("CARGO_BIN_EXE_delvers")).parent().unwrap().display();
    let mut neovim = sandbox.command_for(Path::new("nvim"), &arguments);
    neovim.current_dir(sandbox.path(folder)).env("HOME", sandbox.path("home"));
    neovim.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
    let printed = finish(neovim).stderr;

    let told: Value = serde_json::from_str(&sandbox.read(&format!("{folder}/told.json"))).unwrap();
    assert_eq!(told["failure"], Value::Null, "{printed}");
    assert_eq!(told["underlined"], "toad_kin");
    assert!(told["message"].as_str().unwrap().ends_with("did you mean `toad_king`?"));
    assert_eq!(told["completed"], "  imp: { name: \"Zoë 🐸🐸\", extends: toad_king }");
    assert!(told["hover"].as_str().unwrap().contains("hp: 12"), "{told}");
    assert_eq!([&told["own"], &told["uses"]], [&json!("  toad_king:"), &json!(4)]);
    assert!(told["built_in"].as_str().unwrap().starts_with("  enemy:"), "{told}");
    assert!(sandbox.read(&format!("{folder}/levels.yaml")).contains("boss: tsar"));
    assert!(sandbox.run(&["test", folder]).stdout.contains("2 passed, 0 failed"));
}

#[test]
fn the_server_outlives_faulty_requests() {
    let sandbox = Sandbox::empty();
    sandbox.write("m/mod.yaml", "id: [");
    let mut server = sandbox.command(&["lsp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
    let mut send = |method: &str, params: Value, is_request: bool| {
        if !is_request {
            Message::from(Notification::new(method.into(), params)).write(&mut input).unwrap();
            return Ok(Value::Null);
        }
        Message::from(Request::new(1.into(), method.into(), params)).write(&mut input).unwrap();
        loop {
            if let Message::Response(response) = Message::read(&mut output).unwrap().unwrap() {
                return response.response_result.map_err(|error| error.code);
            }
        }
    };
    let uri = url::Url::from_file_path(sandbox.path("m/a.yaml")).unwrap().to_string();
    let at = |uri: &str| json!({ "textDocument": { "uri": uri }, "position": { "line": u32::MAX, "character": 9 } });
    assert!(send("initialize", json!({}), true).is_ok());
    _ = send("initialized", json!({}), false);
    _ = send("textDocument/didChange", json!({ "contentChanges": 7 }), false);
    _ = send("textDocument/didOpen", json!({ "textDocument": { "uri": uri, "text": "acto" } }), false);
    assert_eq!(send("textDocument/formatting", at(&uri), true), Err(-32601));
    assert_eq!(send("textDocument/hover", json!([]), true), Err(-32602));
    assert_eq!(send("textDocument/hover", at("untitled:1"), true), Ok(Value::Null));
    assert_eq!(send("textDocument/rename", at(&uri), true), Err(-32803));
    assert_eq!(send("textDocument/completion", at(&uri), true).unwrap()["items"][0]["textEdit"]["newText"], "actors: ");
    assert_eq!(send("shutdown", Value::Null, true), Ok(Value::Null));
    _ = send("exit", Value::Null, false);
    assert!(server.wait().unwrap().success());
}
