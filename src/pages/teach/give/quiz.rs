//! The lesson's questions for a platform's own quiz.

use super::figures::{Camera, FigureStage};
use crate::browser::download;
use crate::browser::parts::Loading;
use crate::browser::work::pause;
use crate::components::{DownloadButton, Field, OwnRefusals, Verdict};
use crate::state::Pages;
use leptos::prelude::*;
use lessons::export::{self, Bank, moodle, qti};
use lessons::{Lesson, Step};
use std::collections::HashMap;
use std::sync::Arc;
use words::{read, t};

const USUAL_VARIANTS: u64 = 10;
const MOST_VARIANTS: u64 = 1000;

/// Moodle XML and QTI, with as many variants as are wanted.
#[component]
pub fn AsQuiz(
    /// The lesson.
    lesson: Arc<Lesson>,
) -> impl IntoView {
    if !lesson.steps.iter().any(Step::is_question) {
        return view! { <p>{t!("give-quiz-empty")}</p> }.into_any();
    }
    let (pages, camera, wanted, refusals) =
        (Pages::get(), Camera::default(), RwSignal::new(USUAL_VARIANTS), RwSignal::new(0));
    provide_context(OwnRefusals(refusals));
    let varies = !lesson.ranges(&pages).is_empty();
    let on_text = move |text: String| -> Verdict {
        wanted.set(read::count_between(&text, 1, MOST_VARIANTS)?);
        Ok(None)
    };
    let saver = move |write: fn(&Bank, &str) -> Option<String>| {
        let lesson = lesson.clone();
        move || -> Loading<String> {
            let (lesson, count, is_refused) = (lesson.clone(), wanted.get() as usize, refusals.get() > 0);
            Box::pin(async move {
                if is_refused {
                    return Some(t!("give-quiz-mend-count"));
                }
                let bank = bank(&lesson, count, pages, camera).await?;
                let most = bank.categories.iter().map(|category| category.questions.len()).max().unwrap_or(0);
                let made = t!("give-quiz-made", count = most, is_short = varies && most < count);
                Some(words::sentences([made, write(&bank, &lesson.file_stem())?]))
            })
        }
    };
    view! {
        <p>{t!("give-quiz-about")}</p>
        {match varies {
            true => view! { <Field label=t!("give-quiz-variants") value=move || wanted.get().to_string() on_text numeric=true /> }.into_any(),
            false => view! { <p class="note">{t!("give-quiz-one-variant")}</p> }.into_any(),
        }}
        <DownloadButton label=t!("give-quiz-moodle") save=saver(save_for_moodle) />
        <p class="note">{t!("give-quiz-moodle-steps")}</p>
        <DownloadButton label=t!("give-quiz-canvas") save=saver(save_for_canvas) />
        <p class="note">{t!("give-quiz-canvas-steps")}</p>
        <FigureStage camera />
    }
    .into_any()
}

/// Gives `None` if the dialog is closed before it is done.
async fn bank(lesson: &Lesson, count: usize, pages: Pages, camera: Camera) -> Option<Bank> {
    let mut bank = Bank::of(lesson, count);
    for (_, variant) in lesson.variants(&pages).take(bank.most_draws()) {
        let mut figures = HashMap::new();
        for link in bank.figures_needed(&variant) {
            figures.insert(link, camera.take(link).await?);
        }
        bank.add(&variant, &pages, |link| figures.get(link).cloned().unwrap_or_default());
        if bank.is_full() {
            break;
        }
        pause(0).await;
    }
    Some(bank)
}

fn save_for_moodle(bank: &Bank, stem: &str) -> Option<String> {
    match &moodle::files(bank)[..] {
        [file] => download::save(&format!("{stem}-moodle.xml"), "application/xml", &file.into())
            .map(|()| String::new()),
        files => {
            let names: Vec<_> =
                (1..=files.len()).map(|number| format!("{stem}-moodle-{number}.xml")).collect();
            let archive =
                export::zip(names.iter().map(String::as_str).zip(files.iter().map(String::as_bytes)))?;
            download::save_zip(&format!("{stem}-moodle.zip"), &archive)?;
            Some(t!("give-quiz-in-parts", count = files.len()))
        }
    }
}

fn save_for_canvas(bank: &Bank, stem: &str) -> Option<String> {
    download::save_zip(&format!("{stem}-qti.zip"), &qti::package(bank)?).map(|()| String::new())
}
