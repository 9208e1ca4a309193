//! Source files in other languages. Most of these need Python, GCC and a JDK.

mod common;
mod java;

use common::{finish, lab, lab_in, sandbox_option, write};
use judge::Folder;
use runner::sandbox::Sandbox;
use runner::{Runner, Task, Work};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// A folder with these files, and a problem in `tests` whose answer is 42.
fn desk(files: &[(&str, &str)]) -> TempDir {
    let desk = tempfile::tempdir().unwrap();
    for (name, text) in
        [("tests/1.in", "21\n"), ("tests/1.out", "42\n")].iter().chain(files)
    {
        write(desk.path(), name, text);
    }
    desk
}

/// Judges the first file, as `judge` does.
fn judged(files: &[(&str, &str)]) -> (i32, String) {
    let desk = desk(files);
    let mut command = lab().command("judge --tests tests");
    finish(command.arg(files[0].0).current_dir(desk.path()))
}

#[cfg(target_os = "linux")]
fn passes(desk: &Path, file: &str, confined: bool) -> bool {
    let mut runner = Runner::new(None);
    runner.sandbox = confined.then(|| Sandbox { private: vec![desk.into()] });
    let tests = Folder::open(&desk.join("tests")).unwrap();
    let work = Work::read(desk, &desk.join(file)).unwrap();
    runner.run_alone(&Task::tests("tests".into(), &tests), &work).unwrap().is_pass()
}

/// Whatever `judge` accepts, `grade` passes: confined, and not told which file to run.
#[track_caller]
fn assert_accepted(files: &[(&str, &str)]) {
    let (code, text) = judged(files);
    assert_eq!(code, 0, "{}: {text}", files[0].0);
    let desk = desk(&[]);
    for (name, text) in files {
        write(&desk.path().join("class/Al"), name, text);
    }
    fs::rename(desk.path().join("tests"), desk.path().join("queue")).unwrap();
    let (_, text) = lab_in(
        desk.path(),
        &format!("grade class --tests queue {}", sandbox_option()),
    );
    let marks = fs::read_to_string(desk.path().join("marks.csv")).expect(&text);
    assert!(marks.contains("\"pass\""), "{}: {marks}{text}", files[0].0);
}

#[test]
fn rust_has_its_modules_and_a_large_stack_away_from_the_book() {
    let main = "mod deep; fn main() { println!(\"{}\", deep::down(12)); }";
    let deep = "pub fn down(n: u32) -> u32 { let mut room = [0u8; 1 << 20]; \
        std::hint::black_box(&mut room); if n == 0 { 42 } else { down(n - 1) } }";
    assert_accepted(&[("My answer (2).rs", main), ("deep.rs", deep)]);
}

#[test]
fn a_cargo_project_has_its_own_library_and_edition() {
    assert_accepted(&[
        (
            "hw/src/main.rs",
            "fn main() { let gen = my_maze::it(); println!(\"{gen}\") }",
        ),
        ("hw/src/lib.rs", "mod parts; pub use parts::it;"),
        (
            "hw/src/parts/mod.rs",
            "pub fn it<'a>() -> &'a str { include_str!(\"it.txt\") }",
        ),
        ("hw/src/parts/it.txt", "42"),
        ("hw/Cargo.toml", "[package]\nname = 'my-maze'\nedition = '2021'"),
    ]);
}

#[test]
fn a_missing_tool_is_not_a_verdict() {
    for (file, install) in [
        ("a.py", "Python 3"),
        ("a.c", "GCC"),
        ("a.cpp", "GCC"),
        ("a.java", "a JDK"),
    ] {
        let desk = desk(&[(file, "")]);
        let mut command = lab().command(&format!("judge maze {file}"));
        let (code, text) = finish(command.current_dir(desk.path()).env("PATH", ""));
        assert!(
            code == 2 && text.contains(&format!("install {install}")),
            "{text}"
        );
    }
}

