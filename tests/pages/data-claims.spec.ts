import { expect, fixture, test } from "../support/app.ts";
import { answer } from "../support/cases.ts";

const MODEL =
  "y_true,y_prob,y_pred,split / 1,0.9,1,train / 1,0.8,1,train / 0,0.2,0,train / 0,0.1,0,train / 1,0.85,1,test / 1,0.3,0,test / 0,0.6,1,test / 0,0.15,0,test";
const DIMER = "PE,d_dimer / yes,2400 / yes,1300 / yes,800 / no,1100 / no,450 / no,300 / no,620";
const MARKERS =
  "truth,score_A,B / yes,9, / yes,8, / yes,7, / yes,4,6 / yes,5,7 / no,6,2 / no,4.5,6.5 / no,3, / no,2, / no,1,";

async function load(app, lines: string, name = "rows.csv") {
  await app.open("#/data");
  await app.upload(name, lines.replaceAll(" / ", "\n"));
}

const savedWords = async (app, panel) => (await app.export(panel, "SVG")).text.replace(/(<[^>]*>|\s)+/g, " ");

test("results are for the test rows, at a threshold from the others", async ({ app }) => {
  await load(app, MODEL);
  await app.list("Rule").selectOption("Required sensitivity");
  await app.expectResults({ threshold: 0.8, sensitivity: 0.5, n_used: 4 });
  await expect(app.panel("answer")).toContainText(
    "In the test rows, “y_prob” at a threshold of ≥ 0.8 found 1 of 2 cases",
  );
  await app.tab("Write it up");
  await expect(app.field("Results paragraph")).toHaveValue(/“test” set.*≥ 0.8 were.*chosen on the “train” rows/);
  await app.list("Tuning rows").selectOption("None: cross-validate");
  await app.expectResults({ threshold: 0.3, n_used: 4 });
  await app.list("Score column").selectOption("y_pred");
  await app.expectResults({ sensitivity: 0.5, specificity: 0.5, n_used: 4 });
});

test("compared curves are of the same rows, and each column keeps its direction", async ({ app }) => {
  await load(app, MARKERS);
  await app.list("Compare with").selectOption("B");
  await app.expectResults({ auc: 0.75 }, "B");
  expect(await savedWords(app, "roc")).toMatch(/score_A.*0\.25.*\b4\b/);
  await app.list("Direction of “B”").selectOption("lower");
  await app.list("Score column").selectOption("B");
  await expect(app.list("Direction")).toHaveValue("lower");
  await app.list("Score column").selectOption("score_A");
  await expect(app.list("Direction")).toHaveValue("higher");
});

test("a typed threshold stays as typed, in its column's unit", async ({ app, page }) => {
  await load(app, DIMER);
  await app.field("Threshold").fill("500");
  await page.getByText("Rule settings").click();
  await app.field("Required sensitivity or specificity").fill("80");
  await app.expectResults({ threshold: 500, fp: 2 });
  await app.tab("Write it up");
  await expect(app.field("Results paragraph")).toHaveValue(/≥ 500 were/);
  await app.field("Threshold").fill("1,000");
  await app.expectResults({ threshold: 1000, tp: 2 });
  await load(app, "diabetes,HbA1c / yes,7.1% / yes,6.6% / yes,6.2% / no,6.4% / no,5.5% / no,5.2%", "sugar.csv");
  await expect(app.panel("answer")).toContainText("≥ 6.6%");
  for (const [text, tp] of Object.entries({ "6.5%": 2, "6.1": 3 })) {
    await app.field("Threshold").fill(text);
    await app.expectResults({ tp });
  }
});

test("the answer is true with no overlap, the wrong way round, and with nobody positive", async ({ app }) => {
  await load(app, "truth,score / yes,9 / yes,8 / no,5 / no,2 / no,1");
  const said = app.panel("answer");
  await expect(said).toContainText("these rows, “score” at a threshold of ≥ 8 found 2 of 2 cases and cleared 3 of 3");
  await app.list("Direction").selectOption("lower");
  await expect(said).toContainText(/≤ 9 found 2 of 2 cases and cleared 0 of 3.*AUC is below 0.5/);
  await app.list("Rule").selectOption("Required specificity");
  await expect(said).toContainText("calling nobody positive found 0 of 2 cases and cleared 3 of 3");
});

test("a label is printed in its commonest spelling", async ({ app }) => {
  await load(app, "truth,score / mi,9 / MI,8 / MI,4 / no MI,5 / no MI,2 / no MI,1");
  await expect(app.panel("answer")).toContainText("Cases are “MI”");
});

test("every label on each side is named", async ({ app }) => {
  const labels = [...Array(4).fill("benign"), ...Array(3).fill("borderline"), ...Array(2).fill("malignant")];
  await load(app, ["truth,score", ...labels.map((label, row) => `${label},${row + 1.5}`)].join(" / "));
  await answer(app, "Disease");
  await expect(app.panel("answer")).toContainText(
    /of 5 cases.*of 4 without.*“borderline” or “malignant”, and the rest “benign”/,
  );
});

test("the paragraph is true of the rows in use", async ({ app }) => {
  await load(app, "truth,a,b / yes,>50,9 / yes,20,8 / yes,haemolysed,4 / no,<5,5 / no,25,2 / no,7,1 / * Two were late");
  await answer(app, "a");
  await answer(app, "Above every score");
  await app.tab("Write it up");
  const paragraph = app.field("Results paragraph");
  await expect(paragraph).toHaveValue(/none left out.*just above 50.*just below 5.*“haemolysed” was ranked above/);
  await app.list("Score column").selectOption("b");
  await expect(paragraph).toHaveValue(/^(?!.*ranked).*for b was/);
});

