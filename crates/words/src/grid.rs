use crate::{Hook, Text};

/// A table. Its first row and first column are headings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid(pub Vec<Vec<GridCell>>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GridCell {
    pub text: Text,
    /// Small print under the text, on screen only.
    pub aside: String,
    pub class: &'static str,
}

impl Grid {
    pub fn with_headings(headings: impl IntoIterator<Item: Into<Text>>) -> Self {
        let mut grid = Self::default();
        grid.push(headings.into_iter().map(Into::into));
        grid
    }

    pub fn hooks(self) -> impl Iterator<Item = Hook> {
        self.0.into_iter().flatten().flat_map(|cell| cell.text.0).filter_map(|phrase| phrase.hook)
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = Text>) {
        self.0.push(row.into_iter().map(GridCell::from).collect());
    }
}

impl From<Text> for GridCell {
    fn from(text: Text) -> Self {
        Self { text, ..Self::default() }
    }
}
