//! Runs the console examples of the manual. `TRYCMD=overwrite` rewrites their output.
// The manual shows commands as a Unix shell quotes them.
#![cfg(unix)]

#[test]
fn the_examples_print_what_the_manual_says() {
    trycmd::TestCases::new().case("docs/*.md");
}
