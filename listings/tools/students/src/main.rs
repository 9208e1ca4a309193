//! Run it as `cargo xtask students` or `cargo xtask key`.

fn main() -> std::process::ExitCode {
    let is_key = std::env::args().nth(1).is_some_and(|word| word == "key");
    let build = if is_key { students::key } else { students::publish };
    checks::exit_code(build(xtask::root()).map(drop))
}
