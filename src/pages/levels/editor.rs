use super::Steady;
use super::inputs::Levels;
use super::level::{LARGEST_RATIO, Level, read_ratio};
use crate::components::paste::PasteBox;
use crate::components::{
    Choice, CountField, Field, Keyed, NameField, Panel, PanelRole, RemoveButton, Verdict,
};
use crate::state::link::tidy_name;
use crate::state::{Change, PanelInfo, State};
use import::paste;
use leptos::html::Button;
use leptos::prelude::*;
use metrics::levels::ResultLevels;
use words::{print, t};

pub const EDITOR: PanelInfo = PanelInfo { name: "editor", title: || t!("levels-editor") };

impl Levels {
    fn change_level(&mut self, place: usize, change: impl FnOnce(&mut Level)) {
        self.rearrange(|levels| _ = levels.get_mut(place).map(change), |level| level);
    }

    fn reverse(&mut self) {
        let (count, cut) = (self.levels.len(), self.cut);
        self.rearrange(|levels| levels.reverse(), |level| count.saturating_sub(level + 1));
        self.cut = cut.map(|cut| count - cut);
    }

    fn remove(&mut self, place: usize) {
        if self.levels.len() > ResultLevels::FEWEST && place < self.levels.len() {
            self.rearrange(|levels| _ = levels.remove(place), |level| level - usize::from(level > place));
        }
    }

    /// The given ratios start as those of the counts, and are kept only once the user has changed one.
    fn use_counts(&mut self, is_counted: bool) {
        let counted = Self { is_counted: true, ..self.clone() }.ratios();
        let shown: Vec<_> =
            counted.into_iter().map(|ratio| read_ratio(&ratio_text(ratio)).ok().flatten()).collect();
        let given: Vec<_> = self.levels.iter().map(|level| level.ratio).collect();
        let ratios = match is_counted {
            true if given == shown => vec![None; given.len()],
            false if given.iter().all(Option::is_none) => shown,
            _ => given,
        };
        self.levels.iter_mut().zip(ratios).for_each(|(level, ratio)| level.ratio = ratio);
        self.is_counted = is_counted;
    }
}

fn ratio_text(ratio: Option<f64>) -> String {
    ratio
        .map(|ratio| if ratio.is_finite() { print::number(ratio) } else { print::ratio(ratio) })
        .unwrap_or_default()
}

/// The ways to enter levels, and to name them.
#[component]
pub fn EditorPanel() -> impl IntoView {
    let (state, add_button) = (State::<Levels>::get(), NodeRef::<Button>::new());
    let shape = Memo::new(move |_| (state.read().levels.len(), state.read().is_counted));
    let add = move |_| state.edit(|inputs| inputs.levels.push(Level::default()));
    let swap = move |_| {
        state.change(Change::Jump, |inputs| {
            for Level { counts, .. } in &mut inputs.levels {
                std::mem::swap(&mut counts.diseased, &mut counts.healthy);
            }
        });
    };
    view! {
        <Panel info=EDITOR role=PanelRole::Input class="screen-only" subtitle=Signal::stored(t!("levels-editor-order"))>
            <div class="level-editor">
                <div>
                    <Choice
                        label=t!("levels-form")
                        options=[t!("levels-form-counts"), t!("patient-by-ratios")]
                        value=move || usize::from(!shape.get().1)
                        on_change=move |form: usize| state.edit(|inputs| inputs.use_counts(form == 0))
                    />
                    <Keyed value=move || shape.get() let:((count, is_counted))>
                        <LevelFields count is_counted add_button />
                    </Keyed>
                    <p class="row">
                        <button node_ref=add_button type="button" disabled=move || shape.get().0 == ResultLevels::MOST on:click=add>
                            {t!("levels-add")}
                        </button>
                        <button type="button" on:click=move |_| state.change(Change::Jump, Levels::reverse)>
                            {t!("levels-reverse")}
                        </button>
                        <button type="button" hidden=move || !shape.get().1 on:click=swap>{t!("levels-swap")}</button>
                    </p>
                </div>
                <div>
                    <PasteLevels />
                    <p class="note">{t!("levels-names-hint")}</p>
                    <NameFields />
                </div>
            </div>
        </Panel>
    }
}

/// A row of boxes for each level.
#[component]
fn LevelFields(
    /// How many levels there are.
    count: usize,
    /// Whether each has two counts, or one ratio.
    is_counted: bool,
    /// Takes the focus when a level is removed.
    add_button: NodeRef<Button>,
) -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let row = move |place: usize| {
        let level = Memo::new(move |_| steady.read().levels.get(place).cloned().unwrap_or_default());
        let rename =
            move |name: String| state.edit(|inputs| inputs.change_level(place, |level| level.name = name));
        let counts =
            is_counted.then(|| [0, 1].map(|side| view! { <td><LevelCount level place side count /></td> }));
        let ratio = (!is_counted).then(|| {
            let on_text = move |text: String| -> Verdict {
                let ratio = read_ratio(&text)?;
                state.edit(|inputs| inputs.change_level(place, |level| level.ratio = ratio));
                Ok(ratio.and_then(|ratio| words::read::thousands_remark(&text, ratio)))
            };
            let label = t!("levels-ratio-field", number = place + 1);
            view! { <td><Field label value=move || ratio_text(level.read().ratio) on_text /></td> }
        });
        let remove = move |()| state.change(Change::Jump, |inputs| inputs.remove(place));
        view! {
            <tr>
                <td><NameField label=t!("levels-name-field", number = place + 1) value=move || level.get().name on_change=rename /></td>
                {counts}
                {ratio}
                <td>
                    <RemoveButton
                        neighbour=add_button
                        on_press=remove
                        attr:class="quiet"
                        attr:aria-label=t!("levels-remove", number = place + 1)
                        attr:disabled={count == ResultLevels::FEWEST}
                    />
                </td>
            </tr>
        }
    };
    let figures =
        if is_counted { vec![t!("levels-diseased"), t!("levels-healthy")] } else { vec![t!("levels-ratio")] };
    let headings = [t!("levels-name-heading")].into_iter().chain(figures);
    view! {
        <table class="level-fields">
            <thead>
                <tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()} <td></td></tr>
            </thead>
            <tbody>{(0..count).map(row).collect_view()}</tbody>
        </table>
    }
}

