use crate::browser::device::Device;
use crate::components::Toggle;
use crate::state::Screen;
use charts::Palette;
use leptos::prelude::*;
use words::t;

/// What the user last switched to. It outlasts Back, which returns to links from before the switch.
#[derive(Clone, Copy, Default)]
pub struct ChosenTheme(pub StoredValue<Option<Palette>>);

/// Switches between light and dark.
#[component]
pub fn ThemeSwitch() -> impl IntoView {
    let (screen, device, ChosenTheme(chosen)) = (Screen::get(), Device::get(), expect_context());
    let is_dark = move || device.palette.get() == Palette::Dark;
    let switch = move |()| {
        let theme = if is_dark() { Palette::Light } else { Palette::Dark };
        chosen.set_value(Some(theme));
        screen.set_key("theme", theme.name());
    };
    view! { <Toggle label=t!("app-dark") is_on=is_dark on_press=switch /> }
}
