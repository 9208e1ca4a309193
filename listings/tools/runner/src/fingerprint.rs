//! Tells a starter from someone's work. The book's tables of exercises use it too.

/// The hash of the text without its white space.
pub fn fingerprint(source: &str) -> String {
    let bytes = source.bytes().filter(|byte| !byte.is_ascii_whitespace());
    format!("{:016x}", hash(bytes))
}

/// 64-bit FNV-1a. People store these, so it never changes.
pub fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
