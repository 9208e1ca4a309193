testkit::snapshots![deepening_stepper, trap_stepper];

fn deepening_stepper() -> String {
    engine::steppers::in_page(
        "deepening-stepper",
        "With a limit of 2 the search comes to G by A B G, and again by A C G. With 3 it \
         reaches F.",
    )
}

fn trap_stepper() -> String {
    engine::steppers::in_page(
        "bidirectional-stepper",
        "A and G are joined by a path of 4 steps through B, D and E, and one of 3 through C \
         and F. State by state, the sides touch on the long one. Layer by layer, on the short one.",
    )
}
