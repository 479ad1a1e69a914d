//! The `gridreel` command.

fn main() -> std::process::ExitCode {
    gridreel::run_command()
}
