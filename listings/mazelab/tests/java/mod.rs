//! One Java that runs many cases prints what one for each case would, or else stops.

use runner::{Language, Program, Runner, Work};
use std::time::Duration;

/// `main` has read the number `n`.
fn built(runner: &Runner, main: &str) -> Program {
    let source = format!(
        "package school; import java.io.*; import java.util.*; import java.util.stream.*;
        class A {{
            static int count;
            static long large = 1L << 40;
            enum Way {{ UP, DOWN }}
            static int down(int n) {{ return n == 0 ? 0 : 1 + down(n - 1); }}
            public static void main(String[] a) throws Exception {{
                int n = new Scanner(System.in).nextInt();
                {main}
            }}
        }}"
    );
    let work = Work::alone(Language::Java, "A.java", &source);
    runner.build(&work, false).unwrap().unwrap()
}

fn together(program: &Program) -> Vec<String> {
    let inputs = ["1\n", "2\n", "3\n"].map(String::from);
    program.run_together(&inputs, Duration::from_secs(20))
}

const AS_STUDENTS_WRITE: [&str; 4] = [
    "count += n; System.err.println(large); System.out.print(count); System.in.close();",
    "try { System.out.print(n); System.exit(0); } finally { System.out.print(9); }",
    "PrintWriter out = new PrintWriter(System.out); out.printf(\"%d\", n); out.close();",
    "Map<Way, Integer> map = new HashMap<>(); Set<Integer> seen = new HashSet<>();
    map.put(Way.UP, IntStream.range(0, n).filter(seen::add).map(i -> 1).sum());
    if (new ArrayList<>(seen).size() == n) System.out.print(\"\" + map.get(Way.UP));",
];

#[test]
#[ignore = "needs Java 11"]
fn each_case_starts_afresh() {
    let runner = Runner::new(None);
    for main in AS_STUDENTS_WRITE {
        assert_eq!(together(&built(&runner, main)), ["1", "2", "3"], "{main}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Java 11, and Landlock"]
fn it_works_when_confined() {
    let mut runner = Runner::new(None);
    runner.sandbox = Some(runner::sandbox::Sandbox { private: Vec::new() });
    assert_eq!(together(&built(&runner, AS_STUDENTS_WRITE[3])), ["1", "2", "3"]);
}

#[test]
#[ignore = "needs Java 11"]
fn it_stops_at_a_case_that_goes_wrong_or_nears_a_limit() {
    let runner = Runner::new(None);
    for second in [
        "throw new IOException();",
        "System.exit(3);",
        "System.out.write('2');",
        "System.out.print('\\u00e9');",
        "System.out.print('\\0');",
        "for (int i = 0; i < 100000; i++) System.err.print(i);",
        "count = new byte[200 << 20].length;",
        "down(200000);",
        "new ArrayList<>(new HashSet<>(List.of(Way.UP, Way.DOWN)));",
        "Map<Way, Way> map = new HashMap<>(); map.put(Way.UP, null); map.keySet();",
    ] {
        let main = format!("System.out.print(n); if (n == 2) {{ {second} }}");
        assert_eq!(together(&built(&runner, &main)), ["1"], "{second}");
    }
    let endless = built(&runner, "while (n == 1) {}");
    let outputs = endless.run_together(&["1".into()], Duration::from_millis(50));
    assert_eq!(outputs, [""; 0]);
}

#[test]
#[ignore = "needs Java 11"]
fn it_refuses_what_could_tell_that_the_process_is_shared() {
    let runner = Runner::new(None);
    for main in [
        "System.setProperty(\"seen\", \"yes\");",
        "Locale.setDefault(Locale.GERMANY);",
        "System.nanoTime();",
        "new Thread(() -> {}).start();",
        "IntStream.range(0, n).parallel().sum();",
        "Runtime.getRuntime().halt(0);",
        "new FileOutputStream(FileDescriptor.out);",
        "new PrintWriter(\"notes.txt\").close();",
        "try { down(n); } catch (StackOverflowError deep) {}",
        "for (int one : Set.of(1, 2)) count = one;",
        "Stream.of(Way.values()).collect(Collectors.toSet());",
    ] {
        assert_eq!(together(&built(&runner, main)), [""; 0], "{main}");
    }
}
