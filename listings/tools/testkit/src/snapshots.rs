use pretty_assertions::assert_eq;
use std::env;
use std::path::PathBuf;

/// Makes a test of each function named: what it returns must equal
/// `tests/snapshots/NAME.snap`. One more test fails on any other file there.
/// A module of a test program has a folder of its own, `tests/snapshots/MODULE`.
#[macro_export]
macro_rules! snapshots {
    ($($name:ident),+ $(,)?) => {
        mod snapshot {
            $(#[test]
            fn $name() {
                // These settings keep the header at the three lines that pages skip.
                $crate::insta::with_settings!({
                    omit_expression => true,
                    prepend_module_to_snapshot => false,
                    snapshot_path => $crate::snapshot_folder(module_path!()),
                }, {
                    $crate::insta::assert_snapshot!(stringify!($name), super::$name());
                });
            })+

            #[test]
            fn none_is_left_over() {
                let names = [$(stringify!($name)),+];
                $crate::assert_no_other_snapshots(module_path!(), &names);
            }
        }
    };
}

/// `module` is `PROGRAM::snapshot` or `PROGRAM::MODULE::snapshot`.
pub fn snapshot_folder(module: &str) -> PathBuf {
    // Cargo runs a test in its package's folder.
    let mut folder = env::current_dir().unwrap().join("tests/snapshots");
    folder
        .extend(module.split("::").skip(1).take_while(|&name| name != "snapshot"));
    folder
}

pub fn assert_no_other_snapshots(module: &str, names: &[&str]) {
    let files = snapshot_folder(module).read_dir();
    let left_over: Vec<String> = (files.into_iter().flatten())
        .map(|file| file.unwrap().file_name().to_string_lossy().into_owned())
        .filter(|file| {
            file.strip_suffix(".snap").is_some_and(|n| !names.contains(&n))
        })
        .collect();
    assert_eq!(left_over, [""; 0], "no test produces these snapshots");
}
