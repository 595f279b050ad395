//! The lesson inside a copy of Posttest.

use crate::browser::parts::Loading;
use crate::browser::work::pause;
use crate::browser::{download, offline};
use crate::components::DownloadButton;
use crate::state::link::Link;
use crate::state::{PackedLesson, Pages};
use leptos::prelude::*;
use lessons::Step;
use lessons::export::{LARGEST_UPLOAD, scorm};
use words::{print, t};

/// One HTML file, which opens on the lesson with no network.
#[component]
pub fn SingleFile(
    /// The lesson.
    packed: PackedLesson,
) -> impl IntoView {
    let save = move || -> Loading<String> {
        let (name, link) =
            (format!("{}.html", packed.lesson.file_stem()), packed.link_to(PackedLesson::PLAYER));
        Box::pin(async move { offline::save(&name, &link.to_string()).await.map(|()| String::new()) })
    };
    view! {
        <p>{t!("give-file-about")}</p>
        <DownloadButton label=t!("give-file-save") save />
    }
}

/// A SCORM package, which reports marks to a course platform.
#[component]
pub fn CoursePackage(
    /// The lesson.
    packed: PackedLesson,
) -> impl IntoView {
    let pages = Pages::get();
    let reads_a_file =
        |link: &str| pages.page(&Link::parse(link)).is_some_and(|page| page.route.path == "data");
    let needs_file_reader = packed.lesson.steps.iter().flat_map(Step::links).any(reads_a_file);
    let save = move || -> Loading<String> {
        let (lesson, mut link) = (packed.lesson.clone(), packed.link_to(PackedLesson::PLAYER));
        link.set("report", "scorm");
        link.set("embed", "1");
        Box::pin(async move {
            let page = offline::page(&link.to_string()).await?;
            let page = if needs_file_reader { page } else { offline::without_file_reader(page) };
            // The button shows that it is busy before the compression holds the page up.
            pause(30).await;
            let package = scorm::package(&lesson.title, &page)?;
            download::save_zip(&format!("{}-scorm.zip", lesson.file_stem()), &package)?;
            Some(size_in_words(package.len()))
        })
    };
    view! {
        <p>{t!("give-package-about")}</p>
        <DownloadButton label=t!("give-package-save") save />
        <ol>
            <li>{t!("give-package-add")}</li>
            <li>{t!("give-package-upload")}</li>
        </ol>
        <p class="note">{t!("give-practice-only")}</p>
    }
}

pub fn size_in_words(bytes: usize) -> String {
    let megabytes = print::number(print::to_two_digits(bytes as f64 / 1e6));
    t!("give-saved", megabytes = megabytes, is_large = bytes > LARGEST_UPLOAD)
}
