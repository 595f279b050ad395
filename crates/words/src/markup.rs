//! The marks that a message may hold.

use crate::{Phrase, Text, Tone};

pub(crate) const TAGS: [(&str, Tone); 4] =
    [("b", Tone::Strong), ("disease", Tone::Disease), ("healthy", Tone::Healthy), ("term", Tone::Term)];

/// `<0>` stands for the first of `arguments`. Marks do not nest.
pub(crate) fn read(message: &str, arguments: &[Text]) -> Text {
    let (mut text, mut tone) = (Text::default(), Tone::Plain);
    let mut pieces = message.split('<');
    text.append(tone, pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, rest) = piece.split_once('>').unwrap_or_default();
        if let Some(&(_, marked)) = TAGS.iter().find(|(tag, _)| *tag == name.trim_start_matches('/')) {
            tone = if name.starts_with('/') { Tone::Plain } else { marked };
        } else if let Some(argument) = name.parse().ok().and_then(|place: usize| arguments.get(place)) {
            let toned = |phrase: &Phrase| Phrase {
                tone: if phrase.tone == Tone::Plain { tone } else { phrase.tone },
                ..phrase.clone()
            };
            text.0.extend(argument.0.iter().map(toned));
        } else {
            text.append(tone, &format!("<{piece}"));
            continue;
        }
        text.append(tone, rest);
    }
    text
}
