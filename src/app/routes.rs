use crate::browser::parts::part;
use crate::pages::{
    classes, compare, data, explore, learn, levels, paper, patient, screening, sheet, story, study, teach,
    threshold,
};
use crate::state::{PageInfo, Pages, Route};

pub static PAGES: Pages = Pages(&ROUTES);

type Info = &'static PageInfo;

/// The first is the home page.
static ROUTES: [Route; 14] = [
    Route::new("explore", &explore::PAGE),
    Route::lazy("threshold", part!(threshold, threshold_page: Info = &threshold::PAGE)),
    Route::lazy("patient", part!(patient, patient_page: Info = &patient::PAGE)),
    Route::lazy("levels", part!(levels, levels_page: Info = &levels::PAGE)),
    Route::lazy("screening", part!(patient, screening_page: Info = &screening::PAGE)),
    Route::lazy("sheet", part!(patient, sheet_page: Info = &sheet::PAGE)),
    Route::lazy("study", part!(study, study_page: Info = &study::PAGE)),
    Route::lazy("compare", part!(study, compare_page: Info = &compare::PAGE)),
    Route::lazy("classes", part!(study, classes_page: Info = &classes::PAGE)),
    Route::lazy("data", part!(data, data_page: Info = &data::PAGE)),
    Route::lazy("paper", part!(study, paper_page: Info = &paper::PAGE)),
    Route::lazy("learn", part!(learn, learn_page: Info = &learn::PAGE)),
    Route::lazy("story", part!(story, story_page: Info = &story::PAGE)),
    Route::lazy("teach", part!(teach, teach_page: Info = &teach::PAGE)),
];
