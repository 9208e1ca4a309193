testkit::snapshots![stepper];

fn stepper() -> String {
    engine::steppers::in_page(
        "path-stepper",
        "The parents lead from entry 15 through entries 13, 10, 8, 5, 3 and 1 to entry 0.",
    )
}
