testkit::snapshots![stepper];

fn stepper() -> String {
    engine::steppers::in_page(
        "tiles-stepper",
        "A maze of two tiles. Layer 10 is a diagonal line of cells, held in two words.",
    )
}
