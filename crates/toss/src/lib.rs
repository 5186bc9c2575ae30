//! A rubber ball among wooden figures.
