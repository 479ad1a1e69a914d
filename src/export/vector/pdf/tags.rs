//! The structure tree: what a screen reader finds on each page, in reading order.

use std::borrow::Cow;

use pdf_writer::types::StructRole;
use pdf_writer::writers::{NumberTree, StructTreeRoot};
use pdf_writer::{Name, Ref, TextStr};

use super::file::File;
use crate::scene::{Geometry, Item};

/// Readers of PDF 1.4 need hold only 8,191 elements in an array, and a page takes two.
const PAGES_IN_A_LEAF: usize = 4_000;

#[derive(PartialEq)]
pub(super) enum Tag<'a> {
    Heading,
    Paragraph,
    /// With its alt text.
    Figure(Cow<'a, str>),
}

impl Tag<'_> {
    pub fn role(&self) -> StructRole {
        match self {
            Self::Heading => StructRole::H1,
            Self::Paragraph => StructRole::P,
            Self::Figure(_) => StructRole::Figure,
        }
    }
}

/// A page's items in stretches, each with its tag. One without a tag is decoration.
///
/// A sheet has a figure for each card, and its other text is read where it stands. Any other page
/// is the text that it starts with, and then one figure that `alt` describes. A title that stands
/// inside that figure, beside a drawing or in an animation, is read as part of it.
pub(super) fn tagged<'a>(
    items: &'a [Item],
    title: &str,
    alt: &'a str,
) -> Vec<(Option<Tag<'a>>, &'a [Item])> {
    let apart = match items.iter().any(|item| item.alt().is_some()) {
        true => items.len(),
        false => items.iter().take_while(|item| text_of(item).is_some()).count(),
    };
    // The lines of a title come first, and use it up.
    let mut rest_of_title = title;
    let mut tag = |item: &'a Item| {
        if let Some(alt) = item.alt() {
            return Some(Tag::Figure(alt.into()));
        }
        let rest = rest_of_title.trim_start().strip_prefix(text_of(item)?.as_str());
        rest_of_title = rest.unwrap_or_default();
        Some(if rest.is_some() { Tag::Heading } else { Tag::Paragraph })
    };
    let mut stretches: Vec<_> = items[..apart].chunks(1).map(|one| (tag(&one[0]), one)).collect();
    if !stretches.iter().any(|(tag, _)| matches!(tag, Some(Tag::Figure(_)))) {
        let is_titled =
            title.is_empty() || stretches.iter().any(|(tag, _)| *tag == Some(Tag::Heading));
        let alt = if is_titled { alt.into() } else { format!("{title}\n{alt}").into() };
        stretches.push((Some(Tag::Figure(alt)), &items[apart..]));
    }
    stretches
}

/// The first line of an item that is nothing but text.
fn text_of(item: &Item) -> Option<String> {
    let (mut first, mut is_text) = (None, !matches!(item, Item::Sprite(..)));
    item.each_leaf(&mut |leaf| match leaf {
        Item::Fill(shape, _) if is_text => match shape.geometry() {
            Geometry::Text(label) => _ = first.get_or_insert_with(|| label.run.text.clone()),
            _ => is_text = false,
        },
        _ => is_text = false,
    });
    first.filter(|_| is_text)
}

/// Elements are written with their page. Only two numbers a page are kept.
pub(super) struct Structure {
    document: Ref,
    /// For each page: its element, and the array of the elements of its marked content.
    pages: Vec<[Ref; 2]>,
}

impl Structure {
    pub fn new(file: &mut File) -> Self {
        Self { document: file.reserve(), pages: Vec::new() }
    }

    /// Adds the next page, whose marked content is numbered in the order of `tags`. Returns its key
    /// in the tree of parents.
    pub fn add_page(&mut self, page: Ref, tags: &[Tag], language: &str, file: &mut File) -> i32 {
        let part = file.reserve();
        let element = |(mark, tag): (i32, &Tag)| {
            file.add(|chunk, id| {
                let mut element = chunk.struct_element(id);
                element.kind(tag.role()).parent(part).page(page).pair(Name(b"K"), mark);
                if let Tag::Figure(alt) = tag {
                    element.alt(TextStr(alt));
                }
            })
        };
        let elements: Vec<Ref> = (0..).zip(tags).map(element).collect();
        let list = file.add(|chunk, id| _ = chunk.indirect(id).array().items(&elements));
        file.put(part, |chunk, id| {
            let mut part = chunk.struct_element(id);
            part.kind(StructRole::Part).parent(self.document).lang(TextStr(language));
            part.children().items(&elements);
        });
        self.pages.push([part, list]);
        self.pages.len() as i32 - 1
    }

    /// Returns the root.
    pub fn finish(self, file: &mut File) -> Ref {
        let root = file.reserve();
        file.put(self.document, |chunk, id| {
            let mut document = chunk.struct_element(id);
            document.kind(StructRole::Document).parent(root);
            document.children().items(self.pages.iter().map(|[part, _]| part));
        });
        let leaf = |(first, pages): (i32, &[[Ref; 2]])| {
            file.add(|chunk, id| {
                let mut leaf = chunk.indirect(id).start::<NumberTree<Ref>>();
                leaf.limits(first, first + pages.len() as i32 - 1);
                let mut entries = leaf.nums();
                (first..).zip(pages).for_each(|(key, [_, list])| _ = entries.insert(key, *list));
            })
        };
        let firsts = (0..).step_by(PAGES_IN_A_LEAF);
        let leaves: Vec<Ref> = firsts.zip(self.pages.chunks(PAGES_IN_A_LEAF)).map(leaf).collect();
        file.put(root, |chunk, id| {
            let mut root = chunk.indirect(id).start::<StructTreeRoot>();
            root.child(self.document).parent_tree().kids().items(leaves);
        });
        root
    }
}
