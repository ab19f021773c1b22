//! Recording play as an animated GIF at twice the size of the canvas.

use delvers_grid::Size;
use delvers_paint::{Canvas, IndexedFrame};
use delvers_view::App;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use std::{fs::File, io::BufWriter, time::Duration};

const FRAME: Duration = Duration::from_millis(40);
const SCALE: usize = 2;
/// The longest film, in frames: five minutes.
const MAX_FRAMES: usize = 7_500;

pub(crate) struct Film {
    gif: Encoder<BufWriter<File>>,
    size: Size,
    last: Vec<u8>,
    frames: usize,
}

fn write_error(error: impl std::fmt::Display) -> String {
    format!("the film cannot be written: {error}")
}

impl Film {
    pub fn create(path: &str, size: Size) -> Result<Self, String> {
        let file = BufWriter::new(File::create(path).map_err(|error| format!("{path} cannot be written: {error}"))?);
        let [width, height] = [size.w, size.h].map(|side| (side as usize * SCALE) as u16);
        let mut gif = Encoder::new(file, width, height, &[]).map_err(write_error)?;
        gif.set_repeat(Repeat::Infinite).map_err(write_error)?;
        Ok(Self { gif, size, last: Vec::new(), frames: 0 })
    }

    /// Records frames for `time`, and then until the hero stops walking.
    pub fn record(&mut self, app: &mut App, time: Duration) -> Result<(), String> {
        let (mut canvas, mut filmed) = (Canvas::default(), Duration::ZERO);
        while filmed < time || app.is_walking() {
            if self.frames == MAX_FRAMES {
                return Err(format!("a film has {MAX_FRAMES} frames at most"));
            }
            app.paint(&mut canvas);
            if canvas.size() != self.size {
                return Err("the canvas has changed its size during the film".into());
            }
            self.add(&canvas).map_err(write_error)?;
            app.advance(FRAME);
            filmed += FRAME;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), String> {
        self.gif.into_inner().map_err(write_error)?.into_inner().map(drop).map_err(write_error)
    }

    /// Writes a frame that holds only the changed pixels, with its own palette.
    fn add(&mut self, canvas: &Canvas) -> Result<(), EncodingError> {
        let IndexedFrame { mut palette, indices } = IndexedFrame::of_changes(canvas, &self.last, SCALE);
        palette.resize(256, [0; 3]);
        self.gif.write_frame(&Frame {
            width: (self.size.w as usize * SCALE) as u16,
            height: (self.size.h as usize * SCALE) as u16,
            delay: (FRAME.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(IndexedFrame::UNCHANGED),
            palette: Some(palette.into_flattened()),
            buffer: indices.into(),
            ..Frame::default()
        })?;
        (self.last, self.frames) = (canvas.bytes().into(), self.frames + 1);
        Ok(())
    }
}
