//! Rules that were written from the manual alone.
