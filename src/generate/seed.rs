/// A seed for a user who gave none, short enough to write down.
pub(crate) fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| u64::from(std::process::id())) % 1_000_000
}
