//! The `gridreel` command, run as users and scripts run it.

mod answers;
mod batch;
mod documents;
mod files;
mod released;
mod sandbox;
mod saved_forms;
#[cfg(unix)]
mod unix;
mod usage;