test("subgroups that differ lead the answer and the paragraph", async ({ app }) => {
  await app.open("#/data?example=model&subgroup=site&tab=report");
  await expect(app.field("Results paragraph")).toHaveValue(
    /lowest sensitivity was in “Rural”.*Sensitivity was.*Subgroups were by “site”.*chi-square test/,
  );
  await expect(app.panel("answer").locator(".statement")).toHaveText(/^The lowest sensitivity was in “Rural”/);
});

test("yes/no results have subgroups, in natural order and with NA named", async ({ app }) => {
  const { correct, total, fisher_p } = fixture("clinical").subgroups.find(({ name }) => name === "two-small");
  const cases = ["EU", "NA"].flatMap((region, group) =>
    Array.from({ length: total[group] }, (_, row) => `yes,${row < correct[group] ? "yes" : "no"},${region}`),
  );
  const rows = [...cases, ...Array(52).fill("no,no,EU")].map(
    (row, place) => `${row},${["40-59", "5-17", "<40"][place % 3]},C${place % 35},W${place % 65}`,
  );
  await load(app, ["truth,predicted,region,age,centre,ward", ...rows].join(" / "));
  await answer(app, "Use every row");
  await app.tab("Subgroups");
  await expect(app.panel("subgroups")).toContainText("more than 60 different values are not offered: “ward”");
  await app.list("Subgroup column").selectOption("region");
  await app.expectResults({ p_value: fisher_p }, "sensitivity");
  await expect(app.panel("answer")).toContainText(/lowest sensitivity was in “NA”/);
  const names = app.panel("subgroups").getByRole("rowheader");
  await app.list("Subgroup column").selectOption("age");
  await expect(names).toHaveText([/^5-17/, /^<40/, /^40-59/, /^All rows/]);
  await app.list("Subgroup column").selectOption("centre");
  await expect(names).toHaveCount(36);
});

test("small risks get bins and axes that fit, and close scores enough decimals", async ({ app }) => {
  const row = (place) => `${+(place % 25 === 24)},${(place + 1) / 4000},${place === 24 ? 31.5 : place}`;
  await load(app, ["truth,risk,other", ...Array.from({ length: 400 }, (_, place) => row(place))].join(" / "));
  await app.list("Compare with").selectOption("other");
  // 3,264 and 3,271 of the 16 × 384 pairs are in order.
  await expect(app.panel("compare")).toContainText(/0\.531.*0\.532/);
  expect((await app.export("calibration", "CSV")).text.match(/^40,/gm)).toHaveLength(10);
  // (15 − 346 ÷ 99) of 400
  await expect(app.panel("benefit")).toContainText("treating from 1%, 2.88 with the score");
});

test("with no prevalence given, the PPV has one interval", async ({ app, page }) => {
  await load(app, DIMER);
  await app.expectResults({ n_used: 7 });
  const limits = page.locator("data[data-metric=ppv_low], data[data-metric=ppv_at_low]");
  expect(new Set(await limits.evaluateAll((all) => all.map(({ value }) => value))).size).toBe(1);
});

test("a file's name and rows stay out of handouts, figures and links", async ({ app, page }) => {
  await load(
    app,
    "name,truth,score / Patient One,yes,9 / Patient Two,yes,4 / Patient Three,no,5 / Patient Four,no,2",
    "clinic.csv",
  );
  await app.field("Title").fill("Run 7");
  expect(await savedWords(app, "roc")).toMatch(/^(?!.*clinic).*Run 7/);
  const handout = async () => {
    await page.emulateMedia({ media: "print" });
    const words = await page.locator("body").innerText();
    await page.emulateMedia({ media: "screen" });
    return words;
  };
  expect(await handout()).not.toMatch(/clinic\.csv|Patient One/);
  await page.getByRole("checkbox", { name: "Print these rows" }).check();
  expect(await handout()).toContain("Patient One");
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("It opens on the example, not on your file.");
});

test("a link that would hold a file's labels says so", async ({ app }) => {
  await load(app, "actual,predicted / a,a / b,b / c,a / a,b / c,c");
  await expect(app.link("Put these counts and class names in a link")).toBeVisible();
});

test("a link to an example keeps its column and threshold", async ({ app, page }) => {
  await app.open("#/data");
  await app.list("Score column").selectOption("mean_radius");
  await app.tab("Write it up");
  await expect(app.field("Results paragraph")).toHaveValue(/mean_radius/);
  await app.field("Threshold").fill("20");
  await app.button("Share").click();
  const link = await app.field("Link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.list("Score column")).toHaveValue("mean_radius");
  await app.expectResults({ threshold: 20 });
});

test("a huge cell gets a short refusal", async ({ app }) => {
  await load(app, `truth,score / yes,1 / no,${"x".repeat(40_000_000)}`);
  await expect(app.alert()).toHaveText(/^.{0,200}32,767.{0,200}$/);
});

test("scores with a long common start are told apart in the ROC key", async ({ app }) => {
  const [early, late] = ["0h", "3h"].map((time) => `high_sensitivity_cardiac_troponin_in_nanograms_a_litre_at_${time}`);
  await load(app, `truth,score,${early},${late} / yes,9,4.5,5.5 / yes,4,3.5,3.5 / no,5,2.5,4.5 / no,2,1.5,2.5`);
  for (const column of [early, late]) {
    await app.list("Compare with").selectOption(column);
    await expect(app.panel("roc")).toContainText(column);
  }
  expect(await savedWords(app, "roc")).toMatch(/ 1 high\S*0h 0\.75 high\S*3h /);
});
