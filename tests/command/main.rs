//! The `gridreel` command, run as users and scripts run it.

mod answers;
mod batch;
mod collections;
mod documents;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod generate;
mod handouts;
mod lessons;
mod player;
mod reading;
mod released;
mod sandbox;
mod saved_cases;
mod saved_forms;
mod shared_files;
mod steps;
#[cfg(unix)]
mod unix;
mod usage;