#[test]
fn a_slip_in_the_command_is_explained() {
    let desk = desk(&[("a.py", ""), ("a.js", "")]);
    for (arguments, cause) in [
        ("maze -- a.py", "judge maze a.py"),
        ("maze -- ./a.py", "judge maze ./a.py"),
        ("order -- a.py", "judge order a.py"),
        ("--tests tests -- a.py", "judge --tests FOLDER a.py"),
        ("maze a.js", "put its command after --"),
        ("maze b.py", "there is no file b.py"),
        ("a.py", "there is no problem"),
        ("maze", "one source file or -- COMMAND"),
        ("maze a.py -- python", "one source file or -- COMMAND"),
        ("--tests tests maze a.py", "a problem or --tests"),
    ] {
        let (code, text) = lab_in(desk.path(), &format!("judge {arguments}"));
        assert!(code == 2 && text.contains(cause), "{arguments}: {text}");
    }
}

#[test]
fn a_folder_of_tests_shows_the_smallest_that_fails() {
    let doubles = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); \
        println!(\"{}\", 2 * text.trim_end_matches('\\n').parse::<u32>().unwrap()); }";
    let mut files = vec![
        ("a.rs", doubles),
        ("tests/sample/1.in", "4\r\n"),
        ("tests/sample/1.ans", "8 \r\n\r\n"),
        ("tests/secret/1.in", "\u{feff}5"),
        ("tests/secret/1.ans", "\u{feff}10"),
    ];
    let (code, text) = judged(&files);
    assert!(code == 0 && text.contains("3 tests"), "{text}");

    files
        .extend([("tests/secret/big.in", "1000\n"), ("tests/secret/big.ans", "1")]);
    files.extend([
        ("tests/secret/small.in", "7\n"),
        ("tests/secret/small.ans", "1"),
    ]);
    let (code, text) = judged(&files);
    assert!(
        code == 1 && text.contains("small.in") && !text.contains("big"),
        "{text}"
    );

    files.push(("tests/alone.in", "1"));
    let (code, text) = judged(&files);
    assert!(code == 2 && text.contains("alone.in has no .out or .ans"), "{text}");
}

#[test]
#[ignore = "needs other languages"]
fn helpers_come_along() {
    assert_accepted(&[
        ("my answer.PY", "from lib.twice import f\nprint(f(int(input())))"),
        ("lib/twice.py", "from factor import N\ndef f(n): return N * n"),
        ("factor.py", "N = 2"),
    ]);
    assert_accepted(&[
        (
            "src/a.c",
            "#include <stdio.h>\n#include \"../inc/twice.h\"\n\
          int main(void) { printf(\"%d\", twice(21)); } // unlike other.c",
        ),
        ("inc/twice.h", "int twice(int);"),
        (
            "src/twice.c",
            "#include <math.h>\n#include \"twice.h\"\n\
          int twice(int n) { return n + sqrt(n * n); }",
        ),
        ("src/other.c", "int main(void) {}"),
    ]);
    assert_accepted(&[
        (
            "a.cc",
            "#include <iostream>\n#include \"twice.cpp\"\n\
          int main() { std::cout << twice(21); }",
        ),
        ("twice.cpp", "int twice(int n) { return 2 * n; }"),
    ]);
}

