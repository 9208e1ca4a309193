testkit::snapshots![stepper];

fn stepper() -> String {
    engine::steppers::in_page(
        "flood-fill-stepper",
        "Room 1 is painted, and the paint is part of the way through room 2.",
    )
}
