//! The SCORM 1.2 API of the course platform around this page.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::window;
use lessons::course::Platform;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Window;

/// The run-time specification's own search gives up at this depth.
const DEEPEST_FRAME: usize = 7;

#[derive(Clone)]
pub struct Api(JsValue);

impl Api {
    /// Looks in the frames around this page, and then around the one that opened it.
    pub fn initialise() -> Option<Self> {
        let frames =
            |start: Window| std::iter::successors(Some(start), |it| it.parent().ok()?).take(DEEPEST_FRAME);
        let opener = window().top().ok().flatten().and_then(|top| Reflect::get(&top, &"opener".into()).ok());
        let opener = opener.filter(JsValue::is_object).map(JsCast::unchecked_into);
        let mut frames = frames(window()).chain(opener.into_iter().flat_map(frames));
        let api =
            frames.find_map(|frame| Reflect::get(&frame, &"API".into()).ok().filter(JsValue::is_object));
        api.map(Self).filter(|api| api.call("LMSInitialize", &[""]) == "true")
    }

    pub fn finish(&self) {
        self.call("LMSFinish", &[""]);
    }

    /// Every result should be a string, but Moodle gives a count as a number.
    fn call(&self, method: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let method = Reflect::get(&self.0, &method.into()).unwrap_or_default();
        let result =
            Reflect::apply(method.unchecked_ref::<Function>(), &self.0, &arguments).unwrap_or_default();
        Array::of1(&result).join("").into()
    }
}

impl Platform for Api {
    fn get(&self, element: &str) -> String {
        self.call("LMSGetValue", &[element])
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.call("LMSSetValue", &[element, value]) == "true"
    }

    fn commit(&self) -> bool {
        self.call("LMSCommit", &[""]) == "true"
    }
}
