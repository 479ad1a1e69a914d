//! Holds seeded figures of every view, size and language to one set of rules.
//!
//! The rules read only the finished scene, so they know nothing of how it was laid out.

mod inputs;
mod picture;
mod rules;
mod samples;

use rayon::prelude::*;

use samples::Sample;

/// At most one figure in so many may need a warning.
const WARNED: usize = 20;

/// A figure that breaks a rule is saved, to be looked at.
fn report(seed: u64, sample: &Sample) -> Option<String> {
    let (frame, faults) = sample.frames.iter().find_map(|frame| {
        let faults = rules::faults(sample, *frame);
        (!faults.is_empty()).then_some((*frame, faults))
    })?;
    let path = std::env::temp_dir().join(format!("gridreel-audit-{seed}.png"));
    let scene = sample.figure.reel.scene(frame);
    crate::export::rgba_image(&scene).save(&path).unwrap();
    let first = faults[..faults.len().min(3)].join("; ");
    Some(format!("{}: {first} ({})", sample.name, path.display()))
}

fn audit(count: u64) {
    let judge = |seed| {
        let sample = Sample::new(seed);
        let warning = sample.figure.reel.warnings.first();
        (report(seed, &sample), warning.map(|warning| format!("{}: {warning}", sample.name)))
    };
    let (faults, warnings): (Vec<_>, Vec<_>) = (0..count).into_par_iter().map(judge).unzip();
    let [faults, warnings] =
        [faults, warnings].map(|all| all.into_iter().flatten().collect::<Vec<_>>());
    let summary = format!("of {count}, {} fail and {} warn", faults.len(), warnings.len());
    let all = format!("{}\n\n{}\n{summary}", warnings.join("\n"), faults.join("\n"));
    assert!(faults.is_empty() && warnings.len() * WARNED <= count as usize, "{all}");
}

#[test]
fn a_quick_sample_is_fit_to_use() {
    audit(160);
}

#[test]
#[ignore = "takes a minute or two"]
fn thousands_are_fit_to_use() {
    audit(2400);
}
