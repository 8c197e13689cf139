//! The file format for trained weights: a tag, a checksum, then the numbers. Each is folded to
//! count 0, -1, 1, -2 and so on, and takes one byte, or else 255 and two, little-endian.

use bones_rules::Phrase;

use crate::AiError;

const TAG: &[u8; 4] = b"BBW2";
const WIDE: u8 = u8::MAX;

/// FNV-1a, which catches a file that was cut short or changed on its way.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix).to_le_bytes()
}

/// The contents of a weights file.
pub fn write(weights: &[i16]) -> Vec<u8> {
    let mut body = Vec::new();
    for &weight in weights {
        match ((weight << 1) ^ (weight >> 15)).to_le_bytes() {
            [low, 0] if low != WIDE => body.push(low),
            [low, high] => body.extend([WIDE, low, high]),
        }
    }
    [TAG, &checksum(&body), &body[..]].concat()
}

/// Reads the contents of `file`, which must hold exactly `count` weights.
///
/// ```
/// use bones_ai::weights;
///
/// let bytes = weights::write(&[3, -128, i16::MAX, i16::MIN]);
/// assert_eq!(weights::read("four.bin", &bytes, 4), Ok(vec![3, -128, i16::MAX, i16::MIN]));
/// assert!(weights::read("four.bin", &bytes, 3).is_err());
/// assert!(weights::read("four.bin", &bytes[..9], 1).is_err());
/// ```
pub fn read(file: &str, bytes: &[u8], count: usize) -> Result<Vec<i16>, Phrase> {
    let parts = bytes.strip_prefix(TAG).and_then(<[u8]>::split_first_chunk);
    let weights = parts.filter(|(sum, body)| **sum == checksum(body)).and_then(|(_, body)| numbers(body));
    weights
        .filter(|weights| weights.len() == count)
        .ok_or_else(|| AiError::BadWeights { file: file.to_owned() }.into())
}

fn numbers(mut body: &[u8]) -> Option<Vec<i16>> {
    let mut numbers = Vec::new();
    loop {
        let folded;
        (folded, body) = match *body {
            [] => return Some(numbers),
            [WIDE, low, high, ref rest @ ..] => (u16::from_le_bytes([low, high]), rest),
            [WIDE, ..] => return None,
            [low, ref rest @ ..] => (low.into(), rest),
        };
        numbers.push((folded >> 1) as i16 ^ -((folded & 1) as i16));
    }
}
