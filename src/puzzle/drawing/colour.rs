//! Colours, and the plain words for them.

use std::fmt;

/// Red, green and blue, a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub u32);

pub(crate) const INK: Colour = Colour(0x000000);
pub(crate) const PAPER: Colour = Colour(0xffffff);
/// For thin lines that run behind digits.
pub(crate) const SLATE: Colour = Colour(0x777777);
pub(crate) const GREY: Colour = Colour(0xc8c8c8);
pub(crate) const PALE: Colour = Colour(0xe0e0e0);

impl Colour {
    /// A name or a code as on a web page. What is see-through lies on white paper.
    pub fn parse(text: &str) -> Option<Colour> {
        let [red, green, blue, cover] = csscolorparser::parse(text).ok()?.to_rgba8();
        let colour = Colour(u32::from_be_bytes([0, red, green, blue]));
        Some(colour.paled(1.0 - f64::from(cover) / 255.0))
    }

    fn parts(self) -> [f64; 3] {
        let [_, parts @ ..] = self.0.to_be_bytes();
        parts.map(|part| f64::from(part) / 255.0)
    }

    /// Mixed with a `share` of white.
    fn paled(self, share: f64) -> Colour {
        let [red, green, blue] =
            self.parts().map(|part| ((part + (1.0 - part) * share) * 255.0).round() as u8);
        Colour(u32::from_be_bytes([0, red, green, blue]))
    }

    /// From 0 to 1, as a black and white printer has it.
    pub fn lightness(self) -> f64 {
        let [red, green, blue] = self.parts();
        0.3 * red + 0.59 * green + 0.11 * blue
    }

    /// Light enough to write on.
    pub fn tint(self) -> Colour {
        self.paled((1.0 - 0.25 / (1.0 - self.lightness())).max(0.0))
    }

    /// What a contestant would call it.
    pub fn name(self) -> &'static str {
        let [red, green, blue] = self.parts().map(|part| part as f32);
        let [hue, strength, brightness, _] =
            csscolorparser::Color::new(red, green, blue, 1.0).to_hsva();
        match hue as u32 {
            _ if brightness < 0.2 => "black",
            _ if strength < 0.08 && brightness > 0.97 => "white",
            _ if strength < 0.08 => "grey",
            ..15 | 345.. => "red",
            15..45 => "orange",
            45..70 => "yellow",
            70..170 => "green",
            170..255 => "blue",
            255..320 => "purple",
            320..345 => "pink",
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = (self.0 >> 8 & 0xf00) | (self.0 >> 4 & 0xf0) | (self.0 & 0xf);
        match (self.0 >> 4 ^ self.0) & 0x0f0f0f {
            0 => write!(f, "#{short:03x}"),
            _ => write!(f, "#{:06x}", self.0),
        }
    }
}
