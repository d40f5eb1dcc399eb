//! The seeded numbers of `make stress`, which serve the tests too.

#[path = "../../src/tools/judge/stress/random.rs"]
mod generator;

pub use generator::Random;

impl Random {
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }
}