#[test]
#[ignore = "needs other languages"]
fn a_program_in_several_files_passes_whatever_they_are_called() {
    let (solve, call) = (
        "def solve(): return 42\n",
        "from queue_search import solve\nprint(solve())",
    );
    let guarded = &format!("{solve}if __name__ == '__main__': print(solve())");
    for files in [
        &[("main.py", call), ("queue_search.py", solve)][..],
        &[("queue_search.py", guarded), ("test_queue.py", "import queue_search")],
        &[
            ("queue_search.py", guarded),
            ("draw.py", "import queue_search\nprint('#')"),
        ],
        &[
            ("hw.py", "from queue import Queue\nprint(42)"),
            ("env/lib/site-packages/main.py", ""),
        ],
        &[
            ("hw/src/main.py", "from src.calc import N\nprint(N)"),
            ("hw/src/calc.py", "N = 42"),
        ],
        &[
            ("main.c", "int puts(); char *it(); int main() { puts(it()); }"),
            ("parts.c", "char *it() { return \"42\"; }"),
            ("parts - Copy.c", "char *it() { return \"41\"; }"),
        ],
        &[
            (
                "A.java",
                "class A { public static void main(String[] a) { System.out.println(B.n); } }",
            ),
            ("B.java", "class B { static int n = 42; }"),
            ("B2.java", "class B { static int n = 41; }"),
        ],
        &[("shortest_path.py", call), ("queue_search.py", solve)],
        &[
            ("route.py", "from utils import solve\nprint(solve())"),
            ("utils.py", solve),
        ],
        &[("hw.py", "print(42)"), ("make_inputs.py", "print(1)")],
        &[
            ("run.py", "from lib import (\n a,\n)\nprint(a.N)"),
            ("lib/a.py", "N = 42"),
            ("lib/__init__.py", ""),
        ],
        &[
            ("main.c", "void solve(void); int main(void) { solve(); }"),
            ("queue.c", "#include <stdio.h>\nvoid solve(void) { puts(\"42\"); }"),
        ],
        &[
            ("src/main.cpp", "#include \"it.h\"\nint main() { say(); }"),
            ("include/it.h", "void say();"),
            ("src/it.cpp", "#include <cstdio>\nvoid say() { puts(\"42\"); }"),
            ("src/old.cpp", "void say() {}"),
        ],
        &[
            (
                "Main.java",
                "class Main { public static void main(String[] a) { Hidden.say(); } }",
            ),
            (
                "Queue.java",
                "class Queue {} class Hidden { static void say() { System.out.println(42); } }",
            ),
        ],
    ] {
        assert_accepted(files);
    }
}

