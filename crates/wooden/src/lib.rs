//! Wooden Wars, by Thomas Foss.
