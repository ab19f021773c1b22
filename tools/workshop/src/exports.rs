//! The function that the worker calls in place of `delvers_answer`.

use crate::workshop::Workshop;
use delvers_web::{Places, serve};
use std::cell::RefCell;

thread_local!(static WORKSHOP: RefCell<Workshop> = RefCell::default());

#[unsafe(no_mangle)]
extern "C" fn delvers_workshop_answer(json_length: usize) -> *const Places {
    serve(json_length, |json, bytes| WORKSHOP.with_borrow_mut(|workshop| workshop.answer(json, bytes)))
}
