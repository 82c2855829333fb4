//! From files as people save them to attempts, rosters and rulings.
