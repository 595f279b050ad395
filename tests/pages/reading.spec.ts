import { expect, fixture, test } from "../support/app.ts";
import { type Answer, answer, question, tryCase } from "../support/cases.ts";

/** What the owner of each input would answer, beyond its steps. An input that is not here needs nothing more. */
const ANSWERS: Record<string, Answer[]> = {};

for (const set of ["misread", "everyday"]) {
  for (const given of fixture(set)) {
    test(`reads ${given.id}`, ({ app }) => tryCase(app, given, `tests/fixtures/${set}`, ANSWERS[given.id]));
  }
}

test("the counts of a paste that fails can be selected", async ({ app, page }) => {
  await app.open("#/study");
  await app.field("Paste a table").fill("\tDisease\tNo disease\tWard\nPositive\t43\t18\t3\nNegative\t7\t132\t9");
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
