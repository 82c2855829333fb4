//! Takes a written date and time apart, without deciding which number is the day.
//!
//! `chrono` needs a format for each spelling. Separators, AM and PM, month names and zones combine
//! into hundreds, and a cell that fits none of the listed ones would lose its row.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use unicode_normalization::UnicodeNormalization;

use super::words::{self, ZoneName};
use crate::base::text::{is_invisible, western_digit};
use crate::round::{DateOrder, Zone};

/// A date and time as a cell gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Written {
    pub date: Date,
    /// Since midnight.
    pub millis: i64,
    pub offset: Offset,
    /// Whether its month has a name that Croatian gives to the month before.
    pub may_be_month_before: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Date {
    Certain(NaiveDate),
    /// Three numbers in the order written.
    Numbers([Number; 3]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::intake) enum Offset {
    #[default]
    Unstated,
    Minutes(i32),
    Named(&'static ZoneName),
    Zone(Zone),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    value: u32,
    digits: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    Number(Number),
    Word(&'a str),
    Sign(char),
}

impl Written {
    pub fn local(&self, order: DateOrder) -> Option<NaiveDateTime> {
        let date = match (self.date, order) {
            (Date::Certain(date), _) => date,
            (Date::Numbers([day, month, year]), DateOrder::Dmy)
            | (Date::Numbers([month, day, year]), DateOrder::Mdy)
            | (Date::Numbers([year, month, day]), DateOrder::Ymd) => {
                date_of(year, month.value, day)?
            }
        };
        Some(date.and_time(NaiveTime::MIN) + TimeDelta::milliseconds(self.millis))
    }

    pub fn read(text: &str) -> Option<Written> {
        let text = plain(text);
        let tokens = tokens(&text)?;
        let clock_at = clock_position(&tokens)?;
        let (before, from_clock) = tokens.split_at(clock_at);
        let (clock, after) = clock(from_clock)?;
        let mut parts = Surroundings::default();
        parts.read_before(before)?;
        parts.read_after(after)?;
        Some(Written {
            date: parts.date()?,
            millis: time_of_day(clock, parts.afternoon)?,
            offset: parts.offset,
            may_be_month_before: parts.month.is_some()
                && tokens
                    .iter()
                    .any(|it| matches!(it, Token::Word(word) if words::is_twin_month(word))),
        })
    }
}

/// `h:mm:ss` or `m:ss`, in milliseconds.
pub(super) fn duration(text: &str) -> Option<i64> {
    let text = plain(text);
    let tokens = tokens(&text)?;
    if tokens.get(1) != Some(&Token::Sign(':')) {
        return None;
    }
    match clock(&tokens)? {
        (Figures { first, second, third: None, millis }, []) => {
            Some((first * 60 + second) * 1000 + millis)
        }
        (clock, []) => Some(clock.in_millis(clock.first)),
        // Excel shows 0:45:30 as 12:45:30 AM.
        (clock, [Token::Word(word)]) => time_of_day(clock, Some(words::is_afternoon(word)?)),
        _ => None,
    }
}

/// In lower case with Western digits, and with `p. m.` as `pm`.
fn plain(text: &str) -> String {
    let western = |c: char| match c {
        '\u{2212}' | '\u{2013}' => '-',
        c => western_digit(c),
    };
    let text = text.trim_start_matches('\'');
    let mut text = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkc().filter(|&c| !is_invisible(c)).map(western).collect::<String>().to_lowercase()
    };
    if text.contains("m.") || text.contains(".m") || text.contains(". m") || text.contains("μ.") {
        let dotted = [
            ("a.m", "am"),
            ("p.m", "pm"),
            ("a. m", "am"),
            ("p. m", "pm"),
            ("π.μ", "πμ"),
            ("μ.μ", "μμ"),
        ];
        text = dotted.iter().fold(text, |text, (dotted, bare)| text.replace(dotted, bare));
    }
    text
}

fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::with_capacity(24);
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |within: fn(char) -> bool| rest.find(|c| !within(c)).unwrap_or(rest.len());
        let mut length = first.len_utf8();
        if first.is_ascii_digit() {
            length = run(|c| c.is_ascii_digit());
            let number = |digits: &str| {
                Some(Token::Number(Number { value: digits.parse().ok()?, digits: digits.len() }))
            };
            // 20260116T171041 has no signs between its numbers.
            let cuts: &[usize] = match (length, tokens.last()) {
                (8, None) => &[0, 4, 6, 8],
                (6, Some(Token::Word("t"))) => &[0, 2, 4, 6],
                _ => &[0, length.min(9)],
            };
            for cut in cuts.windows(2) {
                tokens.push(number(&rest[cut[0]..cut[1]])?);
            }
        } else if first.is_alphabetic() {
            // Japanese and Chinese run the day into the next word.
            length = if first == '日' { length } else { run(char::is_alphabetic) };
            tokens.push(Token::Word(&rest[..length]));
        } else {
            tokens.push(Token::Sign(first));
        }
        rest = rest[length..].trim_start();
        if tokens.len() > 48 {
            return None;
        }
    }
    Some(tokens)
}

