//! How motion speeds up and slows down. Each function maps progress from 0 to 1 onto the same.

/// Eases in and out over the whole motion.
pub(super) fn smooth(progress: f64) -> f64 {
    let time = progress.clamp(0.0, 1.0);
    time * time * (3.0 - 2.0 * time)
}

/// Keeps a steady speed, apart from a `ramp` of the time at each end; `ramp` is at most a half.
pub(super) fn cruise(progress: f64, ramp: f64) -> f64 {
    let from_rest = |time: f64| {
        let covered = if time < ramp { time * time / (2.0 * ramp) } else { time - ramp / 2.0 };
        covered / (1.0 - ramp)
    };
    if progress <= 0.5 { from_rest(progress) } else { 1.0 - from_rest(1.0 - progress) }
}

/// The progress at which [`cruise`] has covered `share` of the way.
pub(super) fn cruise_reaches(share: f64, ramp: f64) -> f64 {
    let from_rest = |share: f64| {
        let covered = share * (1.0 - ramp);
        if covered < ramp / 2.0 { (2.0 * ramp * covered).sqrt() } else { covered + ramp / 2.0 }
    };
    if share <= 0.5 { from_rest(share) } else { 1.0 - from_rest(1.0 - share) }
}

/// Eases through the part of a motion that lies between `from` and `to`.
pub(super) fn phase(progress: f64, from: f64, to: f64) -> f64 {
    smooth((progress - from) / (to - from))
}

pub(super) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
