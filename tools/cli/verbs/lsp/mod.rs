//! `delvers lsp`.

mod messages;
mod server;
mod uris;

use crate::{arguments::Lsp, output::Failure};
use lsp_server::{Connection, Message};
use serde_json::json;
use server::Server;
use std::{error::Error, time::Duration};

/// The mods are checked once the editor has been quiet for this long, so that a check does not hold up completion.
const PAUSE: Duration = Duration::from_millis(150);

pub fn lsp(arguments: &Lsp) -> Result<(), Failure> {
    let (connection, threads) = Connection::stdio();
    let served = serve(&connection, Server::new(arguments.mods.clone()));
    drop(connection);
    served.and_then(|()| Ok(threads.join()?)).map_err(|cause| Failure::Error(format!("the editor is lost: {cause}")))
}

fn serve(connection: &Connection, mut server: Server) -> Result<(), Box<dyn Error>> {
    let (id, _) = connection.initialize_start()?;
    let about = json!({ "name": "delvers", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(id, json!({ "capabilities": messages::capabilities(), "serverInfo": about }))?;
    loop {
        let next = connection.receiver.recv_timeout(if server.has_checks_due() { PAUSE } else { Duration::MAX });
        match next {
            Ok(Message::Request(request)) if connection.handle_shutdown(&request)? => return Ok(()),
            Ok(Message::Request(request)) => connection.sender.send(server.answer(request).into())?,
            Ok(Message::Notification(notification)) => server.take_note(notification),
            Ok(Message::Response(_)) => {}
            Err(cause) if cause.is_timeout() => {
                for problems in server.check() {
                    connection.sender.send(problems.into())?;
                }
            }
            Err(_) => return Ok(()),
        }
    }
}