#[test]
#[ignore = "needs other languages"]
fn what_contest_judges_accept_is_accepted() {
    for file in [
        (
            "Lösung.java",
            "public class Lösung { public static void main(String[] a) { System.out.println(42); } }",
        ),
        (
            "A.java",
            "public class A { static class B { public static void main(String[] a) { System.out.println(42); } } }",
        ),
        ("a.py", "import os\nprint(2 * int(os.read(0, os.fstat(0).st_size)))"),
        (
            "a.cpp",
            "#include <bits/stdc++.h>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"42\");\n#endif\n}",
        ),
        ("a.c", "#include <stdio.h>\nvoid main() { printf(\"42\"); }"),
        ("a.C", "typedef int bool; int class;\nmain() { printf(\"42\"); }"),
        (
            "deep.cpp",
            "#include <cstdio>\nint down(int n) { volatile char room[200]; room[0] = 42; \
             if (n) down(n - 1); return room[0]; }\nint main() { printf(\"%d\", down(1'000'000)); }",
        ),
    ] {
        assert_accepted(&[file]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs other languages"]
fn python_has_its_declared_coding_and_its_users_packages() {
    let desk = desk(&[]);
    write(
        desk.path(),
        "class/Al/a.py",
        b"# coding: cp1252\nimport mine\ngr\xf6\xdfe = mine.N\nprint(gr\xf6\xdfe)",
    );
    let home = tempfile::tempdir().unwrap();
    let mut ask = std::process::Command::new("python3");
    let (_, packages) = finish(
        ask.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", home.path()),
    );
    write(Path::new(packages.trim()), "mine.py", "N = 42");
    for args in [
        "judge --tests tests class/Al/a.py",
        &format!("grade class --tests tests {}", sandbox_option()),
    ] {
        let (code, text) = finish(
            lab()
                .command(args)
                .current_dir(desk.path())
                .env("PYTHONUSERBASE", home.path()),
        );
        assert_eq!(code, 0, "{text}");
    }
    assert!(
        fs::read_to_string(desk.path().join("marks.csv"))
            .unwrap()
            .contains("\"pass\"")
    );
}

#[test]
#[ignore = "needs other languages"]
fn java_may_have_any_name_and_a_package() {
    let main = "// public class Old {\r\npackage edu.school;\r\nimport java.util.*;\r\n\
        class First { char c = '{'; String s = \"\\\"}\"; }\r\n\
        @SuppressWarnings({\"all\"}) public final class Maze {\r\n\
        static class Inner {} public static void main(String[] a) {\r\n\
        System.out.printf(\"%d%n\", Twice.of(new Scanner(System.in).nextInt())); } }";
    let twice = "package edu.school; class Twice { static int of(int n) { return 2 * n; } }";
    assert_accepted(&[("first_maze-1.java", main), ("Twice.java", twice)]);
    let second = "public class Cell {} \
        class Run { public static void main(String[] a) { System.out.println(42); } }";
    assert_accepted(&[("a.java", second)]);
}

#[test]
#[ignore = "needs other languages"]
fn c_and_java_have_a_large_stack() {
    let c = "#include <stdio.h>\nint main(void) { volatile char room[12 << 20]; \
        for (int i = 0; i < 12 << 20; i += 512) room[i] = 42; printf(\"%d\", room[0]); }";
    assert_accepted(&[("a.c", c)]);
    let java = "class A { static int down(int n) { return n == 0 ? 42 : down(n - 1); } \
        public static void main(String[] a) { System.out.println(down(100000)); } }";
    assert_accepted(&[("a.java", java)]);
}

#[test]
#[ignore = "needs other languages"]
fn a_program_that_does_not_compile_is_rejected_with_the_message() {
    for (file, source, message) in [
        ("a.py", "print 42", "SyntaxError"),
        ("a.c", "int main(void) { return lost; }", "a.c:1"),
        ("a.cpp", "int lost(); int main() { return lost(); }", "lost()"),
        ("a.java", "class A { int x = lost; }", "lost"),
        ("a.rs", "fn main() { lost }", "a.rs:1"),
    ] {
        let (code, text) = judged(&[(file, source)]);
        assert!(code == 1 && text.contains(message), "{text}");
        assert!(text.ends_with("It doesn't compile yet.\n"), "{text}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs other languages"]
fn a_stub_is_passed_over_and_a_broken_compiler_is_not_a_verdict() {
    use std::os::unix::fs::PermissionsExt;
    let desk = desk(&[
        ("a.py", "print(42)"),
        ("a.c", "int main(void) {}"),
        ("bin/python3", "#!/bin/sh\necho Python was not found; exit 49"),
        (
            "bin/gcc",
            "#!/bin/sh\n[ $1 = -E ] || { echo No space left >&2; exit 1; }",
        ),
    ]);
    let bin = desk.path().join("bin");
    let path = std::env::var("PATH").unwrap();
    write(&bin, "python", format!("#!/bin/sh\nPATH='{path}' exec python3 \"$@\""));
    for tool in ["python3", "python", "gcc"] {
        fs::set_permissions(bin.join(tool), fs::Permissions::from_mode(0o755))
            .unwrap();
    }
    for (file, expected, said) in
        [("a.py", 0, "Accepted"), ("a.c", 2, "No space left")]
    {
        let mut command = lab().command(&format!("judge --tests tests {file}"));
        let (code, text) =
            finish(command.current_dir(desk.path()).env("PATH", &bin));
        assert!(code == expected && text.contains(said), "{text}");
    }
    write(desk.path(), "class/Al/a.c", "int main(void) {}");
    let mut command = lab().command("grade class --tests tests --no-sandbox");
    let (code, text) = finish(command.current_dir(desk.path()).env("PATH", &bin));
    assert!(code == 2 && text.contains("no marks were given"), "{text}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs other languages, and Landlock"]
fn what_works_without_the_sandbox_fails_within_it() {
    Sandbox::probe().unwrap();
    let desk = desk(&[]);
    let (answer, new) = (desk.path().join("tests/1.out"), desk.path().join("new"));
    let c =
        |body: String| format!("#include <stdio.h>\nint main(void) {{ {body}; }}");
    for (file, source) in [
        ("a.py", format!("print(open({answer:?}).read())")),
        ("a.py", format!("open({new:?}, 'w'); print(42)")),
        ("a.c", c(format!("if (fopen({answer:?}, \"r\")) puts(\"42\")"))),
        ("a.c", c(format!("if (fopen({new:?}, \"w\")) puts(\"42\")"))),
        ("a.c", c(format!("printf(\"%d\",\n#include {answer:?}\n)"))),
        (
            "a.java",
            format!(
                "class A {{ public static void main(String[] a) throws Exception {{ \
             new java.io.FileReader({answer:?}); System.out.println(42); }} }}"
            ),
        ),
    ] {
        write(desk.path(), file, &source);
        assert!(!passes(desk.path(), file, true) && !new.exists(), "{source}");
        assert!(passes(desk.path(), file, false), "{source}");
        _ = fs::remove_file(&new);
    }
}
