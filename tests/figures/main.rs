//! Curves and pictures, held to independent oracles and decoders through the public API.

mod animation;
mod boards;
mod coverage;
mod curves;
mod fonts;
mod hilbert;
mod layout;
mod pdf_reading;
mod pictures;
mod player;
mod sheets;
mod stills;
mod turning;
mod vector;
mod video;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
