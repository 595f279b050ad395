//! Answers the page's requests off the main thread. Each message is `[request, file]`.

mod file;

use analysis::{Reply, Request, Session};
use import::file::{FileError, Place};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: &Reply) {
    if let Ok(bytes) = postcard::to_vec(reply) {
        let buffer = Uint8Array::from(&bytes[..]).buffer();
        _ = scope().post_message_with_transfer(&buffer, &Array::of1(&buffer));
    }
}

fn open(content: JsValue, place: &Place) -> Result<Session, FileError> {
    let file = file::File::new(content, |share| send(&Reply::Progress(share)));
    let size = file.size;
    Session::open(file, size, place)
}

fn answer(session: &mut Option<Session>, request: Request, file: JsValue) {
    let opened = match (request, session.as_mut()) {
        (Request::Open(place), _) => open(file, &place),
        (Request::Example(example), _) => Session::example(example),
        (Request::Analyse(asked), Some(session)) => {
            send(&Reply::Outcome(session.outcome(&asked.0, &asked.1).into()));
            return send(&Reply::Extras(session.extras(&asked.0, &asked.1).into()));
        }
        (Request::AllThresholds(words), Some(session)) => {
            return send(&Reply::AllThresholds(session.all_thresholds(&words)));
        }
        (Request::WarmUp, _) => return Session::warm_up(),
        (_, None) => return,
    };
    send(&Reply::Opened(opened.map(|opened| session.insert(opened).overview())));
}

fn main() {
    let mut session = None;
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        if let Ok(request) = postcard::from_bytes(&Uint8Array::new(&message.get(0)).to_vec()) {
            answer(&mut session, request, message.get(1));
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}
