//! The graphics device, and drawing the canvas to the window with it.
//!
//! piston's 2D renderer is set up by hand, so that each failure can be handled. `WindowSettings::build` panics without
//! Vulkan, because it gives OpenGL no display handle, and `PistonWindow` drops frames without reporting why.

use delvers_grid::Size;
use delvers_paint::{Canvas, Viewport};
use piston_window::{
    graphics::{self, Transformed},
    piston::RenderArgs,
    texture::{CreateTexture, Filter, Format, ImageSize, TextureSettings, UpdateTexture},
    wgpu::{self, CurrentSurfaceTexture},
    wgpu_graphics::{Texture, TextureContext, Wgpu2d},
};
use std::sync::{Arc, OnceLock};
use winit::{dpi::PhysicalSize, event_loop::OwnedDisplayHandle, window::Window};

pub(crate) fn sides(size: Size) -> [u32; 2] {
    [size.w as u32, size.h as u32]
}

fn texture_of(canvas: &Canvas, textures: &mut TextureContext) -> Result<Texture, String> {
    let sharp = TextureSettings::new().filter(Filter::Nearest);
    let texture = Texture::create(textures, Format::Rgba8, canvas.bytes(), sides(canvas.size()), &sharp);
    texture.map_err(|error| format!("{error:?}"))
}

pub(crate) struct Graphics {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    device: Arc<wgpu::Device>,
    queue: Arc<wgpu::Queue>,
    renderer: Wgpu2d,
    textures: TextureContext,
    texture: Texture,
    /// The device's first error. Without the handlers that set this, wgpu would panic.
    failure: Arc<OnceLock<String>>,
}

impl Graphics {
    pub fn connect(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self, String> {
        let mut options = wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
        // A debug build would otherwise ask for validation layers that players do not have.
        options.flags = wgpu::InstanceFlags::empty().with_env();
        let instance = wgpu::Instance::new(options);
        let surface = instance.create_surface(window.clone()).map_err(|_| "neither Vulkan nor OpenGL is available")?;
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| "none was found")?;
        // piston's 2D pipeline asks for this feature.
        let options = wgpu::DeviceDescriptor {
            required_features: wgpu::Features::DEPTH_CLIP_CONTROL,
            required_limits: adapter.limits(),
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&options)).map_err(|error| error.to_string())?;
        let failure = Arc::new(OnceLock::new());
        let (on_loss, on_error) = (failure.clone(), failure.clone());
        device.set_device_lost_callback(move |_, cause| _ = on_loss.set(format!("the device was lost {cause}")));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| _ = on_error.set(error.to_string())));

        let size = window.inner_size();
        let mut config = surface
            .get_default_config(&adapter, size.width.max(1), size.height.max(1))
            .ok_or("it cannot show this window")?;
        // The texture is sRGB, so only an sRGB surface shows the canvas's colours exactly.
        let formats = surface.get_capabilities(&adapter).formats;
        config.format = formats.into_iter().find(wgpu::TextureFormat::is_srgb).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;
        surface.configure(&device, &config);

        let (device, queue) = (Arc::new(device), Arc::new(queue));
        let renderer = Wgpu2d::new(device.clone(), &config);
        let mut textures = TextureContext::from_parts(device.clone(), queue.clone());
        let texture = texture_of(&Canvas::default(), &mut textures)?;
        let graphics = Self { window, surface, config, device, queue, renderer, textures, texture, failure };
        graphics.check().map(|()| graphics)
    }

    fn check(&self) -> Result<(), String> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// Shows the canvas. Returns `false` if it should be retried later. After an error, the caller must reconnect.
    pub fn present(&mut self, canvas: &Canvas, size: PhysicalSize<u32>) -> Result<bool, String> {
        self.check()?;
        let largest = self.device.limits().max_texture_dimension_2d;
        let size = [size.width.min(largest), size.height.min(largest)];
        // Skip a minimised window. It sends a resize event when it is restored.
        if size.contains(&0) {
            return Ok(true);
        }
        if [self.config.width, self.config.height] != size {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.device, &self.config);
        }
        if <[u32; 2]>::from(self.texture.get_size()) != sides(canvas.size()) {
            self.texture = texture_of(canvas, &mut self.textures)?;
        }
        self.present_on(self.surface.get_current_texture(), canvas)
    }

    /// Shows the canvas on the frame in `given`, or handles the surface's failure to provide one.
    pub fn present_on(&mut self, given: CurrentSurfaceTexture, canvas: &Canvas) -> Result<bool, String> {
        let size = [self.config.width, self.config.height];
        let frame = match given {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => frame,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(false),
            CurrentSurfaceTexture::Outdated => {
                self.surface.configure(&self.device, &self.config);
                self.window.request_redraw();
                return self.check().map(|()| false);
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return self.check().and(Err("the window's surface was lost".into()));
            }
        };
        self.draw(canvas, &frame.texture.create_view(&wgpu::TextureViewDescriptor::default()), size);
        self.window.pre_present_notify();
        frame.present();
        self.check().map(|()| true)
    }

    fn draw(&mut self, canvas: &Canvas, target: &wgpu::TextureView, draw_size: [u32; 2]) {
        // The update cannot fail. If it did, the previous frame would stay on screen.
        _ = UpdateTexture::update(
            &mut self.texture,
            &mut self.textures,
            Format::Rgba8,
            canvas.bytes(),
            [0, 0],
            sides(canvas.size()),
        );
        let physical = RenderArgs { ext_dt: 0.0, window_size: draw_size.map(f64::from), draw_size }.viewport();
        let fitted = Viewport::fitting(canvas.size(), draw_size[0], draw_size[1]);
        let ((), commands) = self.renderer.draw(&self.config, target, physical, |context, target| {
            graphics::clear([0.0, 0.0, 0.0, 1.0], target);
            graphics::image(&self.texture, context.transform.trans(fitted.x, fitted.y).zoom(fitted.scale), target);
        });
        self.queue.submit([commands]);
    }

    #[cfg(test)]
    pub fn lose_device(&self) {
        self.device.destroy();
    }
}
