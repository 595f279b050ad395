//! Names that are cut short and can still be told apart.

use super::label::Label;

/// Where a name parts from another within so many letters of a word's start, the word is kept from its start.
const LEAD_IN: usize = 3;

impl Label {
    /// Cuts the text short if it would be wider than `room`. It keeps the start, and the start of each
    /// place where it parts from one of `others`: "Royal…North" and "Royal…South".
    pub fn told_apart(self, others: &[impl AsRef<str>], room: f64) -> Self {
        if self.width() <= room {
            return self;
        }
        let letters: Vec<char> = self.text.chars().collect();
        let (mut least_start, mut anchors) = (1, Vec::new());
        for other in others {
            let shared = letters.iter().zip(other.as_ref().chars()).take_while(|&(&a, b)| a == b).count();
            let before = letters.iter().take(shared).rev();
            let lead_in = before.take_while(|letter| letter.is_alphanumeric()).count();
            if shared <= LEAD_IN {
                least_start = least_start.max(shared + 1);
            } else {
                anchors.extend([shared, if lead_in <= LEAD_IN { shared - lead_in } else { shared }]);
            }
        }
        anchors.sort_unstable();
        anchors.dedup();
        // A common start says less than what follows it, so it gets half the letters.
        let within = |reach: usize| {
            let mut text = String::new();
            for (place, &letter) in letters.iter().enumerate() {
                if place < least_start.max(reach / 2)
                    || anchors.iter().any(|&anchor| (anchor..anchor + reach).contains(&place))
                {
                    text.push(letter);
                } else if !text.ends_with('…') {
                    text.truncate(text.trim_end().len());
                    text.push('…');
                }
            }
            Self { text, ..self.clone() }
        };
        let fitting = (1..2 * letters.len()).rev().map(within).find(|label| label.width() <= room);
        fitting.unwrap_or_else(|| within(1).clipped(room))
    }
}

#[test]
fn names_with_a_long_common_start_stay_different_in_any_room() {
    let sets: [&[&str]; 4] = [
        &["Royal Infirmary North", "Royal Infirmary South", "Royal Infirmary", "City Hospital"],
        &["hospital_site_code_0017", "hospital_site_code_0018", "hospital_site_code_0027"],
        &["Carcinoma, ductal, grade 1", "Carcinoma, ductal, grade 2", "Carcinoma, lobular, grade 1"],
        &["Pneumonia, left lower lobe", "Pneumonitis, left lower lobe", "Ödem der Lunge links"],
    ];
    for (names, room) in
        sets.into_iter().flat_map(|names| (56..220).map(move |room| (names, f64::from(room))))
    {
        let labels: Vec<_> = names.iter().map(|&name| Label::small(name).told_apart(names, room)).collect();
        for (place, label) in labels.iter().enumerate() {
            assert!(label.width() <= room && !labels[..place].contains(label), "{labels:?} in {room}");
        }
    }
    assert_eq!(Label::small(sets[0][0]).told_apart(&sets[0][..2], 84.0).text, "Royal I…North");
}
