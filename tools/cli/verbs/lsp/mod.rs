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
        let next = match server.has_checks_due() {
            true => connection.receiver.recv_timeout(PAUSE).map_err(|it| it.is_timeout()),
            false => connection.receiver.recv().map_err(|_| false),
        };
        match next {
            Ok(Message::Request(request)) if connection.handle_shutdown(&request)? => return Ok(()),
            Ok(Message::Request(request)) => connection.sender.send(server.answer(request).into())?,
            Ok(Message::Notification(notification)) => server.take_note(notification),
            Ok(Message::Response(_)) => {}
            Err(true) => server.check().into_iter().try_for_each(|it| connection.sender.send(it.into()))?,
            Err(false) => return Ok(()),
        }
    }
}
