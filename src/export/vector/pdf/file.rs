//! The frame of a PDF file: numbered objects, then the table of where each one starts.
//!
//! `pdf_writer` keeps a whole file in memory. Here it writes one object at a time, so that
//! finished pages can leave.

use std::io::{self, Write};

use pdf_writer::{Chunk, Filter, Ref};

use crate::export::deflate::{Effort, zlib};

/// Enough for transparency, and old enough that pdfTeX includes it without a warning. The bytes
/// past ASCII mark the file as binary.
const HEADER: &[u8] = b"%PDF-1.4\n%\x80\x80\x80\x80\n\n";

/// The table gives an offset ten digits.
const LARGEST_OFFSET: u64 = 9_999_999_999;

pub(super) struct File {
    pending: Vec<u8>,
    written: u64,
    /// For each object, from number 1.
    offsets: Vec<u64>,
}

impl File {
    pub fn new() -> Self {
        Self { pending: HEADER.to_vec(), written: 0, offsets: Vec::new() }
    }

    /// The number of an object that must be [put](Self::put) before the end.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// `write` must write the object `id`, and no other.
    pub fn put(&mut self, id: Ref, write: impl FnOnce(&mut Chunk, Ref)) {
        let mut chunk = Chunk::new();
        write(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.written + self.pending.len() as u64;
        self.pending.extend_from_slice(chunk.as_bytes());
    }

    pub fn add(&mut self, write: impl FnOnce(&mut Chunk, Ref)) -> Ref {
        let id = self.reserve();
        self.put(id, write);
        id
    }

    /// A compressed stream, with whatever `describe` adds to its dictionary.
    pub fn add_stream(
        &mut self,
        bytes: &[u8],
        describe: impl FnOnce(&mut pdf_writer::Stream<'_>),
    ) -> Ref {
        let packed = zlib(bytes, Effort::BALANCED);
        self.add(|chunk, id| describe(chunk.stream(id, &packed).filter(Filter::FlateDecode)))
    }

    /// Hands over the objects so far.
    pub fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.written += self.pending.len() as u64;
        if self.written > LARGEST_OFFSET {
            return Err(io::Error::other("a PDF holds at most 10 GB"));
        }
        out.write_all(&std::mem::take(&mut self.pending))
    }

    pub fn finish(mut self, catalog: Ref, info: Ref, out: &mut dyn Write) -> io::Result<()> {
        self.flush(out)?;
        let (size, catalog, info) = (self.offsets.len() + 1, catalog.get(), info.get());
        write!(out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        self.offsets.iter().try_for_each(|offset| write!(out, "{offset:010} 00000 n\r\n"))?;
        writeln!(out, "trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R >>")?;
        writeln!(out, "startxref\n{}\n%%EOF", self.written)
    }
}
