//! From a formula's text to an [`Expr`].

use std::ops::Range;

use super::{Comparison, Expr, Operator};
use crate::base::fields::TextFault;
use crate::base::text::{counted, nearest};

const MOST_DEPTH: usize = 64;
const WORDS: [&str; 6] = ["and", "or", "not", "abs", "min", "max"];
const COMPARISONS: [(&str, Comparison); 6] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::NotEqual),
    ("<=", Comparison::LessOrEqual),
    (">=", Comparison::GreaterOrEqual),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
];
const SUMS: [(&str, Operator); 2] = [("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: [(&str, Operator); 3] =
    [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
/// What people write from habit, and what to write for it.
const HABITS: [(&[&str], &str); 12] = [
    (&["=", "==="], "write `==` to compare"),
    (&["<>", "≠", "=/=", "!=="], "write `!=` for \"differs from\""),
    (&["=<", "≤"], "write `<=`"),
    (&["=>", "≥"], "write `>=`"),
    (&["&&", "&"], "write `and`"),
    (&["||"], "write `or`"),
    (&["|"], "write `or`, or `abs(a - b)` for a difference"),
    (&["!"], "write `not`"),
    (&["×", "·"], "write `*` to multiply"),
    (&["÷", ":", "//"], "write `/` to divide; it rounds down"),
    (&["^", "**", "²"], "there are no powers: write `a * a`"),
    (&["−", "–", "—"], "write a plain hyphen, `-`, to subtract"),
];

type Parsed<T = Expr> = Result<T, TextFault>;

impl Expr {
    /// Reads a formula over `cells` cells.
    pub fn parse(text: &str, cells: usize) -> Parsed {
        let mut parser = Parser { text, token: 0..0, cells, depth: 0, chains: 0 };
        parser.advance();
        let formula = parser.any()?;
        match parser.word() {
            "" => Ok(formula),
            ")" => Err(parser.fault("this bracket closes nothing", "take it out, or add its `(`")),
            _ => {
                Err(parser
                    .unexpected("put an operator before it, as in `2 * a` or `a < b and b < c`"))
            }
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    /// Empty at the end of the text.
    token: Range<usize>,
    cells: usize,
    depth: usize,
    /// How many comparisons such as `a < b < c` have been read.
    chains: usize,
}

impl<'a> Parser<'a> {
    fn word(&self) -> &'a str {
        &self.text[self.token.clone()]
    }

    fn advance(&mut self) {
        let rest = self.text[self.token.end..].trim_start();
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match rest.chars().next() {
            None => 0,
            Some('0'..='9') => run(|c| c.is_ascii_digit()),
            Some(c) if c.is_alphabetic() => run(char::is_alphabetic),
            Some('=' | '!' | '<' | '>' | '&' | '|' | '*' | '/') => run(|c| "=!<>&|*/".contains(c)),
            Some(c) => c.len_utf8(),
        };
        let start = self.text.len() - rest.len();
        self.token = start..start + length;
    }

    fn accept(&mut self, word: &str) -> bool {
        let is_there = self.word().eq_ignore_ascii_case(word);
        if is_there {
            self.advance();
        }
        is_there
    }

    fn accept_one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(word, _)| self.accept(word)).map(|&(_, meaning)| meaning)
    }

    fn fault(&self, cause: impl Into<String>, hint: impl Into<String>) -> TextFault {
        TextFault::new(self.token.clone(), cause, hint)
    }

    fn unexpected(&self, usual_hint: &str) -> TextFault {
        let word = self.word();
        if word.is_empty() {
            return self.fault("the formula ends too soon", usual_hint);
        }
        let hint = match HABITS.iter().find(|(habits, _)| habits.contains(&word)) {
            Some((_, hint)) => (*hint).to_owned(),
            None if word == "." => "use whole numbers only".to_owned(),
            None if word.len() > 1 && word.starts_with(char::is_alphabetic) => {
                match nearest(word, WORDS) {
                    Some(near) if !near.eq_ignore_ascii_case(word) && word.len() > 2 => {
                        format!("did you mean `{near}`?")
                    }
                    _ if WORDS.contains(&word) => usual_hint.to_owned(),
                    _ => format!(
                        "a cell is one Latin letter, as in `a * b`, and the words are: {}",
                        WORDS.join(", ")
                    ),
                }
            }
            None => usual_hint.to_owned(),
        };
        let word: String = word.chars().take(40).collect();
        self.fault(format!("the formula cannot have `{word}` here"), hint)
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MOST_DEPTH {
            let cause = format!("this formula is nested over the limit of {MOST_DEPTH} deep");
            return Err(self.fault(cause, "use fewer brackets, or split it into several formulas"));
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    /// What follows `not` or `-`. With a bracket, the two are one level of nesting.
    fn prefixed(&mut self, read: fn(&mut Self) -> Parsed) -> Parsed<Box<Expr>> {
        if self.word() == "(" { read(self) } else { self.nested(read) }.map(Box::new)
    }

    fn joined(&mut self, joint: &str, read: fn(&mut Self) -> Parsed) -> Parsed<Vec<Expr>> {
        let mut operands = vec![read(self)?];
        while self.accept(joint) {
            operands.push(read(self)?);
        }
        Ok(operands)
    }

    fn any(&mut self) -> Parsed {
        Ok(one_or(self.joined("or", Self::all)?, Expr::Or))
    }

    fn all(&mut self) -> Parsed {
        Ok(one_or(self.joined("and", Self::negation)?, Expr::And))
    }

    fn negation(&mut self) -> Parsed {
        if self.accept("not") {
            self.prefixed(Self::negation).map(Expr::Not)
        } else {
            self.comparison()
        }
    }

    /// `a < b < c` is `a < b and b < c`.
    fn comparison(&mut self) -> Parsed {
        let first = self.sum()?;
        let Some(mut comparison) = self.accept_one_of(&COMPARISONS) else { return Ok(first) };
        let (mut left, mut links) = (first, Vec::new());
        loop {
            let (chains, start) = (self.chains, self.token.start);
            let right = self.sum()?;
            let end = self.token.start;
            let Some(next) = self.accept_one_of(&COMPARISONS) else {
                links.push(Expr::Compare(Box::new(left), comparison, Box::new(right)));
                return Ok(one_or(links, Expr::And));
            };
            // The middle is copied, so chains within it would double the formula at each level.
            if self.chains != chains {
                let cause = "a chain of comparisons cannot stand in the middle of another";
                return Err(TextFault::new(start..end, cause, "join the comparisons with `and`"));
            }
            self.chains += 1;
            links.push(Expr::Compare(Box::new(left), comparison, Box::new(right.clone())));
            (left, comparison) = (right, next);
        }
    }

    fn sum(&mut self) -> Parsed {
        self.arithmetic(&SUMS, |parser| parser.arithmetic(&PRODUCTS, Self::signed))
    }

    fn arithmetic(
        &mut self,
        operators: &[(&str, Operator)],
        read: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let (first, mut steps) = (read(self)?, Vec::new());
        while let Some(operator) = self.accept_one_of(operators) {
            steps.push((operator, read(self)?));
        }
        Ok(if steps.is_empty() { first } else { Expr::Arithmetic(Box::new(first), steps) })
    }

    fn signed(&mut self) -> Parsed {
        self.accept("+");
        if self.accept("-") {
            self.prefixed(Self::signed).map(Expr::Negate)
        } else {
            self.operand()
        }
    }

    fn operand(&mut self) -> Parsed {
        let name = self.token.clone();
        if self.accept("min") {
            self.bracketed(|parser| parser.joined(",", Self::any)).map(Expr::Min)
        } else if self.accept("max") {
            self.bracketed(|parser| parser.joined(",", Self::any)).map(Expr::Max)
        } else if self.accept("abs") {
            let operands = self.bracketed(|parser| parser.joined(",", Self::any))?;
            let [operand] = <[Expr; 1]>::try_from(operands).map_err(|_| {
                TextFault::new(name, "`abs` takes one value", "write a difference as `abs(a - b)`")
            })?;
            Ok(Expr::Abs(Box::new(operand)))
        } else if self.word() == "(" {
            self.bracketed(Self::any)
        } else {
            let leaf = self.leaf()?;
            self.advance();
            Ok(leaf)
        }
    }

    fn bracketed<T>(&mut self, read: fn(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let open = self.token.clone();
        if !self.accept("(") {
            return Err(self.unexpected("put a function's values in brackets, as in `max(a, b)`"));
        }
        let inner = self.nested(read)?;
        match self.word() {
            "" => Err(TextFault::new(open, "this bracket is never closed", "add its `)`")),
            _ if self.accept(")") => Ok(inner),
            _ => Err(self.unexpected("put an operator before it, or close the bracket")),
        }
    }

    fn leaf(&self) -> Parsed {
        match *self.word().as_bytes() {
            [b'0'..=b'9', ..] => (self.word().parse().map(Expr::Number))
                .map_err(|_| self.fault("this number is too large", "use at most 18 digits")),
            [letter] if letter.is_ascii_alphabetic() => {
                let index = usize::from(letter.to_ascii_lowercase() - b'a');
                if index < self.cells {
                    return Ok(Expr::Cell(index));
                }
                let (word, have) = (self.word(), counted(self.cells, "cell"));
                let cause =
                    format!("`{word}` is cell {}, but the formula applies to {have}", index + 1);
                Err(self
                    .fault(cause, "`a` is the first cell of the list, `b` the second, and so on"))
            }
            _ => Err(self.unexpected("a number, a cell's letter or a bracket belongs here")),
        }
    }
}

fn one_or(mut operands: Vec<Expr>, join: fn(Vec<Expr>) -> Expr) -> Expr {
    if operands.len() == 1 { operands.remove(0) } else { join(operands) }
}
