//! One Hour Fantasy, tested through its public face.

mod conformance;
