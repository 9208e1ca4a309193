//! Run it as `cargo xtask students`.

fn main() -> std::process::ExitCode {
    checks::exit_code(students::publish(xtask::root()).map(drop))
}
