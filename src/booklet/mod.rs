//! Puzzles drawn as SVG, and a round as printable HTML.
