//! The end of a trace, which a moving pen may leave part of the way round a corner.

use kurbo::{Point, Vec2};

use super::{Spot, Trace};

/// A rounded corner that the end of a trace has entered and not yet left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hook {
    /// Where the straight part stops.
    pub start: Spot,
    pub centre: Point,
    pub radius: f64,
    pub incoming: Vec2,
    pub outgoing: Vec2,
    /// The angle turned so far, up to a quarter turn.
    pub angle: f64,
}

impl Hook {
    pub fn tip(&self) -> Point {
        let (sin, cos) = self.angle.sin_cos();
        self.centre + (self.incoming * sin - self.outgoing * cos) * self.radius
    }
}

impl Trace {
    /// The step from cell `index` to the next; zero past the end.
    fn step(&self, index: u64) -> Vec2 {
        self.point_at(Spot::on(index + 1)) - self.point_at(Spot::on(index))
    }

    /// The corner that the end of the trace is part of the way round. One that ends exactly on a
    /// cell goes straight to its centre.
    pub fn hook(&self) -> Option<Hook> {
        let radius =
            self.pen().radius.filter(|radius| *radius > 0.0 && self.end().fraction > 0.0)?;
        let vertex = self.end().index + u64::from(self.end().fraction >= 0.5);
        if vertex <= self.start().index || vertex == self.path().len() - 1 {
            return None;
        }
        let (before, after) = (self.step(vertex - 1), self.step(vertex));
        let past = match vertex == self.end().index {
            true => self.end().fraction * after.length(),
            false => (self.end().fraction - 1.0) * before.length(),
        };
        let (incoming, outgoing) = (before.normalize(), after.normalize());
        (incoming.dot(outgoing) < 0.5 && past.abs() < radius).then(|| Hook {
            start: Spot { index: vertex - 1, fraction: 1.0 - radius / before.length() },
            centre: self.point_at(Spot::on(vertex)) + (outgoing - incoming) * radius,
            radius,
            incoming,
            outgoing,
            angle: (past / radius + 1.0) * std::f64::consts::FRAC_PI_4,
        })
    }

    /// Where the trace ends, and the unit direction in which it is going there.
    pub fn tip(&self) -> (Point, Vec2) {
        if let Some(hook) = self.hook() {
            let (sin, cos) = hook.angle.sin_cos();
            return (hook.tip(), hook.incoming * cos + hook.outgoing * sin);
        }
        let index = self.end().index.saturating_sub(u64::from(self.end().fraction == 0.0));
        let ([x, y], [next_x, next_y]) = (self.path().cell(index), self.path().cell(index + 1));
        (self.point_at(self.end()), Vec2::new((next_x - x) as f64, (y - next_y) as f64))
    }
}
