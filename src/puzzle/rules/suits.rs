//! Whether a rule suits its puzzle's board and symbols. One that does not is refused, never ignored.

use super::Spec;

impl Spec<'_> {
    /// Refuses the rule where a digit would be added up as another.
    pub fn does_arithmetic(&self) {
        if let Some((digit, value)) = self.setting.symbols.misleading_digit() {
            let cause = format!(
                "`{}` does arithmetic, but the symbol {digit} stands for the value {value}",
                self.name
            );
            self.error::<()>(
                "type",
                cause,
                "use symbols whose digits are their own values, such as 123456789, or letters",
            );
        }
    }

    /// Refuses a rule that finds neighbours for itself, through `field`, where cells are split.
    pub fn finds_neighbours(&self, field: &'static str) -> Option<()> {
        if self.board.splits.is_empty() {
            return Some(());
        }
        let what = if field == "type" { self.name } else { field };
        let cause = format!("`{what}` cannot tell which half of a split cell is a neighbour");
        self.error(field, cause, "name the cells, as in r1c1a, with a rule that has `cells`")
    }

    /// Refuses a rule that would say nothing, as the board has none of its `places`.
    pub fn needs_places<T>(&self, places: &[T], what: &str) -> Option<()> {
        if places.is_empty() {
            let cause = format!("`{}` is about {what}, and this board has none", self.name);
            return self.error("type", cause, "take the rule out, or check the board");
        }
        Some(())
    }

    /// Refuses the rule unless the board `fits`, as the `boards` that it is for do.
    pub fn is_for(&self, boards: &str, fits: bool) -> Option<()> {
        if fits {
            return Some(());
        }
        let cause = format!("`{}` is for {boards}", self.name);
        self.error("type", cause, "spell the rule out with `distinct` or `formula`")
    }

    pub fn needs_one_grid(&self) -> Option<()> {
        self.is_for(
            "one square grid, not a board with `grids` or `houses`",
            self.board.is_one_grid(),
        )
    }

    /// `count` is the size or the highest value, whichever the rule depends on.
    pub fn needs_nine(&self, count: usize) -> Option<()> {
        let other = match self.board.is_plain() {
            true => format!("is {}", self.board),
            false => format!("is {} with {} values", self.board, self.board.values),
        };
        self.is_for(&format!("9×9 grids only, and this one {other}"), count == 9)
    }

    pub fn needs_boxes(&self) -> Option<()> {
        let lack = match self.board.boxes {
            None => "the grid has none",
            Some(_) if self.board.boxes_overlap() => "the grids' boxes overlap",
            Some(_) => return Some(()),
        };
        let cause = format!("this `{}` rule needs boxes, and {lack}", self.name);
        let hint = "give the grid `boxes`, or spell the rule out with `distinct` or `formula`";
        self.error("type", cause, hint)
    }
}
