//! Bases, contact, paths, arcs and sight on a flat table.
