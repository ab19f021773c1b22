//! The colours that both painters use, and mixing them.

use delvers_content::defs::Color;

pub(crate) const INK: Color = Color::rgb(0x07060d);
/// Of health, and of cells that are about to be struck.
pub const DANGER: Color = Color::rgb(0xe84c40);
/// How far a screen goes toward the background under another, in 255ths.
pub(crate) const DIMMING: u8 = 165;

pub(crate) trait Shades {
    fn with_alpha(self, alpha: u8) -> Self;
    /// `amount` 255ths of the way to `other`, keeping its own opacity.
    fn toward(self, other: Self, amount: u8) -> Self;
}

impl Shades for Color {
    fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    #[inline]
    fn toward(self, other: Self, amount: u8) -> Self {
        let (keep, take) = (u16::from(u8::MAX - amount), u16::from(amount));
        let mix =
            |channel: usize| ((u16::from(self.0[channel]) * keep + u16::from(other.0[channel]) * take) / 255) as u8;
        Self([mix(0), mix(1), mix(2), self.0[3]])
    }
}
