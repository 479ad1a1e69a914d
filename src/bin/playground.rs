//! The playground's WebAssembly module. `examples/playground/worker.js` is its only caller.

// Naming an export counts as unsafe code. There is no unsafe block.
#![allow(unsafe_code)]

use std::cell::RefCell;

thread_local! {
    /// The request, and then the reply or the message of a panic.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request.
#[unsafe(no_mangle)]
extern "C" fn resize_buffer(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn buffer_start() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// A failed allocation traps without a panic, and so leaves the buffer empty.
#[unsafe(no_mangle)]
extern "C" fn reply() {
    std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into_bytes())));
    BUFFER.set(gridreel::job::playground_reply(&BUFFER.take()));
}

fn main() {}
