import { readFileSync } from "node:fs";
import { expect, fixture, test } from "../support/app.ts";
import { question } from "../support/cases.ts";

const { readers: reference, matched_specificity: tied } = fixture("clinical");
const READERS = readFileSync("assets/data/readers.csv", "utf8");

test("the example's readers match the reference, and two of them open in Compare tests", async ({ app, page }) => {
  await app.open("#/data?example=readers");
  await expect(app.panel("readers")).toContainText("fewer cases than all 3 readers");
  for (const { column, sensitivity, specificity, model_at_matched_specificity: model } of reference.readers) {
    await app.expectResults({ sensitivity, specificity, matched_sensitivity: model.sensitivity }, column);
    // The reference has the reader minus the model.
    const paired = reference.comparisons.find(({ name }) => name === `${column}-vs-model`).sensitivity;
    const [low, high] = paired.newcombe_ci95;
    await app.expectResults(
      {
        sensitivity_difference: -paired.difference,
        sensitivity_difference_low: -high,
        sensitivity_difference_high: -low,
        p_value: paired.exact_p,
      },
      `model − ${column}`,
    );
  }
  await expect(page.locator('data[data-metric="auc"][data-class^="reader"]')).toHaveCount(0);
  expect((await app.export("readers", "CSV")).text).toContain("reader_b,300,0.905,0.83,≥ 0.5146,0.925,0.76");
  await app.expectAccessible();

  await app.tab("Two readers");
  await app.list("Second test").selectOption("reader_c");
  await app.link("Compare “reader_a” with “reader_c”").click();
  await app.expectResults({ sensitivity_difference: 0.65 - 0.98, specificity_difference: 0.965 - 0.755 });
  await page.goBack();
  await expect(app.list("Second test")).toHaveValue("reader_c");
});

test("tied scores are matched as in the reference", async ({ app }) => {
  await app.open("#/data");
  for (const { with_disease, without_disease, points } of tied) {
    const scores = (counts: number[]) => counts.flatMap((people, score) => Array(people).fill(score));
    const rows = [
      ["truth", "score", ...points.map(({ reader_fp }) => `reader ${reader_fp}`)],
      ...scores(with_disease).map((score) => [1, score, ...points.map(() => 1)]),
      ...scores(without_disease).map((score, row) => [0, score, ...points.map((it) => Number(row < it.reader_fp))]),
    ];
    await app.upload("ratings.csv", rows.join("\n"));
    for (const { reader_fp, model_at_matched_specificity: model } of points) {
      await app.expectResults({ matched_sensitivity: model.sensitivity }, `reader ${reader_fp}`);
    }
  }
});

test("a yes/no column that no heading explains is a reader only once it is ticked", async ({ app, page }) => {
  await app.open("#/data");
  await app.upload("calls.csv", READERS.replace(/^.*/, "truth,score,smoker,second opinion,sex"));
  await app.tab("Against readers");
  await expect(app.panel("readers").locator("data")).toHaveCount(0);
  await expect(app.panel("readers").getByRole("checkbox")).toHaveCount(2);
  await page.getByRole("checkbox", { name: "second opinion" }).check();
  await expect(app.panel("readers")).toContainText("76 of 100 cases and the reader found 83: no clear difference");
});

test("a score is cut into levels in its own unit and direction", async ({ app, page }) => {
  const rows = Array.from({ length: 40 }, (_, row) => `${row < 12 || row === 20 ? "yes" : "no"},${5 * row + 5} ng/mL`);
  await app.open("#/data");
  await app.upload("iron.csv", ["truth,ferritin", ...rows].join("\n"));
  await app.list("Direction").selectOption("lower");
  await app.tab("In levels");
  await app.field("Cut points").fill("45, lots");
  await expect(app.alert()).toContainText("“lots”");
  await app.field("Cut points").fill("45, 100");
  await expect(app.panel("levels").getByRole("rowheader")).toHaveText([">100", ">45 to 100", "≤ 45"]);
  expect(new URL(page.url()).hash).toBe("#/data?tab=levels");
  await app.link("Open in Result levels").click();
  await expect(page).toHaveURL(/#\/levels\?d=1,3,9&h=19,8,0&.*unit=ng\/mL/);
  await app.expectResults({ lr: 3 / 13 / (8 / 27) }, ">45 to 100");
  await expect(app.alert()).toHaveCount(0);
});

test("indeterminate results are counted each way, and left out of a pair of tests", async ({ app, page }) => {
  const rows = (line: string, people: number) => `${line}\n`.repeat(people);
  const file = (yes: string, no: string, other: string) =>
    `truth,pet,mri\n${rows(`1,${yes},1`, 8) + rows(`1,${no},1`, 2) + rows(`0,${other},0`, 3) + rows(`0,${no},0`, 17)}` +
    `${rows("1,non-diagnostic,1", 2) + rows("0,non-diagnostic,0", 4)}`;
  await app.open("#/data");
  for (const [name, results] of Object.entries({ "words.csv": ["pos", "neg", "pos"], "scores.csv": [9, 1, 8] })) {
    await app.upload(name, file(...(results as [string, string, string])));
    await app.list("Score column").selectOption("pet");
    await expect(question(app)).toContainText("“non-diagnostic”");
    await expect(question(app).getByRole("button").first()).toHaveText("Indeterminate");
    await app.button("Indeterminate").click();
    await expect(app.panel("answer")).toContainText("6 indeterminate results");
    await app.expectResults({ yield: 30 / 36 });
    await app.expectResults({ sensitivity: 8 / 12 }, "as_wrong");
    await expect(app.panel("report").locator("textarea")).toHaveValue(/6 were indeterminate/);
    await expect(page.locator('main a[href^="#/study?tp=8"]')).toHaveAttribute("href", /id=2&ih=4/);
    if (name === "words.csv") {
      await expect(app.panel("paired")).toContainText("30 people have both results. 6 are left out");
      const href = "#/compare?d=8,0,2,0&h=0,3,0,17&names=pet,mri";
      await expect(app.link("Compare “pet” with “mri”")).toHaveAttribute("href", href);
    }
  }
});
