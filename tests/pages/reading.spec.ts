import { expect, fixture, test } from "../support/app.ts";
import { type Answer, answer, pasteTable, question, tryCase } from "../support/cases.ts";

const NOT_CANCER = "Asthma,Bronchiectasis,COPD,Heart failure,ILD,Mesothelioma,PE,Pneumonia,Sarcoid,TB".split(",");

/** What the owner of each input would answer, beyond its steps. An input that is not here needs nothing more. */
const ANSWERS: Record<string, Answer[]> = {
  "reference-called-assay": ["73"],
  "confidence-pycaret": ["Confidence in the label in “prediction_label”"],
  "ratings-with-patients": ["“patients” is the number of people in each row"],
  "ct-zero": ["Above every score"],
  "ct-blank": ["Above every score"],
  dipstick: ["Use this order"],
  birads: ["Use this order"],
  "plus-signs": ["Use this order"],
  "two-eyes": ["Use every row"],
  "column-for-each-group-grades": ["A column of scores for each group"],
  "invalid-results": ["Left out"],
  "h2o-error-column": ["100"],
  "not-done": [{ "“No result” means": "Left out", "“Not done” means": "Left out" }],
  "non-stemi": [{ "“STEMI” means": "Disease", "“Non-STEMI” means": "Disease", "“No MI” means": "No disease" }],
  "limit-thousands": ["Thousands"],
  "twelve-diagnoses": [Object.fromEntries(NOT_CANCER.map((label) => [`“${label}” means`, "No disease"]))],
  "external-rows": ["test"],
  "is-test-column": ["True"],
  undetermined: ["Above every score"],
  "missing-code": ["Left out"],
  "sign-present": ["50"],
  "non-survivors": ["50"],
  "number-in-heading": ["50", "43"],
  "matrix-r-test_labels": ["56"],
  "matrix-excel-bare-totals": ["56"],
  "matrix-excel-all": ["56"],
  "matrix-excel-plus": ["56"],
  "matrix-excel-blank0": ["56"],
  "lab-spss-carbapenemase": ["67"],
  "lab-ferritin-german": ["Use these meanings"],
  "lab-procalcitonin-codes": [
    { "“1” means": "Disease", "“0” means": "No disease", "“9” means": "Left out" },
    "Left out",
  ],
  "lab-elisa-two-groups": ["A column of scores for each group", "Not people", "Confirmed cases"],
  "lab-gbs-pcr-words": ["Use these meanings", "Left out"],
  "rad-stata-meniscus": ["104", "96"],
  "rad-journal-appendicitis": ["86"],
  "rad-review-ccta-pdf": ["TP 58, FP 14, FN 4, TN 71"],
  "rad-birads-lesions": ["Left out", "Use this order", "Use every row"],
  "rad-pirads-pivot": ["“Patients” is the number of people in each row"],
  "rad-adrenal-hounsfield": [{ "“Adenoma” means": "Disease", "“Phaeochromocytoma” means": "No disease" }, "Left out"],
  "ml-tensor-logits": ["Use these meanings", "Not people"],
  "ml-tidymodels-folds": ["Use every row"],
  "ml-concatenated-shards": ["Left out"],
};

for (const set of ["misread", "everyday"]) {
  for (const given of fixture(set)) {
    test(`reads ${set} ${given.id}`, ({ app }) => tryCase(app, given, `tests/fixtures/${set}`, ANSWERS[given.id]));
  }
}

test("the counts of a paste that fails can be selected", async ({ app, page }) => {
  await app.open("#/study");
  await pasteTable(app, "\tDisease\tNo disease\tWard\nPositive\t43\t18\t3\nNegative\t7\t132\t9");
  await expect(app.alert()).toBeVisible();
  for (const box of await page.getByRole("checkbox", { name: /^(Row|Column) \d/ }).all()) {
    await box.uncheck();
  }
  for (const name of ["Row 2", "Row 3", "Column 2", "Column 3"]) {
    await page.getByRole("checkbox", { name }).check();
  }
  await app.expectAccessible();
  await app.button("Use these counts").click();
  await app.expectResults({ tp: 43, fp: 18, fn: 7, tn: 132 });
  await app.button("Swap rows and columns").click();
  await app.expectResults({ fp: 7, fn: 18 });
});

test("a question is accessible, and the header row can be changed", async ({ app }) => {
  await app.open("#/data");
  await app.upload("run.csv", "Run,Assay\ntruth,score\nyes,9\nyes,7\nyes,lysed\nno,8\nno,clotted\nno,2");
  await expect(question(app)).toContainText("What do these mean in “score”?");
  await app.expectAccessible();
  await answer(app, { "“lysed” is": "Left out", "“clotted” is": "Left out" });
  await app.expectResults({ auc: 0.75 });
  await app.list("Header row").selectOption("1");
  await expect(app.list("Score column")).toHaveValue("Assay");
});
