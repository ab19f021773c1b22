//! The colours that both painters use, and mixing them.

use delvers_content::defs::Color;

/// The near-black of outlines and shadows.
pub(crate) const INK: Color = Color::rgb(0x07060d);
/// The colour of health, and of cells that are about to be attacked.
pub const DANGER: Color = Color::rgb(0xe84c40);
/// How far a screen under another fades toward the background colour, in 255ths.
pub(crate) const DIMMING: u8 = 165;

pub(crate) trait ColorExt {
    fn with_alpha(self, alpha: u8) -> Self;
    /// Mixes the colour `amount` 255ths of the way toward `other`, keeping its own alpha.
    fn toward(self, other: Self, amount: u8) -> Self;
}

impl ColorExt for Color {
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
