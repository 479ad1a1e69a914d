//! Boxes that know their size before they are painted, and ways to combine them.

use kurbo::{Insets, Point, Rect, Size, Vec2};

use crate::scene::Item;

/// A place that a layout keeps free, to be filled afterwards or frame by frame. A view names its own.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    name: &'static str,
    /// Tells apart the forms of a note that each have this slot.
    form: usize,
}

impl Slot {
    pub const DRAWING: Self = Self::new("drawing");
    pub const CAPTION: Self = Self::new("caption");
    pub(super) const SUBTITLE: Self = Self::new("subtitle");

    pub const fn new(name: &'static str) -> Self {
        Self { name, form: 0 }
    }

    pub fn in_form(self, form: usize) -> Self {
        Self { form, ..self }
    }
}

/// What painting a block produces.
#[derive(Default)]
pub(crate) struct Painted {
    pub items: Vec<Item>,
    pub(super) slots: Vec<(Slot, Rect)>,
}

impl Painted {
    /// `None` if the page leaves that part out, as small pages do.
    pub fn slot(&self, slot: Slot) -> Option<Rect> {
        self.form(slot).map(|(_, rect)| rect)
    }

    /// The form in which the page has the slot, and its rectangle.
    pub fn form(&self, slot: Slot) -> Option<(usize, Rect)> {
        let found = self.slots.iter().find(|(own, _)| own.name == slot.name);
        found.map(|(own, rect)| (own.form, *rect))
    }

    /// The rectangles of a slot that several panels have.
    pub fn all(&self, slot: Slot) -> impl Iterator<Item = Rect> {
        self.slots.iter().filter(move |(own, _)| own.name == slot.name).map(|(_, rect)| *rect)
    }

    /// The one slot that no page leaves out.
    pub fn drawing(&self) -> Rect {
        self.slot(Slot::DRAWING).expect("a view that is filled later has a slot for its drawing")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Centre,
    End,
    /// On the first baseline, in a row; as `Start` elsewhere.
    Baseline,
}

impl Align {
    fn offset(self, spare: f64) -> f64 {
        match self {
            Self::Start | Self::Baseline => 0.0,
            Self::Centre => spare / 2.0,
            Self::End => spare,
        }
    }
}

type Paint<'a> = dyn FnOnce(Point, &mut Painted) + 'a;

/// Building a block is cheap: nothing is drawn until the one that fits is painted.
pub(crate) struct Block<'a> {
    pub size: Size,
    /// How far below the top the first baseline of text is.
    baseline: f64,
    paint: Box<Paint<'a>>,
}

impl<'a> Block<'a> {
    /// `draw` is given the block's place, on whole pixels.
    pub fn drawing<I: IntoIterator<Item = Item>>(
        size: impl Into<Size>,
        draw: impl FnOnce(Rect) -> I + 'a,
    ) -> Self {
        Self::unsnapped(size, |rect| draw(rect.with_origin(rect.origin().round())))
    }

    /// `draw` is given the block's exact place.
    pub fn unsnapped<I: IntoIterator<Item = Item>>(
        size: impl Into<Size>,
        draw: impl FnOnce(Rect) -> I + 'a,
    ) -> Self {
        let size = size.into();
        let paint = move |at: Point, painted: &mut Painted| {
            painted.items.extend(draw(Rect::from_origin_size(at, size)))
        };
        Self { size, baseline: size.height, paint: Box::new(paint) }
    }

    pub fn space(size: impl Into<Size>) -> Self {
        Self::drawing(size, |_| [])
    }

    /// An empty place whose rectangle can be looked up once it is painted.
    pub fn slot(slot: Slot, size: impl Into<Size>) -> Self {
        let size = size.into();
        let paint = move |at: Point, painted: &mut Painted| {
            painted.slots.push((slot, Rect::from_origin_size(at.round(), size)))
        };
        Self { size, baseline: size.height, paint: Box::new(paint) }
    }

    /// The same block, whose rectangle can be looked up as `slot`.
    pub fn named(self, slot: Slot) -> Self {
        let place = Self::slot(slot, self.size);
        Self::group(self.size, vec![(Vec2::ZERO, self), (Vec2::ZERO, place)])
    }

