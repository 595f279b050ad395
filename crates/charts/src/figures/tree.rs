use super::spotlight;
use crate::drawing::geometry::point;
use crate::drawing::label::{Anchor, SMALL_SIZE};
use crate::{Figure, Ink, Label, Rect, Scene, Shape};
use metrics::{Cell, Cohort, Group, Probability, Rates, Terms};
use words::{Names, people, print, t};

const NODE_HEIGHT: f64 = 40.0;
/// Leaves room for a spotlight around each node.
const NODE_GAP: f64 = 8.0;

/// The cohort split by disease and then by test result.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub rates: Rates,
    pub cohort: Cohort,
    pub names: Names,
    pub lit: Option<Terms>,
    /// For a worksheet: only the total is filled in.
    pub is_blank: bool,
}

impl Tree {
    fn draw_node(&self, scene: &mut Scene, rect: Rect, group: Group, caption: &str) {
        // Solid for disease and hollow for none, like the marks for people.
        let (fill, text, border) = match group.only_cell() {
            _ if self.is_blank => (Ink::CARD, Ink::TEXT, Some(Ink::GUIDE)),
            Some(Cell::TruePositive | Cell::FalseNegative) => (Ink::DISEASE, Ink::CARD, None),
            Some(Cell::FalsePositive) => (Ink::CARD, Ink::HEALTHY, Some(Ink::HEALTHY)),
            Some(Cell::TrueNegative) => (Ink::CARD, Ink::HEALTHY, Some(Ink::HEALTHY_PALE)),
            None if group == Group::DISEASED => (Ink::DISEASE_WASH, Ink::DISEASE, None),
            None if group == Group::HEALTHY => (Ink::HEALTHY_WASH, Ink::HEALTHY, None),
            None => (Ink::WASH, Ink::TEXT, None),
        };
        let opacity = spotlight::opacity(self.lit, group);
        scene.backdrop.extend(spotlight::behind(self.lit, group, rect, 3.5));
        scene.backdrop.push(Shape::Area { outline: rect.rounded(6.0), ink: fill.faded(opacity) });
        scene.backdrop.extend(
            border.map(|ink| Shape::outline(rect.grown(-0.75).rounded(5.5), ink.faded(opacity), 1.5)),
        );
        let (text, room) = (if text == Ink::CARD { text } else { text.faded(opacity) }, rect.width - 4.0);
        let caption = scene.fit(Label::new(caption, text).sized(SMALL_SIZE), room);
        scene.backdrop.push(Shape::Text(caption.at(rect.at(0.5, 0.75), Anchor::Middle)));
        let people = Label::bold(people::in_figures(&self.cohort, group), text).sized(15.0).fitted(room);
        if !self.is_blank || group == Group::EVERYONE {
            scene.write(people.at(rect.at(0.5, 0.33), Anchor::Middle));
        }
    }

    /// The rate goes on the outer side of the branch, in the `room` there is beside it.
    fn draw_branch(&self, scene: &mut Scene, parent: Rect, child: Rect, rate: Probability, room: f64) {
        let (from, to) = (parent.at(0.5, 1.0), child.at(0.5, 0.0));
        scene.backdrop.push(Shape::segment(from, to, Ink::GUIDE, 1.0));
        if self.is_blank {
            return;
        }
        let (step, anchor) = if to.x < from.x { (-7.0, Anchor::End) } else { (7.0, Anchor::Start) };
        let label = Label::small(print::rate(rate)).fitted(room - 9.0);
        scene.write(label.at(from.towards(to, 0.5).shifted(step, -5.0), anchor));
    }

    /// Names the condition where there is room for it.
    fn captions(&self, room: f64) -> [String; 2] {
        let is_article =
            |word: &str| t!("figure-tree-articles").split(',').any(|article| article.trim() == word);
        let condition = self.names.shown().condition;
        let name = condition
            .split_once(' ')
            .filter(|(first, _)| is_article(first))
            .map_or(&*condition, |(_, rest)| rest);
        let named = if name.is_empty() {
            [t!("figure-tree-disease"), t!("figure-tree-no-disease")]
        } else {
            [name.to_owned(), t!("figure-tree-without", condition = name)]
        };
        if Label::small(named[1].as_str()).width() <= room {
            named
        } else {
            [t!("figure-tree-have-it"), t!("figure-tree-do-not-have-it")]
        }
    }
}

impl Figure for Tree {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let area = Rect::around(area.centre(), area.width.min(520.0), area.height).inset(4.0, 0.0, 19.0, 0.0);
        let column = area.width / 4.0;
        let node = |across: f64, level: f64, width: f64| {
            let y = area.top + NODE_HEIGHT / 2.0 + level * (area.height - NODE_HEIGHT) / 2.0;
            Rect::around(point(area.left + across * column, y), width - NODE_GAP, NODE_HEIGHT)
        };
        let Rates { sensitivity, specificity, prevalence } = self.rates;
        let halves = [
            (
                Group::DISEASED,
                prevalence,
                [(Cell::TruePositive, sensitivity), (Cell::FalseNegative, sensitivity.complement())],
            ),
            (
                Group::HEALTHY,
                prevalence.complement(),
                [(Cell::FalsePositive, specificity.complement()), (Cell::TrueNegative, specificity)],
            ),
        ];
        let root = node(2.0, 0.0, 1.5 * column);
        let captions = self.captions(1.7 * column - NODE_GAP - 6.0);
        let results = [(-0.5, t!("figure-tree-positive")), (0.5, t!("figure-tree-negative"))];
        for (((group, share, leaves), caption), across) in halves.into_iter().zip(captions).zip([1.0, 3.0]) {
            let parent = node(across, 1.0, 1.7 * column);
            self.draw_branch(scene, root, parent, share, 1.5 * column);
            for ((cell, rate), (step, result)) in leaves.into_iter().zip(&results) {
                let leaf = node(across + step, 2.0, column);
                self.draw_branch(scene, parent, leaf, rate, 0.75 * column);
                self.draw_node(scene, leaf, cell.into(), result);
                let ink = Ink::of(cell).faded(spotlight::opacity(self.lit, cell.into()));
                let count = people::for_plural(&self.cohort, cell);
                let fate = t!("figure-tree-fate", cell = cell.slug(), count = count);
                let fate = scene.fit(Label::new(fate, ink).sized(SMALL_SIZE), column);
                scene
                    .backdrop
                    .push(Shape::Text(fate.at(leaf.at(0.5, 1.0).shifted(0.0, 12.0), Anchor::Middle)));
            }
            self.draw_node(scene, parent, group, &caption);
        }
        self.draw_node(scene, root, Group::EVERYONE, &t!("figure-tree-people"));
    }

    fn description(&self) -> String {
        if self.is_blank {
            return t!("figure-tree-blank-description", count = self.cohort.size());
        }
        let [found, alarms, missed, cleared] = Cell::ALL.map(|cell| people::in_words(&self.cohort, cell));
        t!(
            "figure-tree-description",
            all = people::in_words(&self.cohort, Group::EVERYONE),
            ill = people::in_words(&self.cohort, Group::DISEASED),
            well = people::in_words(&self.cohort, Group::HEALTHY),
            condition = self.names.condition(),
            found = found,
            missed = missed,
            alarms = alarms,
            cleared = cleared,
        )
    }
}