/// The people at one level in one group.
#[component]
fn LevelCount(
    /// The level.
    level: Memo<Level>,
    /// Its place, from 0.
    place: usize,
    /// 0 with the disease, and 1 without it.
    side: usize,
    /// How many levels there are.
    count: usize,
) -> impl IntoView {
    let state = State::<Levels>::get();
    let value = move || if side == 0 { level.read().counts.diseased } else { level.read().counts.healthy };
    let fill = move |rows: Vec<Vec<u64>>| {
        state.edit(|inputs| {
            for (Level { counts, .. }, row) in inputs.levels.iter_mut().skip(place).zip(rows) {
                let boxes = [&mut counts.diseased, &mut counts.healthy].into_iter().skip(side);
                boxes.zip(row).for_each(|(count, typed)| *count = typed);
            }
        });
    };
    let label = t!("levels-count-field", is_diseased = side == 0, number = place + 1);
    view! { <CountField label value room=Signal::stored((count - place, 2 - side)) on_change=fill /> }
}

/// What the user calls the test, its unit and the disease.
#[component]
fn NameFields() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let field = move |label: String, part: fn(&mut Levels) -> &mut String| {
        let value = move || part(&mut steady.get()).clone();
        view! { <NameField label value on_change=move |name: String| state.edit(|inputs| *part(inputs) = name) /> }
    };
    view! {
        {field(t!("levels-test-field"), |inputs| &mut inputs.names.test)}
        {field(t!("levels-unit-field"), |inputs| &mut inputs.unit)}
        {field(t!("levels-condition-field"), |inputs| &mut inputs.names.condition)}
    }
}

/// Takes a pasted table of levels, with their names.
#[component]
fn PasteLevels() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let on_reading = Callback::new(move |(pasted, change): (paste::Levels, Change)| {
        let named = |name: &str| tidy_name(name).map(|name| Level { name, ..Level::default() });
        let levels: Result<Vec<Level>, String> = match &pasted {
            paste::Levels::Counts(levels) => {
                levels.iter().map(|(name, counts)| Ok(Level { counts: *counts, ..named(name)? })).collect()
            }
            paste::Levels::Ratios(levels) if levels.iter().any(|level| level.1 > LARGEST_RATIO) => {
                Err(t!("levels-not-a-ratio"))
            }
            paste::Levels::Ratios(levels) => {
                levels.iter().map(|(name, ratio)| Ok(Level { ratio: Some(*ratio), ..named(name)? })).collect()
            }
        };
        let new = Levels::own(levels?, matches!(pasted, paste::Levels::Counts(_)));
        state.change(change, |inputs| {
            let Levels { names, unit, pretests, own_thresholds, .. } = inputs.clone();
            *inputs = Levels { names, unit, pretests, own_thresholds, ..new };
        });
        Ok::<_, String>(())
    });
    let outcome = move || {
        let inputs = steady.read();
        let count = inputs.levels.len();
        let [first, last] = [0, count - 1].map(|level| print::quoted(&inputs.name(level)));
        words::sentences([
            t!("levels-paste-outcome", count = count, first = first, last = last),
            super::notes::method(&inputs),
        ])
    };
    let figures =
        |level: &Level| [level.counts.diseased, level.counts.healthy, level.ratio.map_or(0, f64::to_bits)];
    let counts = move || steady.read().levels.iter().flat_map(figures).collect::<Vec<_>>();
    view! { <PasteBox hint=t!("levels-paste-hint") read=paste::levels on_reading counts outcome /> }
}

#[test]
fn nothing_typed_is_lost_by_changing_the_form_or_the_order() {
    use super::examples::Example;
    let start = Levels { cut: Some(1), ..Levels::like(Example::FERRITIN) };
    let mut inputs = start.clone();
    inputs.use_counts(false);
    assert_eq!((inputs.ratios()[3], inputs.source()), (Some(41.47), None));
    inputs.use_counts(true);
    inputs.reverse();
    assert_eq!((inputs.name(inputs.result), inputs.cut), (start.name(start.result), Some(3)));
    inputs.reverse();
    assert_eq!(inputs, start);

    inputs.use_counts(false);
    inputs.change_level(0, |level| level.ratio = Some(0.1));
    inputs.use_counts(true);
    assert_eq!((inputs.levels[0].ratio, inputs.counts()), (Some(0.1), start.counts()));
}
