use super::{Link, Reader};
use charts::Palette;
use words::message::LANGUAGES;
use words::t;

/// The keys that any page takes. They change how it looks, never its numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Display {
    pub is_embedded: bool,
    /// Where there is none, the device decides.
    pub theme: Option<Palette>,
    /// Where there is none, it is English.
    pub language: Option<&'static str>,
    /// Where there are none, all are shown.
    pub panels: Vec<&'static str>,
    /// The panel that fills the screen.
    pub presented: Option<&'static str>,
    /// A panel whose tab is open.
    pub tab: Option<&'static str>,
    /// The result to guess before anything is shown.
    pub asked: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Full,
    SomePanels,
    Presented,
}

impl Display {
    /// `results` gives the names that `ask=` takes.
    pub fn read(reader: &mut Reader, panels: &[&'static str], results: impl FnOnce() -> Vec<String>) -> Self {
        let languages: Vec<&str> = LANGUAGES.iter().map(String::as_str).collect();
        Self {
            language: reader.choice("lang", &languages).map(|choice| languages[choice]),
            is_embedded: reader.choice("embed", &["0", "1"]) == Some(1),
            theme: reader
                .choice("theme", &Palette::ALL.map(Palette::name))
                .map(|choice| Palette::ALL[choice]),
            panels: reader.choices("show", panels).into_iter().map(|choice| panels[choice]).collect(),
            presented: reader.choice("present", panels).map(|choice| panels[choice]),
            tab: reader.choice("tab", panels).map(|choice| panels[choice]),
            asked: reader.value("ask", |name| {
                let found = results().into_iter().find(|result| result.eq_ignore_ascii_case(name.trim()));
                found.ok_or_else(|| t!("link-no-such-result"))
            }),
        }
    }

    /// The keys that go with the user to another page. Panels belong to a page, so they stay behind.
    pub fn write_lasting_keys(&self, link: &mut Link) {
        link.set_switch("embed", "1", self.is_embedded);
        link.set("theme", self.theme.map_or("", Palette::name));
        link.set("lang", self.language.unwrap_or_default());
    }

    pub fn write(&self, link: &mut Link) {
        self.write_lasting_keys(link);
        link.set("ask", self.asked.as_deref().unwrap_or_default());
        link.set("tab", self.tab.unwrap_or_default());
        link.set("show", &self.panels.join(","));
        link.set("present", self.presented.unwrap_or_default());
    }

    /// The whole page, in the same theme and language.
    pub fn in_full(&self) -> Self {
        Self {
            theme: self.theme,
            language: self.language,
            tab: self.tab,
            asked: self.asked.clone(),
            ..Self::default()
        }
    }

    pub fn layout(&self) -> Layout {
        match self.presented {
            Some(_) => Layout::Presented,
            None if self.is_embedded || !self.panels.is_empty() => Layout::SomePanels,
            None => Layout::Full,
        }
    }

    /// Whether the page arranges its own panels, some of them in tabs.
    pub fn shows_all(&self) -> bool {
        self.panels.is_empty() && self.presented.is_none()
    }

    pub fn shows(&self, panel: &str) -> bool {
        match self.presented {
            Some(presented) => [presented, "controls", "answer"].contains(&panel),
            None => self.panels.is_empty() || self.panels.contains(&panel),
        }
    }
}
