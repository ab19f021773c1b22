//! The window and its graphics device.
//!
//! `WindowSettings::build` panics without a display, and without Vulkan, because it gives OpenGL no display handle.
//! So the parts of a `PistonWindow` are put together here, where each failure can be an error.

use delvers_view::{CANVAS, Canvas, Viewport};
use piston_window::{
    PistonWindow,
    graphics::{self, Context, Transformed},
    piston::{Event, EventSettings, Events, Input, Loop, RenderArgs, ResizeArgs, WindowSettings},
    texture::{CreateTexture, Filter, Format, TextureSettings, UpdateTexture},
    wgpu,
    wgpu_graphics::{Texture, TextureContext, Wgpu2d},
};
use std::{panic, sync::Arc};
use winit::{dpi::PhysicalSize, event_loop::EventLoop, window::Fullscreen};
use winit_window::{UserEvent, WinitWindow};

const TEXTURE_SIZE: [u32; 2] = [CANVAS.w as u32, CANVAS.h as u32];

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "no window can be opened: {0}\n\
         Start it from a desktop, with DISPLAY or WAYLAND_DISPLAY set, or from a terminal; for scripts, there is delvers drive\n\
         On Debian, X11 also needs: apt install libxkbcommon-x11-0 libxcursor1 libxi6"
    )]
    NoDisplay(String),
    #[error(
        "no graphics adapter can draw the window: {0}\n\
         Update the graphics driver. On Debian, a software one will do: apt install libegl1 libgl1-mesa-dri"
    )]
    NoAdapter(String),
}

pub(crate) struct Surface {
    piston: PistonWindow,
    textures: TextureContext,
    texture: Texture,
}

/// The libraries below report some failures by panicking.
fn without_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.map_err(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        text.and_then(|text| text.lines().next()).unwrap_or("the library gave no reason").into()
    })
}

/// winit's own words for the usual causes are buried in debug output.
fn explain_display(cause: String) -> OpenError {
    OpenError::NoDisplay(match () {
        () if cause.contains("DISPLAY is set") => "there is no display".into(),
        () if cause.contains("XOpenDisplayFailed") || cause.contains("NoCompositor") => {
            "the display does not answer".into()
        }
        () if cause.contains("could not be loaded") || cause.contains("LibraryOpenError") => {
            "a system library is missing".into()
        }
        () => cause,
    })
}

impl Surface {
    pub fn open(title: &str) -> Result<(Self, EventLoop<UserEvent>), OpenError> {
        let settings = WindowSettings::new(title, TEXTURE_SIZE.map(|side| side * 2)).automatic_close(false);
        let mut window = without_panic(|| WinitWindow::new(&settings)).map_err(explain_display)?;
        let events = window.event_loop.take().filter(|_| window.window.is_some());
        let events = events.ok_or_else(|| OpenError::NoDisplay("the window system made no window".into()))?;
        fit_to_monitor(window.get_window_ref(), 0);
        let surface = without_panic(|| Self::connect(window, &events)).flatten().map_err(OpenError::NoAdapter)?;
        Ok((surface, events))
    }

