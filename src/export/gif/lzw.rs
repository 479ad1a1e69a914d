//! GIF's LZW, fed with runs.
//!
//! A frame is mostly long stretches of "unchanged". A general encoder walks them pixel by pixel;
//! this one knows the code of every run that it has seen, so a frame costs what changed in it.

const MOST_CODES: u16 = 1 << 12;
const CODE_MASK: u32 = (1 << 12) - 1;
const SLOT_BITS: u32 = 13;

/// A full dictionary is judged after each this many codes.
const TRIAL_CODES: u32 = 128;

/// stb_image goes on numbering codes past a full dictionary, and refuses a file at 8,192.
const MOST_CODES_PER_DICTIONARY: u32 = 7_500;

pub(super) struct Compressor {
    /// An open hash table of (prefix, index, code), packed into 12, 8 and 12 bits; 0 is empty.
    slots: Box<[u32; 1 << SLOT_BITS]>,
    /// For each index, the codes of its runs of length 2, 3 and so on.
    runs: Vec<Vec<u16>>,
    index_bits: u32,
    next_code: u16,
    code_bits: u32,
    /// The code of the string matched so far.
    prefix: Option<u16>,
    /// That string's index and length, if it is a run.
    run: Option<(u8, usize)>,
    /// Runs pushed and codes written since the dictionary was cleared, and at the last judgement.
    tally: [u32; 2],
    judged: [u32; 2],
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl Compressor {
    /// For indices up to `highest`.
    pub fn new(highest: u8) -> Self {
        let index_bits = (u8::BITS - highest.leading_zeros()).max(2);
        let mut compressor = Self {
            slots: Box::new([0; 1 << SLOT_BITS]),
            runs: vec![Vec::new(); usize::from(highest) + 1],
            index_bits,
            next_code: 0,
            code_bits: index_bits + 1,
            prefix: None,
            run: None,
            tally: [0; 2],
            judged: [0; 2],
            bytes: vec![index_bits as u8],
            pending: 0,
            pending_bits: 0,
        };
        compressor.clear();
        compressor
    }

    #[inline]
    pub fn push_run(&mut self, index: u8, mut count: usize) {
        self.tally[0] += 1;
        while count > 0 {
            match (self.prefix, self.run) {
                (Some(_), Some((repeated, length))) if repeated == index => {
                    let known = &self.runs[usize::from(index)];
                    let reached = (length + count).min(known.len() + 1);
                    let code = reached.checked_sub(2).map_or(index.into(), |at| known[at]);
                    count -= reached - length;
                    (self.prefix, self.run) = (Some(code), Some((index, reached)));
                    if count == 0 {
                        return;
                    }
                    if self.next_code < MOST_CODES {
                        self.runs[usize::from(index)].push(self.next_code);
                    }
                    self.end_string(code);
                }
                (Some(prefix), _) => match self.find(prefix, index) {
                    Ok(code) => {
                        (self.prefix, self.run) = (Some(code), None);
                        count -= 1;
                        continue;
                    }
                    Err(slot) => {
                        if self.next_code < MOST_CODES {
                            self.slots[slot] = key(prefix, index) << 12 | u32::from(self.next_code);
                        }
                        self.end_string(prefix);
                    }
                },
                (None, _) => {}
            }
            (self.prefix, self.run) = (Some(index.into()), Some((index, 1)));
            count -= 1;
        }
    }

    /// The code of `prefix` followed by `index`, or the free slot where it belongs.
    #[inline]
    fn find(&self, prefix: u16, index: u8) -> Result<u16, usize> {
        let key = key(prefix, index);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - SLOT_BITS)) as usize;
        loop {
            match self.slots[slot] {
                0 => return Err(slot),
                entry if entry >> 12 == key => return Ok((entry & CODE_MASK) as u16),
                _ => slot = (slot + 1) % self.slots.len(),
            }
        }
    }

    fn end_string(&mut self, code: u16) {
        self.write(code);
        self.tally[1] += 1;
        if self.next_code < MOST_CODES {
            self.grow();
            self.judged = self.tally;
        } else if self.tally[1] - self.judged[1] == TRIAL_CODES {
            // A full dictionary is kept while it packs more runs to a code than it has on average.
            let recent = u64::from(self.tally[0] - self.judged[0]) * u64::from(self.tally[1]);
            self.judged = self.tally;
            let is_stale = recent < u64::from(self.tally[0]) * u64::from(TRIAL_CODES);
            if is_stale || self.tally[1] >= MOST_CODES_PER_DICTIONARY {
                self.clear();
            }
        }
    }

    fn grow(&mut self) {
        self.code_bits += u32::from(self.next_code == 1 << self.code_bits);
        self.next_code += 1;
    }

    fn clear(&mut self) {
        let clear_code = 1 << self.index_bits;
        self.write(clear_code);
        self.slots.fill(0);
        self.runs.iter_mut().for_each(Vec::clear);
        (self.next_code, self.code_bits) = (clear_code + 2, self.index_bits + 1);
        self.tally = [0; 2];
    }

    #[inline]
    fn write(&mut self, code: u16) {
        self.pending |= u64::from(code) << self.pending_bits;
        self.pending_bits += self.code_bits;
        if self.pending_bits >= u32::BITS {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= u32::BITS;
            self.pending_bits -= u32::BITS;
        }
    }

    /// The number of bits in an index, then the codes.
    pub fn finish(mut self) -> Vec<u8> {
        if let Some(code) = self.prefix {
            self.write(code);
            // The decoder adds an entry for this code too, and may widen its codes for it.
            if self.next_code < MOST_CODES {
                self.grow();
            }
        }
        self.write((1 << self.index_bits) + 1);
        self.bytes.extend(&self.pending.to_le_bytes()[..self.pending_bits.div_ceil(8) as usize]);
        self.bytes
    }
}

