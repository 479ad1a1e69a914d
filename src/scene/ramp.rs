//! A gradient, cut into flat levels.

use std::sync::Arc;

use crate::color::Color;

/// Neighbouring levels differ by about this much in a channel, which the eye does not see.
const LEVEL_STEP: usize = 2;

/// From one to 256 colours, so that a level fits a byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ramp(Arc<[Color]>);

impl Ramp {
    pub fn flat(color: Color) -> Self {
        Self(Arc::new([color]))
    }

    /// Evenly spaced `stops`, mixed in OKLab.
    pub fn through(stops: &[Color]) -> Self {
        let widest = stops.windows(2).map(|pair| pair[0].distance(pair[1])).max().unwrap_or(0);
        if widest == 0 {
            return Self::flat(stops.first().copied().unwrap_or(Color::TRANSPARENT));
        }
        let spans = stops.len() - 1;
        let steps = (spans * usize::from(widest).div_ceil(LEVEL_STEP)).min(u8::MAX.into());
        let level = |step: usize| {
            let along = (step * spans) as f64 / steps as f64;
            let span = (along as usize).min(spans - 1);
            stops[span].mix_perceptually(stops[span + 1], along - span as f64)
        };
        Self((0..=steps).map(level).collect())
    }

    /// The stretch between two shares, as a ramp of its own.
    pub fn part(&self, from: f64, to: f64) -> Self {
        Self(self.0[usize::from(self.level(from))..=usize::from(self.level(to))].into())
    }

    pub fn map(&self, change: impl Fn(Color) -> Color) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    pub fn colors(&self) -> &[Color] {
        &self.0
    }

    pub fn is_flat(&self) -> bool {
        self.0.len() == 1
    }

    /// The level at `share` of the way, from 0 to 1.
    #[inline]
    pub fn level(&self, share: f64) -> u8 {
        let last = (self.0.len() - 1) as u8;
        ((share * f64::from(last) + 0.5) as u8).min(last)
    }

    pub fn color(&self, share: f64) -> Color {
        self.0[usize::from(self.level(share))]
    }
}
