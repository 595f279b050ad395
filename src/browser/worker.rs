//! A worker that holds one file. Dropping it ends the worker, which is how work is cancelled.

use analysis::{Reply, Request};
use js_sys::{Array, ArrayBuffer, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent};

#[wasm_bindgen]
extern "C" {
    /// Defined in assets/loader.js.
    #[wasm_bindgen(js_name = startWorker)]
    fn start_worker() -> Promise;
}

pub struct Worker {
    thread: web_sys::Worker,
    handler: Option<Closure<dyn Fn(Event)>>,
}

impl Worker {
    /// Gives `None` if its code could not be had, or the browser refused.
    pub async fn start() -> Option<Self> {
        Some(Self { thread: start_worker().await.ok()?.unchecked_into(), handler: None })
    }

    /// `on_reply` gets `None` if the worker has crashed.
    pub fn listen(&mut self, on_reply: impl Fn(Option<Reply>) + 'static) {
        let handler = self.handler.insert(Closure::new(move |event: Event| {
            on_reply(
                event
                    .dyn_ref::<MessageEvent>()
                    .and_then(|event| postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).ok()),
            );
        }));
        self.thread.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        self.thread.set_onerror(Some(handler.as_ref().unchecked_ref()));
    }

    pub fn send(&self, request: &Request) {
        self.send_with(request, &JsValue::NULL);
    }

    /// `file` comes from [`hand_over`].
    pub fn send_with(&self, request: &Request, file: &JsValue) {
        let bytes = Uint8Array::from(&postcard::to_vec(request).unwrap_or_default()[..]);
        let moved: Array = file.dyn_ref::<ArrayBuffer>().into_iter().collect();
        _ = self.thread.post_message_with_transfer(&Array::of2(&bytes, file), &moved);
    }
}

/// A file's bytes, or the file itself if it is large enough to need streaming. WebKit does not let
/// a worker read a file when the page was opened from a disk.
pub async fn hand_over(file: &Blob) -> JsValue {
    const LARGEST_READ_WHOLE: f64 = 50e6;
    let bytes = if file.size() <= LARGEST_READ_WHOLE { file.array_buffer().await.ok() } else { None };
    bytes.unwrap_or_else(|| file.into())
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.set_onmessage(None);
        self.thread.set_onerror(None);
        self.thread.terminate();
    }
}