#[inline]
fn key(prefix: u16, index: u8) -> u32 {
    u32::from(prefix) << 8 | u32::from(index)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn decoded(compressed: Vec<u8>, length: usize) -> Vec<u8> {
        const WIDTH: usize = 100;
        let (width, height) = (WIDTH as u16, (length / WIDTH) as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
        let frame =
            gif::Frame { width, height, buffer: compressed.into(), ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        let mut decoder = options.read_info(&file[..]).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    /// The most codes between two clear codes, for indices of eight bits.
    fn longest_stretch(compressed: &[u8]) -> usize {
        const CLEAR_CODE: usize = 256;
        let bit = |at: usize| usize::from(compressed[1 + at / 8] >> (at % 8) & 1);
        let (mut at, mut stretch, mut longest) = (0, 0usize, 0);
        loop {
            let width = ((CLEAR_CODE + 1 + stretch).ilog2() as usize + 1).min(12);
            match (0..width).map(|place| bit(at + place) << place).sum() {
                CLEAR_CODE => stretch = 0,
                code if code == CLEAR_CODE + 1 => return longest,
                _ => stretch += 1,
            }
            (at, longest) = (at + width, longest.max(stretch));
        }
    }

    #[test]
    fn a_dictionary_that_keeps_paying_is_still_cleared_within_4000_codes_of_filling() {
        let mut compressor = Compressor::new(u8::MAX);
        (0..3_000_000u32).for_each(|at| compressor.push_run(((at % 211).pow(2) % 251) as u8, 1));
        let filling = usize::from(MOST_CODES) - 258;
        assert!((filling + 1000..filling + 4000).contains(&longest_stretch(&compressor.finish())));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 120, ..ProptestConfig::default() })]

        #[test]
        fn an_independent_decoder_reads_back_any_runs(
            highest in prop_oneof![0..4u8, any::<u8>()],
            runs in prop::collection::vec((any::<u8>(), prop_oneof![20 => 0..4usize, 1 => 0..900usize]), 1..14_000),
        ) {
            let (mut compressor, mut pixels) = (Compressor::new(highest), Vec::new());
            for (index, count) in runs {
                compressor.push_run((u16::from(index) % (u16::from(highest) + 1)) as u8, count);
                pixels.extend(std::iter::repeat_n((u16::from(index) % (u16::from(highest) + 1)) as u8, count));
            }
            let padding = 100 - pixels.len() % 100;
            compressor.push_run(0, padding);
            pixels.resize(pixels.len() + padding, 0);
            prop_assert!(decoded(compressor.finish(), pixels.len()) == pixels);
        }
    }
}
