//! The functions that the worker calls. It writes a request where `delvers_reserve` says, and calls `delvers_answer`.

use crate::{Engine, Reply};
use std::{cell::RefCell, panic, sync::Once};

/// The address and the length of a reply's JSON, and those of its bytes. They are good until the next call.
pub type Places = [usize; 4];

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static REPLY: RefCell<(Reply, Places)> = RefCell::default();
}

fn publish(reply: Reply) -> *const Places {
    let places = [reply.json.as_ptr().addr(), reply.json.len(), reply.bytes.as_ptr().addr(), reply.bytes.len()];
    REPLY.set((reply, places));
    delvers_last_reply()
}

#[unsafe(no_mangle)]
extern "C" fn delvers_reserve(length: usize) -> *mut u8 {
    REQUEST.set(vec![0; length]);
    REQUEST.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers the request that the worker has written: `json_length` bytes of JSON, followed by its other bytes.
pub fn serve(json_length: usize, answer: impl FnOnce(&[u8], &[u8]) -> Result<Reply, String>) -> *const Places {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| panic::set_hook(Box::new(|panic| _ = publish(Reply::failure(&panic.to_string())))));
    let request = REQUEST.take();
    let (json, bytes) = request.split_at(json_length);
    publish(answer(json, bytes).unwrap_or_else(|cause| Reply::failure(&cause)))
}

#[unsafe(no_mangle)]
extern "C" fn delvers_answer(json_length: usize) -> *const Places {
    serve(json_length, |json, bytes| ENGINE.with_borrow_mut(|engine| engine.answer(json, bytes)))
}

/// After a panic, this has its message.
#[unsafe(no_mangle)]
extern "C" fn delvers_last_reply() -> *const Places {
    REPLY.with_borrow(|(_, places)| std::ptr::from_ref(places))
}
