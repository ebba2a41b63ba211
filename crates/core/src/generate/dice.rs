//! Random choices.
//! They use only the generator's raw output, so a library update cannot change them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number in `0..sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        ((u128::from(self.0.next_u64()) * sides as u128) >> 64) as usize
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.roll(100) < usize::from(percent)
    }

    pub fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count();
        choices.nth(self.roll(count))
    }
}
