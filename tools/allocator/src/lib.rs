//! Scripts allocate many small values, which mimalloc does faster than the system allocator. A program opts in with
//! `use delvers_allocator as _`.
//!
//! Every allocation goes through code that is compiled with this static. It has a crate of its own so that it is
//! optimised although the binary is not.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