    fn connect(window: WinitWindow, events: &EventLoop<UserEvent>) -> Result<Self, String> {
        let display = Box::new(events.owned_display_handle());
        let mut wishes = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);
        // A debug build would otherwise ask for validation layers that players do not have.
        wishes.flags = wgpu::InstanceFlags::empty().with_env();
        let instance = wgpu::Instance::new(wishes);
        let surface =
            instance.create_surface(window.get_window()).map_err(|_| "neither Vulkan nor OpenGL is available")?;
        let wishes = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&wishes)).map_err(|_| "none was found")?;
        // piston's 2D pipeline asks for this feature.
        let wishes = wgpu::DeviceDescriptor {
            required_features: wgpu::Features::DEPTH_CLIP_CONTROL,
            required_limits: adapter.limits(),
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&wishes)).map_err(|error| error.to_string())?;

        let size = window.get_window_ref().inner_size();
        let mut surface_config = surface
            .get_default_config(&adapter, size.width.max(1), size.height.max(1))
            .ok_or("it cannot show this window")?;
        // The texture is sRGB, so only an sRGB surface shows the canvas's colours exactly.
        let formats = surface.get_capabilities(&adapter).formats;
        surface_config.format = formats.into_iter().find(wgpu::TextureFormat::is_srgb).unwrap_or(surface_config.format);
        surface_config.present_mode = wgpu::PresentMode::AutoVsync;
        surface.configure(&device, &surface_config);

        let (device, queue) = (Arc::new(device), Arc::new(queue));
        let g2d = Wgpu2d::new(device.clone(), &surface_config);
        let piston = PistonWindow {
            window,
            device,
            queue,
            surface,
            surface_config,
            g2d,
            events: Events::new(EventSettings::new()),
        };
        let mut textures = piston.create_texture_context();
        let sharp = TextureSettings::new().filter(Filter::Nearest);
        let texture = Texture::create(&mut textures, Format::Rgba8, Canvas::default().bytes(), TEXTURE_SIZE, &sharp);
        Ok(Self { texture: texture.map_err(|error| format!("{error:?}"))?, piston, textures })
    }

    pub fn size(&self) -> PhysicalSize<u32> {
        self.piston.window.get_window_ref().inner_size()
    }

    pub fn has_focus(&self) -> bool {
        self.piston.window.get_window_ref().has_focus()
    }

    /// Returns the new size where that applies at once, with no event to tell of it.
    pub fn reshape(&self, is_fullscreen: bool, scale: u32) -> Option<PhysicalSize<u32>> {
        let window = self.piston.window.get_window_ref();
        window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        (!is_fullscreen).then(|| fit_to_monitor(window, scale))?
    }

    pub fn set_title(&self, title: &str) {
        // A title is handed to C, which cannot take every character.
        self.piston.window.get_window_ref().set_title(&delvers_content::printable(title));
    }

    pub fn upload(&mut self, canvas: &Canvas) {
        // It has no way to fail, and the last picture would simply stay.
        _ = UpdateTexture::update(
            &mut self.texture,
            &mut self.textures,
            Format::Rgba8,
            canvas.bytes(),
            [0, 0],
            TEXTURE_SIZE,
        );
    }

    pub fn present(&mut self, size: PhysicalSize<u32>) {
        let largest = self.piston.device.limits().max_texture_dimension_2d;
        let draw_size = [size.width.min(largest), size.height.min(largest)];
        if draw_size.contains(&0) {
            return;
        }
        let config = &self.piston.surface_config;
        // `draw_2d` skips an outdated surface without mending it; a resize event does that.
        if [config.width, config.height] != draw_size || self.draw(draw_size).is_none() {
            let resize = ResizeArgs { window_size: draw_size.map(f64::from), draw_size };
            self.piston.event(&Event::Input(Input::Resize(resize), None));
            self.draw(draw_size);
        }
    }

    fn draw(&mut self, draw_size: [u32; 2]) -> Option<()> {
        let window_size = draw_size.map(f64::from);
        let viewport = Viewport::fitting(draw_size[0], draw_size[1]);
        let render = Event::Loop(Loop::Render(RenderArgs { ext_dt: 0.0, window_size, draw_size }));
        self.piston.draw_2d(&render, |_, target, _| {
            let physical = Context::new_abs(window_size[0], window_size[1]);
            graphics::clear([0.0, 0.0, 0.0, 1.0], target);
            graphics::image(
                &self.texture,
                physical.transform.trans(viewport.x, viewport.y).zoom(viewport.scale),
                target,
            );
        })
    }
}

/// At the scale that is asked for, if the monitor holds it. For 0, at the largest that leaves some of the desktop showing.
fn fit_to_monitor(window: &winit::window::Window, wanted: u32) -> Option<PhysicalSize<u32>> {
    let monitor = window.current_monitor().or_else(|| window.primary_monitor()).map(|monitor| monitor.size());
    let within = |tenths: u32| {
        monitor.map(|it| (it.width * tenths / 10 / TEXTURE_SIZE[0]).min(it.height * tenths / 10 / TEXTURE_SIZE[1]))
    };
    let scale = if wanted == 0 { within(9).unwrap_or(2) } else { wanted.min(within(10).unwrap_or(wanted)) }.max(1);
    window.set_min_inner_size(Some(PhysicalSize::<u32>::from(TEXTURE_SIZE)));
    window.request_inner_size(PhysicalSize::<u32>::from(TEXTURE_SIZE.map(|side| side * scale)))
}