    /// The smallest size that holds any one of `blocks`.
    pub fn largest<'b>(blocks: impl IntoIterator<Item = Block<'b>>) -> Size {
        blocks.into_iter().fold(Size::ZERO, |size, block| size.max(block.size))
    }

    /// An empty block with the same measures.
    pub(super) fn outline<'b>(&self) -> Block<'b> {
        Block::space(self.size).with_baseline(self.baseline)
    }

    pub fn baseline(&self) -> f64 {
        self.baseline
    }

    pub fn with_baseline(self, baseline: f64) -> Self {
        Self { baseline, ..self }
    }

    pub fn paint(self, at: Point, painted: &mut Painted) {
        (self.paint)(at, painted);
    }

    /// The items of the block when it is placed in `rect`.
    pub fn items_in(self, rect: Rect, across: Align, down: Align) -> Vec<Item> {
        let mut painted = Painted::default();
        let spare = rect.size() - self.size;
        self.paint(
            rect.origin() + Vec2::new(across.offset(spare.width), down.offset(spare.height)),
            &mut painted,
        );
        painted.items
    }

    fn group(size: Size, parts: Vec<(Vec2, Self)>) -> Self {
        let baseline =
            parts.first().map_or(size.height, |(offset, first)| offset.y + first.baseline);
        let paint = move |at: Point, painted: &mut Painted| {
            parts.into_iter().for_each(|(offset, part)| part.paint(at + offset, painted));
        };
        Self { size, baseline, paint: Box::new(paint) }
    }

    /// Side by side. `blocks` may hold `Option`s, for parts that are sometimes left out.
    pub fn row<B: Into<Option<Self>>>(
        blocks: impl IntoIterator<Item = B>,
        gap: f64,
        align: Align,
    ) -> Self {
        let blocks: Vec<Self> = blocks.into_iter().filter_map(Into::into).collect();
        let tallest = blocks.iter().map(|block| block.size.height).fold(0.0, f64::max);
        let baseline = blocks.iter().map(|block| block.baseline).fold(0.0, f64::max);
        let (mut size, mut parts) = (Size::ZERO, Vec::new());
        for block in blocks {
            let x = if parts.is_empty() { 0.0 } else { size.width + gap };
            let y = match align {
                Align::Baseline => baseline - block.baseline,
                _ => align.offset(tallest - block.size.height),
            };
            size = Size::new(x + block.size.width, size.height.max(y + block.size.height));
            parts.push((Vec2::new(x, y), block));
        }
        Self::group(size, parts)
    }

    /// One below another; see [`Block::row`].
    pub fn column<B: Into<Option<Self>>>(
        blocks: impl IntoIterator<Item = B>,
        gap: f64,
        align: Align,
    ) -> Self {
        let blocks: Vec<Self> = blocks.into_iter().filter_map(Into::into).collect();
        let widest = blocks.iter().map(|block| block.size.width).fold(0.0, f64::max);
        let (mut height, mut parts) = (0.0, Vec::new());
        for block in blocks {
            let y = if parts.is_empty() { 0.0 } else { height + gap };
            height = y + block.size.height;
            parts.push((Vec2::new(align.offset(widest - block.size.width), y), block));
        }
        Self::group(Size::new(widest, height), parts)
    }

    /// A column that is flush left and has no gaps, as lines of text are.
    pub fn stack<B: Into<Option<Self>>>(blocks: impl IntoIterator<Item = B>) -> Self {
        Self::column(blocks, 0.0, Align::Start)
    }

    /// Rows of `columns` equal cells, filled across and then down.
    pub fn grid(blocks: Vec<Self>, columns: usize, gap: Size, align: Align) -> Self {
        let cell = blocks.iter().fold(Size::ZERO, |size, block| size.max(block.size));
        let row_count = blocks.len().div_ceil(columns);
        let mut cells = blocks.into_iter().map(|block| block.at_least(cell, align, Align::Start));
        let rows = (0..row_count)
            .map(|_| Self::row(cells.by_ref().take(columns), gap.width, Align::Start));
        Self::column(rows, gap.height, align)
    }

    /// `blocks` in rows that wrap at `width`, as words do.
    pub(super) fn wrapped(
        blocks: impl IntoIterator<Item = Self>,
        width: f64,
        gap: f64,
    ) -> Vec<Vec<Self>> {
        let (mut rows, mut used) = (Vec::<Vec<Self>>::new(), 0.0);
        for block in blocks {
            used += gap + block.size.width;
            match rows.last_mut() {
                Some(row) if used <= width => row.push(block),
                _ => {
                    used = block.size.width;
                    rows.push(vec![block]);
                }
            }
        }
        rows
    }

    /// Rows that wrap at `width`.
    pub fn flow(
        blocks: impl IntoIterator<Item = Self>,
        width: f64,
        gap: Size,
        align: Align,
    ) -> Self {
        let rows = Self::wrapped(blocks, width, gap.width).into_iter();
        Self::column(rows.map(|row| Self::row(row, gap.width, align)), gap.height, Align::Start)
    }

    /// `self` and `other` at the two ends of a row `width` wide, or wider if they need it.
    pub fn opposite(self, other: Self, width: f64, least_gap: f64, align: Align) -> Self {
        let gap = (width - self.size.width - other.size.width).max(least_gap);
        Self::row([self, other], gap, align)
    }

    pub fn at_least(self, least: impl Into<Size>, across: Align, down: Align) -> Self {
        let size = self.size.max(least.into());
        let spare = size - self.size;
        Self::group(
            size,
            vec![(Vec2::new(across.offset(spare.width), down.offset(spare.height)), self)],
        )
    }

    /// At least so large, with the spare room all around.
    pub fn centred_in(self, least: impl Into<Size>) -> Self {
        self.at_least(least, Align::Centre, Align::Centre)
    }

    /// At least so large, with the spare room to the right and below.
    pub fn extended_to(self, least: impl Into<Size>) -> Self {
        self.at_least(least, Align::Start, Align::Start)
    }

    /// The items of the block when it starts at `corner`.
    pub fn items_at(self, corner: Point) -> Vec<Item> {
        self.items_in(Rect::from_origin_size(corner, Size::ZERO), Align::Start, Align::Start)
    }

    /// The items of the block when its middle is at `centre`.
    pub fn items_around(self, centre: Point) -> Vec<Item> {
        self.items_in(Rect::from_origin_size(centre, Size::ZERO), Align::Centre, Align::Centre)
    }

    pub fn padded(self, insets: impl Into<Insets>) -> Self {
        let insets = insets.into();
        Self::group(self.size + insets.size(), vec![(Vec2::new(insets.x0, insets.y0), self)])
    }

    /// With a drawing of the same size behind it.
    pub fn backed<I: IntoIterator<Item = Item>>(self, draw: impl FnOnce(Rect) -> I + 'a) -> Self {
        let (size, baseline) = (self.size, self.baseline);
        let parts = vec![(Vec2::ZERO, Self::drawing(size.round(), draw)), (Vec2::ZERO, self)];
        Self::group(size, parts).with_baseline(baseline)
    }
}