/// Where the hour is: before the first colon, or else after the three parts of a date.
fn clock_position(tokens: &[Token]) -> Option<usize> {
    let mut date_parts = 0;
    (0..tokens.len()).find(|&at| match tokens[at] {
        Token::Number(_) => {
            date_parts += 1;
            date_parts > 3 || tokens.get(at + 1) == Some(&Token::Sign(':'))
        }
        Token::Word(word) => {
            date_parts += usize::from(date_parts == 1 && words::month(word).is_some());
            false
        }
        Token::Sign(_) => false,
    })
}

/// Two or three numbers, and a fraction of the last.
#[derive(Clone, Copy)]
struct Figures {
    first: i64,
    second: i64,
    third: Option<i64>,
    millis: i64,
}

impl Figures {
    fn in_millis(self, hour: i64) -> i64 {
        ((hour * 60 + self.second) * 60 + self.third.unwrap_or(0)) * 1000 + self.millis
    }
}

fn clock<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<(Figures, &'a [Token<'b>])> {
    let [Token::Number(first), rest @ ..] = tokens else { return None };
    let has_colon = rest.first() == Some(&Token::Sign(':'));
    let sixtieths = |tokens: &'a [Token<'b>]| {
        let (number, rest) = match tokens {
            [Token::Sign(':'), Token::Number(number), rest @ ..] if number.digits <= 2 => {
                (number, rest)
            }
            _ if has_colon => return None,
            [Token::Sign('.'), Token::Number(number), rest @ ..]
            | [Token::Number(number), rest @ ..] => (number, rest),
            [Token::Word(word), Token::Number(number), rest @ ..] if words::is_filler(word) => {
                (number, rest)
            }
            _ => return None,
        };
        (number.value < 60).then_some((i64::from(number.value), rest))
    };
    let (second, rest) = sixtieths(rest)?;
    let (third, rest) = sixtieths(rest).map_or((None, rest), |(third, rest)| (Some(third), rest));
    let (millis, rest) = match rest {
        [Token::Sign('.' | ','), Token::Number(part), rest @ ..]
            if part.digits != 4 || third.is_some() =>
        {
            (i64::from(part.value) * 1000 / 10_i64.pow(part.digits as u32), rest)
        }
        _ => (0, rest),
    };
    Some((Figures { first: first.value.into(), second, third, millis }, rest))
}

fn time_of_day(clock: Figures, afternoon: Option<bool>) -> Option<i64> {
    let hour = match (clock.first, afternoon) {
        (hour @ 0..=12, Some(afternoon)) => hour % 12 + if afternoon { 12 } else { 0 },
        (hour @ 0..=23, None | Some(true)) => hour,
        (24, None) if clock.in_millis(0) == 0 => 24,
        _ => return None,
    };
    Some(clock.in_millis(hour))
}

/// What stands around the clock.
#[derive(Default)]
struct Surroundings {
    numbers: Vec<Number>,
    month: Option<u32>,
    afternoon: Option<bool>,
    offset: Offset,
}

