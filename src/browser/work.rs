//! Long work on the main thread, in slices short enough to leave the page responsive.

use leptos::prelude::*;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

const SLICE_MILLISECONDS: f64 = 8.0;

/// A future that pauses often, and waits for nothing.
pub type Job<T> = Pin<Box<dyn Future<Output = T>>>;

/// The job's result, or `None` until there is one. The job starts again when a signal that `start` read changes.
pub fn in_slices<T: Send + Sync + 'static>(
    start: impl Fn() -> Option<Job<T>> + 'static,
) -> ReadSignal<Option<T>> {
    let (result, set_result) = signal(None);
    Effect::new(move || {
        set_result.set(None);
        // The job goes when this effect runs again or ends, and that stops its slices.
        start().into_iter().for_each(|job| run_slice(StoredValue::new_local(job), set_result));
    });
    result
}

/// The result of a job that needs no more pauses than this.
pub fn within<T>(pauses: usize, job: impl Future<Output = T>) -> Option<T> {
    let (mut job, mut context) = (std::pin::pin!(job), Context::from_waker(Waker::noop()));
    (0..=pauses).find_map(|_| {
        if let Poll::Ready(value) = job.as_mut().poll(&mut context) { Some(value) } else { None }
    })
}

fn run_slice<T: Send + Sync + 'static>(
    job: StoredValue<Job<T>, LocalStorage>,
    set_result: WriteSignal<Option<T>>,
) {
    let deadline = js_sys::Date::now() + SLICE_MILLISECONDS;
    let Some(mut running) = job.try_write_value() else { return };
    while js_sys::Date::now() < deadline {
        if let Poll::Ready(value) = running.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return set_result.set(Some(value));
        }
    }
    set_timeout(move || run_slice(job, set_result), Duration::ZERO);
}

/// Lets the page paint, and its effects run.
pub async fn pause(milliseconds: i32) {
    let wait = &mut |resume: js_sys::Function, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resume, milliseconds);
    };
    _ = js_sys::Promise::new(wait).await;
}
