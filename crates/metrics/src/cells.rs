use std::ops::{Index, IndexMut};

/// One cell of the 2×2 table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Has the disease and tests positive.
    TruePositive,
    /// Does not have the disease but tests positive.
    FalsePositive,
    /// Has the disease but tests negative.
    FalseNegative,
    /// Does not have the disease and tests negative.
    TrueNegative,
}

impl Cell {
    /// The cells in reading order, with test results as rows.
    pub const ALL: [Self; 4] =
        [Self::TruePositive, Self::FalsePositive, Self::FalseNegative, Self::TrueNegative];

    /// The cell's key in links and page hooks.
    pub const fn slug(self) -> &'static str {
        ["tp", "fp", "fn", "tn"][self as usize]
    }

    /// Whether these people have the disease.
    pub const fn is_diseased(self) -> bool {
        matches!(self, Self::TruePositive | Self::FalseNegative)
    }
}

/// Any set of cells, such as everyone who tests positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Group(u8);

impl Group {
    /// All four cells.
    pub const EVERYONE: Self = Self::of(&Cell::ALL);
    /// People with the disease.
    pub const DISEASED: Self = Self::of(&[Cell::TruePositive, Cell::FalseNegative]);
    /// People without the disease.
    pub const HEALTHY: Self = Self::of(&[Cell::FalsePositive, Cell::TrueNegative]);
    /// People who test positive.
    pub const POSITIVE: Self = Self::of(&[Cell::TruePositive, Cell::FalsePositive]);
    /// People who test negative.
    pub const NEGATIVE: Self = Self::of(&[Cell::FalseNegative, Cell::TrueNegative]);
    /// People whose result is right.
    pub const CORRECT: Self = Self::of(&[Cell::TruePositive, Cell::TrueNegative]);

    /// The group made of these cells.
    pub const fn of(cells: &[Cell]) -> Self {
        match cells {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    /// The cells in this group, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::ALL.into_iter().filter(move |&cell| self.includes(cell.into()))
    }

    /// Whether every cell of `other` is in this group.
    pub const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The cells in both groups.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The cells in this group that are not in `other`.
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The group's cell, if it has exactly one.
    pub fn only_cell(self) -> Option<Cell> {
        self.cells().find(|&cell| self == cell.into())
    }
}

impl From<Cell> for Group {
    fn from(cell: Cell) -> Self {
        Self::of(&[cell])
    }
}

/// One value for each cell, in the order of [`Cell::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Cells<T>(pub [T; 4]);

impl<T: Copy + std::iter::Sum> Cells<T> {
    /// The total over a group.
    pub fn sum(&self, group: impl Into<Group>) -> T {
        group.into().cells().map(|cell| self[cell]).sum()
    }

    /// Applies `change` to each value.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Cells<U> {
        Cells(self.0.map(change))
    }
}

impl<T> Index<Cell> for Cells<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell as usize]
    }
}

impl<T> IndexMut<Cell> for Cells<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell as usize]
    }
}
