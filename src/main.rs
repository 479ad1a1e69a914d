//! The `gridreel` command.

fn main() {}
