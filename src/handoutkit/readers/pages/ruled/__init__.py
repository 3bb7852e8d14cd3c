"""Rules that meet: tables, frames and grids."""
