//! Reading what people type: encodings, overrides, limits and diagnostics.
