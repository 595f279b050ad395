//! A model against readers who each said yes or no.

mod findings;
mod tables;

pub use findings::in_a_paragraph;

use super::{Analysis, Scored, wording};
use crate::components::{Checkbox, Exports, Panel, Plot, Prose, Statement, Table, drawing};
use crate::state::PanelInfo;
use analysis::AgainstReader;
use charts::{ReaderPoint, ReadersRoc};
use import::reading::{Choice, Decision, Subject, Topic};
use leptos::prelude::*;
use metrics::Metric;
use metrics::scores::Cut;
use words::{Text, estimates, print, sentences, t, text};

pub const READERS: PanelInfo = PanelInfo { name: "readers", title: || t!("readers-title") };

/// With more readers, or a longer name, the figure has room only for numbers.
const MOST_NAMED: usize = 6;
const LONGEST_NAME: usize = 16;

/// For each yes/no column that could be a reader's, whether its heading says that it is.
pub fn possible_readers(analysis: Analysis) -> Vec<(Topic, bool)> {
    let interpretation = analysis.reader.interpretation.read();
    let decisions = interpretation.decisions.iter().filter(|it| it.topic.subject == Subject::Reader);
    decisions.map(|it| (it.topic.clone(), it.options.first() == Some(&Choice::Yes))).collect()
}

/// Each reader beside the model's curve, and how many cases the model finds at that reader's specificity.
#[component]
pub fn ReadersPanel() -> impl IntoView {
    let scored = Scored::get();
    let has_readers = Memo::new(move |_| !scored.summary.read().readers.is_empty());
    let has_points = Memo::new(move |_| scored.summary.read().readers.iter().any(|it| point(it).is_some()));
    let level = Memo::new(move |_| scored.state.read().confidence.level);
    let finding = Memo::new(move |_| findings::statement(&scored.summary.read(), level.get()));
    let note = Memo::new(move |_| findings::method(&scored.summary.read(), level.get()));
    let shown = Memo::new(move |_| tables::shown(&scored.summary.read(), level.get()));
    let saved = Signal::derive(move || tables::saved(&scored.summary.read(), level.get()));
    let picture = Memo::new(move |_| picture(scored));
    let figure = drawing(move || picture.get());
    let legend = Signal::derive(move || {
        let readers = &scored.summary.read().readers;
        let key =
            (!are_named(readers)).then(|| t!("readers-numbers", readers = row_names(readers).join("; ")));
        sentences([finding.get().to_string(), note.get().to_string(), key.unwrap_or_default()])
    });
    let exports = move || match (has_points.get(), has_readers.get()) {
        (true, _) => Exports::figure(figure).with_legend(legend).with_table(saved),
        (false, true) => Exports::table(saved),
        (false, false) => Exports::default(),
    };
    let class = move || String::from(if has_readers.get() { "" } else { "screen-only" });
    view! {
        <Panel info=READERS class stale=scored.is_stale exports>
            <ReaderChoices />
            <Show
                when=move || has_readers.get()
                fallback=|| view! { <p class="note"><Prose text=text!("readers-hint") /></p> }
            >
                <Statement text=finding />
                <div class="readers" class:numbered=move || !are_named(&scored.summary.read().readers)>
                    <Show when=move || has_points.get()>
                        <Plot figure />
                    </Show>
                    <div>
                        <Table wide=true label=t!("readers-table") grid=shown />
                        <p class="note"><Prose text=note /></p>
                        <p class="note extra screen-only">{t!("readers-only-yes-or-no")}</p>
                    </div>
                </div>
            </Show>
        </Panel>
    }
}

/// A tick box for each yes/no column.
#[component]
fn ReaderChoices() -> impl IntoView {
    let analysis = Analysis::get();
    let tick_box = move |(topic, _): (Topic, bool)| {
        let (label, topic) = (wording::label(&topic, ""), StoredValue::new(topic));
        let is_on = move || match analysis.choices.read().answers.get(&topic.read_value()) {
            Some(key) => key == Choice::Yes.key(),
            None => {
                analysis.decision(&topic.read_value()).is_some_and(|it: Decision| it.chosen == Choice::Yes)
            }
        };
        let on_press = move |()| {
            analysis.answer(vec![(topic.get_value(), if is_on() { Choice::No } else { Choice::Yes }.key())]);
        };
        view! { <Checkbox label is_on on_press /> }
    };
    view! {
        <fieldset class="reader-choices extra screen-only">
            <legend>{t!("readers-choose")}</legend>
            <For each=move || possible_readers(analysis) key=|(topic, _)| topic.column.clone() children=tick_box />
        </fieldset>
    }
}

fn are_named(readers: &[AgainstReader]) -> bool {
    readers.len() <= MOST_NAMED && readers.iter().all(|it| it.name.chars().count() <= LONGEST_NAME)
}

/// Each has its number where the figure has only that.
fn row_names(readers: &[AgainstReader]) -> Vec<String> {
    let name = |(place, reader): (usize, &AgainstReader)| match wording::name(&reader.name) {
        name if are_named(readers) => name,
        name => t!("readers-numbered", number = place + 1, name = name),
    };
    readers.iter().enumerate().map(name).collect()
}

/// The reader's false positive rate, with the reader's sensitivity and the model's. It takes both groups.
fn point(reader: &AgainstReader) -> Option<(f64, [f64; 2])> {
    let [model, own] = reader.tests.counts();
    let [own_rate, model_rate] = [own, model].map(|counts| Metric::Sensitivity.of(counts).ok());
    Some((Metric::Fpr.of(own).ok()?, [own_rate?, model_rate?]))
}

fn picture(scored: Scored) -> ReadersRoc {
    let summary = scored.summary.read();
    let (mut readers, mut said) = (Vec::new(), vec![t!("readers-description")]);
    for (place, reader) in summary.readers.iter().enumerate() {
        let Some((fpr, sensitivities)) = point(reader) else { continue };
        let (name, [own, model]) = (wording::name(&reader.name), sensitivities.map(tables::percent));
        said.push(t!(
            "readers-described",
            name = &name,
            own = &own,
            fpr = print::percent(fpr),
            model = &model
        ));
        let labels = if are_named(&summary.readers) {
            [t!("readers-point", name = name, sensitivity = own), model]
        } else {
            [Text::count(place as u64 + 1).to_string(), String::new()]
        };
        readers.push(ReaderPoint { fpr, sensitivities, labels });
    }
    let cuts = [Cut::NOBODY].into_iter().chain(summary.cuts.iter().copied());
    let [auc, ..] = estimates::printed(scored.auc().estimate);
    ReadersRoc {
        curve: cuts.map(|cut| cut.point(summary.everybody()).in_roc_space()).collect(),
        curve_label: t!("readers-key-curve", score = wording::quoted(&summary.rows_used.score), auc = auc),
        readers,
        description: sentences(said),
    }
}
