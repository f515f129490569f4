//! Names for values, by which a later run knows them again.

use sha2::{Digest, Sha256};

/// A short name that differs whenever the value does.
pub fn fingerprint(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_vec(value).expect("plain data can be written as JSON");
    let digest = Sha256::digest(json);
    digest[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
