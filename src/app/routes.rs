use crate::browser::parts::part;
use crate::pages::{classes, data, explore, learn, paper, patient, story, study, teach, threshold};
use crate::state::{PageInfo, Pages, Route};
use words::t;

pub static PAGES: Pages = Pages(&ROUTES);

type Info = &'static PageInfo;

static ROUTES: [Route; 10] = [
    Route::new("explore", || t!("page-explore"), &explore::PAGE),
    Route::lazy(
        "threshold",
        || t!("page-threshold"),
        part!(threshold, threshold_page: Info = &threshold::PAGE),
    ),
    Route::lazy("patient", || t!("page-patient"), part!(patient, patient_page: Info = &patient::PAGE)),
    Route::lazy("study", || t!("page-study"), part!(study, study_page: Info = &study::PAGE)),
    Route::lazy("classes", || t!("page-classes"), part!(study, classes_page: Info = &classes::PAGE)),
    Route::lazy("data", || t!("page-data"), part!(data, data_page: Info = &data::PAGE)),
    Route::lazy("paper", || t!("page-paper"), part!(study, paper_page: Info = &paper::PAGE)),
    Route::lazy("learn", || t!("page-learn"), part!(learn, learn_page: Info = &learn::PAGE)),
    Route::lazy("story", || t!("page-story"), part!(story, story_page: Info = &story::PAGE)),
    Route::lazy("teach", || t!("page-teach"), part!(learn, teach_page: Info = &teach::PAGE)),
];
