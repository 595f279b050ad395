use super::geometry::{Point, Rect};
use super::ink::Ink;

/// The size of ordinary text in a figure.
pub const TEXT_SIZE: f64 = 13.0;
/// The size of tick labels and other small print.
pub const SMALL_SIZE: f64 = 12.0;
/// Anything smaller cannot be read.
pub const SMALLEST_SIZE: f64 = 9.0;
const LINE_HEIGHT: f64 = 1.15;

/// Which part of a label sits at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// The middle, with the text reading upwards.
    Upright,
}

/// One line of text, vertically centred on its position.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub position: Point,
    pub anchor: Anchor,
    pub size: f64,
    pub is_bold: bool,
    pub ink: Ink,
}

impl Label {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        let (position, anchor) = (Point::default(), Anchor::Middle);
        Self { text: text.into(), position, anchor, size: TEXT_SIZE, is_bold: false, ink }
    }

    pub fn bold(text: impl Into<String>, ink: Ink) -> Self {
        Self { is_bold: true, ..Self::new(text, ink) }
    }

    pub fn small(text: impl Into<String>) -> Self {
        Self::new(text, Ink::MUTED).sized(SMALL_SIZE)
    }

    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub fn at(self, position: Point, anchor: Anchor) -> Self {
        Self { position, anchor, ..self }
    }

    /// Sets the text smaller if it would be wider than `room`.
    pub fn fitted(self, room: f64) -> Self {
        let size = self.size * (room / self.width()).min(1.0);
        self.sized(size)
    }

    /// Cuts the text short if it would be wider than `room`.
    pub fn clipped(mut self, room: f64) -> Self {
        while self.width() > room && self.text.chars().count() > 1 {
            self.text.truncate(self.text.trim_end_matches('…').len());
            self.text.pop();
            self.text.push('…');
        }
        self
    }

    /// Shortens the longest words until the text is no wider than `room`, so that its numbers and signs stay.
    pub fn abbreviated(mut self, room: f64) -> Self {
        let mut words: Vec<String> = self.text.split(' ').map(String::from).collect();
        let letters = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count();
        while self.width() > room
            && let Some(word) = words.iter_mut().max_by_key(|word| letters(word))
            && letters(word) > 2
        {
            word.truncate(word.trim_end_matches('…').len());
            word.pop();
            word.push('…');
            self.text = words.join(" ");
        }
        self.clipped(room)
    }

    /// Breaks the text between words into lines no wider than `room`.
    pub fn wrapped(&self, room: f64) -> Vec<Self> {
        let with_text = |text: String| Self { text, ..self.clone() };
        let mut lines: Vec<Self> = Vec::new();
        for word in self.text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if line.width() + with_text(format!(" {word}")).width() <= room => {
                    line.text = format!("{} {word}", line.text);
                }
                _ => lines.push(with_text(word.into()).fitted(room)),
            }
        }
        lines
    }

    /// An upper estimate for Arial. Measuring would force a layout in the browser.
    pub fn width(&self) -> f64 {
        let ems: f64 = self.text.chars().map(width_in_ems).sum();
        ems * self.size * if self.is_bold { 1.08 } else { 1.02 }
    }

    pub fn height(&self) -> f64 {
        self.size * LINE_HEIGHT
    }

    pub fn bounds(&self) -> Rect {
        let (width, height) = (self.width(), self.height());
        match self.anchor {
            Anchor::Start => Rect::around(self.position.shifted(width / 2.0, 0.0), width, height),
            Anchor::Middle => Rect::around(self.position, width, height),
            Anchor::End => Rect::around(self.position.shifted(-width / 2.0, 0.0), width, height),
            Anchor::Upright => Rect::around(self.position, height, width),
        }
    }

    /// Moves the least distance that brings it inside `area`.
    pub fn moved_into(self, area: Rect) -> Self {
        let bounds = self.bounds();
        let moved = bounds.moved_into(area);
        Self { position: self.position.shifted(moved.left - bounds.left, moved.top - bounds.top), ..self }
    }
}

/// An accent adds nothing to its letter's width.
fn width_in_ems(letter: char) -> f64 {
    match letter {
        'i' | 'j' | 'l' | ' ' | '.' | ',' | ':' | ';' | 'I' | '’' | '·' => 0.28,
        'f' | 'r' | 't' | '(' | ')' | '-' | '/' => 0.35,
        'm' | 'w' | '%' | 'M' => 0.88,
        '0'..='9' | 'a'..='z' => 0.56,
        'W' | '@' | '∞' | '…' | 'æ' | 'œ' | 'Æ' | 'Œ' | '\u{2e80}'.. => 1.0,
        'ì'..='ï' | 'Ì'..='Ï' | 'ı' | 'İ' | 'ł' => 0.28,
        'à'..='ž' if letter.is_lowercase() => 0.56,
        '\u{300}'..='\u{36f}' => 0.0,
        _ if letter.is_uppercase() => 0.72,
        _ => 0.64,
    }
}

#[test]
fn accents_take_no_room() {
    let width = |text: &str| Label::small(text).width();
    assert_eq!(["Éšçáñdíó", "E\u{301}scandio"].map(width), [width("Escandio"); 2]);
}

#[test]
fn an_abbreviation_keeps_its_number() {
    let label = Label::small("Ausschließen unterhalb 99.5%").abbreviated(120.0);
    assert!(label.width() <= 120.0 && label.text.ends_with("… 99.5%"), "{}", label.text);
}