impl Surroundings {
    fn read_before(&mut self, tokens: &[Token]) -> Option<()> {
        let mut in_brackets = false;
        for &token in tokens {
            match token {
                Token::Number(number) => self.numbers.push(number),
                Token::Sign(sign @ ('(' | ')')) => in_brackets = sign == '(',
                Token::Sign(_) | Token::Word("a" | "de" | "t") => {}
                Token::Word(_) if in_brackets => {}
                // An unknown word may be a weekday before the date, but a PM after it.
                Token::Word(word) if self.numbers.is_empty() => self.month = words::month(word),
                Token::Word(word) if words::is_filler(word) => {}
                Token::Word(word) => match words::is_afternoon(word) {
                    Some(afternoon) => self.afternoon = Some(afternoon),
                    None => {
                        self.month = Some(words::month(word).filter(|_| self.numbers.len() == 1)?)
                    }
                },
            }
        }
        Some(())
    }

    fn read_after(&mut self, mut tokens: &[Token]) -> Option<()> {
        while let [token, rest @ ..] = tokens {
            tokens = rest;
            let is_utc = matches!(
                self.offset,
                Offset::Unstated | Offset::Named(ZoneName { offsets: [0], .. })
            );
            match *token {
                Token::Sign(sign @ ('+' | '-')) if is_utc && self.numbers.len() > 1 => {
                    let minutes;
                    (minutes, tokens) = offset_minutes(tokens)?;
                    self.offset = Offset::Minutes(if sign == '-' { -minutes } else { minutes });
                }
                // The zone's long name, after its offset.
                Token::Sign('(' | '[') if self.offset != Offset::Unstated => break,
                Token::Sign('+') => return None,
                Token::Sign(_) => {}
                Token::Number(number) => self.numbers.push(number),
                Token::Word(word) => self.read_word_after(word)?,
            }
        }
        Some(())
    }

    fn read_word_after(&mut self, word: &str) -> Option<()> {
        if let Some(afternoon) = words::is_afternoon(word).filter(|_| self.afternoon.is_none()) {
            self.afternoon = Some(afternoon);
        } else if let Some(name) = words::zone(word) {
            if self.offset == Offset::Unstated {
                self.offset = Offset::Named(name);
            }
        } else if !words::is_filler(word) {
            self.month = Some(
                words::month(word).filter(|_| self.month.is_none() && self.numbers.len() < 2)?,
            );
        }
        Some(())
    }

    fn date(&self) -> Option<Date> {
        match (&self.numbers[..], self.month) {
            (&[year, day], Some(month)) if year.digits == 4 => {
                date_of(year, month, day).map(Date::Certain)
            }
            (&[day, year], Some(month)) => date_of(year, month, day).map(Date::Certain),
            (&[year, month, day], _) if year.digits == 4 => {
                date_of(year, month.value, day).map(Date::Certain)
            }
            (&[first, second, third], _) => Some(Date::Numbers([first, second, third])),
            _ => None,
        }
    }
}

/// `5`, `05:30` or `0530`.
fn offset_minutes<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<(i32, &'a [Token<'b>])> {
    let (hours, minutes, rest) = match tokens {
        [Token::Number(hours), Token::Sign(':' | '.'), Token::Number(minutes), rest @ ..]
            if minutes.digits == 2 =>
        {
            (hours.value, minutes.value, rest)
        }
        [Token::Number(both), rest @ ..] if both.digits > 2 => {
            (both.value / 100, both.value % 100, rest)
        }
        [Token::Number(hours), rest @ ..] => (hours.value, 0, rest),
        _ => return None,
    };
    (hours <= 14 && minutes < 60).then(|| ((hours * 60 + minutes) as i32, rest))
}

fn date_of(year: Number, month: u32, day: Number) -> Option<NaiveDate> {
    let year = match (year.digits, year.value) {
        (2, year) => 2000 + year,
        // Dates of birth go so far back. Spreadsheets put 1899, 1900 or 1904 for no date at all.
        (4, year @ 1905..2400) => year,
        // Thai forms count years from 543 BC.
        (4, year @ 2513..2900) => year - 543,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(year as i32, month, day.value)
}
