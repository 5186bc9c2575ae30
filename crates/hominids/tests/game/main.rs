//! The rules, a file to a rule, each test a small position and one claim.

mod conformance;
