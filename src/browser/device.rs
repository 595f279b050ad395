use charts::Palette;
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use leptos_use_media_query::use_media_query;

/// What a figure must know of the screen that it is on.
#[derive(Clone, Copy)]
pub struct Device {
    pub palette: Memo<Palette>,
    /// It changes with zoom, and when a window moves from a laptop to a projector.
    pub pixel_ratio: Signal<f64>,
}

impl Device {
    /// Without a chosen theme, the device's own is used.
    pub fn provide(chosen_theme: Signal<Option<Palette>>) {
        let prefers_dark = use_media_query("(prefers-color-scheme: dark)");
        let preferred = move || if prefers_dark.get() { Palette::Dark } else { Palette::Light };
        let palette = Memo::new(move |_| chosen_theme.get().unwrap_or_else(preferred));
        provide_context(Self { palette, pixel_ratio: use_device_pixel_ratio() });
    }

    pub fn get() -> Self {
        expect_context()
    }
}
