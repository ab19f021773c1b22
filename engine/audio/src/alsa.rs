//! kira's backend on Linux. It loads ALSA at run time, so building needs no headers and the library is optional.
#![allow(unsafe_code)]

use crate::{clip::to_16_bits, synth::RATE};
use kira::backend::{Backend, Renderer};
use libloading::Library;
use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;
const BLOCK_FRAMES: usize = 512;

type Open = unsafe extern "C" fn(*mut *mut c_void, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(*mut c_void, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(*mut c_void, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(*mut c_void, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(*mut c_void) -> c_int;
/// ALSA passes arguments to the handler. A handler that ignores them need not declare them.
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

extern "C" fn ignore_error() {}

struct Device {
    handle: *mut c_void,
    write: Write,
    recover: Recover,
    close: Close,
    _library: Library,
}

// SAFETY: ALSA lets any thread use a handle, and this one has a single owner.
unsafe impl Send for Device {}

impl Device {
    fn open() -> Option<Self> {
        // SAFETY: the types above are those of alsa/pcm.h and alsa/error.h, and the library outlives the pointers.
        unsafe {
            let library = Library::new("libasound.so.2").ok()?;
            library.get::<SetErrorHandler>(b"snd_lib_error_set_handler").ok()?(ignore_error);
            let (open, set_params) =
                (*library.get::<Open>(b"snd_pcm_open").ok()?, *library.get::<SetParams>(b"snd_pcm_set_params").ok()?);
            let (write, recover) = (*library.get(b"snd_pcm_writei").ok()?, *library.get(b"snd_pcm_recover").ok()?);
            let (close, mut handle) = (*library.get(b"snd_pcm_close").ok()?, std::ptr::null_mut());
            if open(&raw mut handle, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self { handle, write, recover, close, _library: library };
            (set_params(handle, SIGNED_16_BITS, INTERLEAVED, 2, RATE, 1, LATENCY_MICROSECONDS) >= 0).then_some(device)
        }
    }

    /// Writes frames to the device, blocking until it has room. Returns `None` if the device is gone.
    fn play(&mut self, mut frames: &[[i16; 2]]) -> Option<()> {
        while !frames.is_empty() {
            // SAFETY: the handle is open, and the pointer is to that many frames in the format that was set.
            let written = unsafe { (self.write)(self.handle, frames.as_ptr().cast(), frames.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(written) => frames = frames.get(written.max(1)..)?,
                // After an underrun or a suspend, the block is dropped. SAFETY: the handle is open.
                Err(_) => return (unsafe { (self.recover)(self.handle, written as c_int, 1) } >= 0).then_some(()),
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.handle) };
    }
}

pub(crate) struct Alsa {
    device: Option<Device>,
    is_closed: Arc<AtomicBool>,
}

impl Backend for Alsa {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self { device: Some(Device::open().ok_or(())?), is_closed: Arc::default() }, RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        let (device, is_closed) = (self.device.take(), self.is_closed.clone());
        thread::Builder::new()
            .name("speaker".into())
            .spawn(move || feed(device, renderer, &is_closed))
            .map(drop)
            .map_err(drop)
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }
}

/// Renders blocks and writes them to the device until `is_closed` is set. Reopens a device that fails.
fn feed(mut device: Option<Device>, mut renderer: Renderer, is_closed: &AtomicBool) {
    const RETRY: Duration = Duration::from_secs(2);
    /// How far rendering may run ahead of real time. Some devices, such as ALSA's `null`, never block.
    const MAX_LEAD: Duration = Duration::from_millis(250);
    let (mut block, mut due) = ([[0.0; 2]; BLOCK_FRAMES], Instant::now());
    while !is_closed.load(Ordering::Relaxed) {
        renderer.on_start_processing();
        renderer.process(block.as_flattened_mut(), 2);
        if device.as_mut().and_then(|device| device.play(&block.map(|frame| frame.map(to_16_bits)))).is_none() {
            // The device is gone, perhaps unplugged. Wait, then open whichever device is the default.
            drop(device.take());
            thread::sleep(RETRY);
            device = Device::open();
        }
        // Pace 1% faster than real time, so that a card whose clock runs fast is never starved.
        due = due.max(Instant::now()) + Duration::from_secs_f64(0.99 * BLOCK_FRAMES as f64 / f64::from(RATE));
        thread::sleep(due.saturating_duration_since(Instant::now() + MAX_LEAD));
    }
}
