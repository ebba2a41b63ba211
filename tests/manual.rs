//! Runs the console examples of the manual. `TRYCMD=overwrite` rewrites their output.

#[test]
fn the_examples_print_what_the_manual_says() {
    trycmd::TestCases::new().case("docs/*.md");
}
