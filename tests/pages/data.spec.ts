import { readFileSync } from "node:fs";
import { expect, fixture, test } from "../support/app.ts";
import { answer, question } from "../support/cases.ts";

const cases = fixture("cases");
const content = (file) => readFileSync(`tests/fixtures/cases/${file}`);
const [wdbc] = fixture("scores").datasets;

/** The words on screen for what each case must tell or name. */
const WORDS = {
  "columns-swapped": /“probability” has 16 different values, not two/,
  "direction-not-flipped": /AUC is below 0.5/,
  "constant-score": /no threshold separates/,
  "youden-tie": /4 thresholds are equally good.*strictest was taken/,
  "infinite-score": /“Inf” on line 5/,
  "missing-values": /7 left out.*lines 4, 5, 8, 10, 14.*lines 6, 11/,
  "one-class": /no negative cases/,
  "three-labels": /“indeterminate” mean/,
  "three-labels-excluded": /2 left out/,
  "below-detection": /5 “<0.01” values were ranked together, just below 0.01/,
  "label-spellings": /spellings were merged/,
  "perfect-separation": /DeLong interval does not apply, because the groups do not overlap/,
  "untidy-workbook": /2 left out.*lines 7, 11/,
};

for (const { id, expect: outcome, ...given } of cases.filter(({ kind }) => kind === "scores")) {
  test(`handles ${id}`, async ({ app, page }) => {
    await app.open("#/data");
    const repeat = (text) => text.replace(/(?<=\n)[\s\S]*/, (rows) => rows.repeat(given.repeat_rows));
    await app.upload(given.file, given.repeat_rows ? repeat(content(given.file).toString()) : content(given.file));
    await app.list("Truth column").selectOption(given.truth_column);
    await app.list("Score column").selectOption(given.score_column);
    if (given.exclude_labels) {
      await answer(app, "Left out");
    }
    if (outcome.outcome === "result") {
      await app.list("Positive label").selectOption(given.positive_label);
      await app.list("Direction").selectOption(given.direction);
    }
    expect(id in WORDS).toBe("must_tell" in outcome || "must_name" in outcome);
    if (outcome.outcome === "refused") {
      await expect(app.alert().or(question(app))).toContainText(WORDS[id]);
      return expect(page.locator("data")).toHaveCount(0);
    }
    await expect(page.getByRole("main")).toContainText(WORDS[id] ?? "AUC");
    const { n_used, n_skipped, auc, auc_ci_delong: limits } = outcome;
    await app.expectResults({ n_used, n_skipped, auc, ...(limits && { auc_low: limits[0], auc_high: limits[1] }) });
    await expect(app.result("auc_low")).toHaveCount(limits ? 1 : 0);
    if (outcome.youden?.length) {
      await app.expectResults(outcome.youden.toSorted((a, b) => a.tp - b.tp)[0]);
    }
    if (outcome.at_threshold) {
      const { threshold, ...counts } = outcome.at_threshold;
      await app.field("Threshold").fill(String(threshold));
      await app.expectResults(counts);
    }
    if (outcome.min_sensitivity) {
      const { target, ...point } = outcome.min_sensitivity;
      await app.list("Rule").selectOption("Required sensitivity");
      await app.field("Required sensitivity or specificity").fill(String(100 * target));
      await app.expectResults(point);
    }
  });
}

test("opens on the credited example, with an honest figure and a paired test", async ({ app, page }) => {
  const marker = wdbc.markers.find(({ column }) => column === "worst_concave_points");
  await app.open("#/data");
  await app.expectResults(marker.tune_test.youden.test);
  await app.list("Tune/test column").selectOption("None");
  await app.expectResults({
    auc: marker.auc,
    average_precision: marker.average_precision,
    ...marker.thresholds.youden.optima[0],
  });
  await expect(page.getByRole("link", { name: "CC BY 4.0" })).toBeVisible();
  await app.list("Compare with").selectOption("mean_texture");
  await app.expectResults({ auc_difference: wdbc.paired[1].auc_difference }, "worst_concave_points − mean_texture");
  await app.tab("Which threshold?");
  const lines = (await app.download("Save all thresholds as CSV")).text.trim().split("\r\n");
  expect([lines.length - 1, lines.at(-1)]).toEqual([
    marker.distinct_scores,
    expect.stringMatching(/^0,212,357,0,0,1,0,0.37/),
  ]);
  await app.drag(app.panel("scores").locator("canvas"), [0.5, 0.6], [0.8, 0.6]);
  await expect(app.list("Rule")).toHaveValue("");
  await app.expectResults({ fp: 0 });
});

test("three steps are on the first screen, and say how far the user has got", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open("#/data");
  const steps = page.locator(".data-step");
  const expectStates = (...states: string[]) => expect(steps.locator("> header p")).toHaveText(states);
  await expectStates("Start here", "Example", "Example: Wisconsin breast cancer data");
  const lists = ["Truth column", "Score column", "Positive label", "Direction"].map(app.list);
  for (const part of [...lists, app.panel("rows"), app.panel("answer"), app.panel("scores")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2 * 768);
  }
  await app.upload("run.csv", "truth,a,b\n1,9,1\n1,4,8\n0,5,2\n0,2,3");
  await expectStates("Done", "Needs your attention", "Waiting");
  await expect(steps.nth(1).locator("[data-question]")).toBeInViewport({ ratio: 1 });
  await answer(app, "a");
  await expectStates("Done", "Done", "Ready");
  await expect(app.list("Tune/test column")).toBeHidden();
  await app.list("Score column").selectOption("b");
  await app.expectResults({ auc: 0.5 });
  await expect(app.field("Results paragraph")).toBeVisible();
});

test("the slider stays put as a caution goes, and a refusal cannot be folded away", async ({ app, page }) => {
  await app.open("#/data");
  await app.upload("ties.csv", content("youden-tie.csv"));
  await expect(page.getByText("thresholds are equally good")).toBeVisible();
  const before = await app.slider("Threshold").boundingBox();
  await app.slider("Threshold").press("Home");
  await expect(page.getByText("thresholds are equally good")).toHaveCount(0);
  expect(await app.slider("Threshold").boundingBox()).toEqual(before);
  await app.list("Rule").selectOption("Required sensitivity");
  await app.field("Required sensitivity or specificity").fill("many");
  await page.getByText("Rule settings").click();
  await expect(app.alert()).toBeVisible();
  await app.field("Required sensitivity or specificity").fill("90");
  await app.tab("In my clinic");
  await app.field("Prevalence").fill("many");
  await app.tab("How sure?");
  await expect(app.alert()).toBeVisible();
});

test("a chosen or presented panel keeps the threshold's slider, and has no steps", async ({ app, page }) => {
  for (const [keys, panel] of [
    ["show=controls,roc", "roc"],
    ["present=benefit", "benefit"],
  ]) {
    await app.open(`#/data?example=model&${keys}`);
    await expect(app.panel(panel).locator("canvas")).toBeVisible();
    await expect(app.slider("Threshold")).toBeVisible();
    await expect(page.getByRole("heading", { name: "See the result" })).toHaveCount(0);
  }
});

test("the made-up model has subgroups, calibration and net benefit", async ({ app }) => {
  await app.open("#/data?example=model");
  await app.tab("Subgroups");
  await app.list("Subgroup column").selectOption("site");
  const auc = async (site) => Number(await app.result("auc", site).getAttribute("value"));
  // Φ(0.8 / √2) and Φ(1.8 / √2)
  expect([await auc("Rural"), await auc("North")]).toEqual([expect.closeTo(0.71, 1), expect.closeTo(0.9, 1)]);
  await expect(app.panel("answer")).toContainText(/is optimistic. Cross-validation gives sensitivity \d/);
  for (const panel of ["subgroups", "calibration", "benefit", "roc"]) {
    expect((await app.export(panel, "SVG")).text).toContain("3,000 rows");
  }
  await app.expectAccessible();
});

test("predicted labels become a matrix or a study, and stay out of the address", async ({ app, page }) => {
  await app.open("#/data");
  for (const { file, expect: outcome } of cases.filter(({ kind }) => kind === "labels")) {
    await app.upload(file, content(file));
    await app.expectResults({ accuracy: outcome.accuracy, macro_ppv: outcome.macro_undefined_left_out.ppv });
    await app.reach("metrics");
    await expect(app.panel("metrics").getByRole("rowheader")).toHaveText(outcome.classes);
  }
  await app.field("Paste a table").fill("actual\tpredicted\n1\t1\n1\t0\n0\t0\n0\t0\n0\t1\n0\t1");
  await app.expectResults({ tp: 1, fn: 1, fp: 2, tn: 2 });
  await app.reach("curve");
  await app.field("Prevalence").fill("7");
  await expect(page).toHaveURL(/#\/data\?tab=curve$/);
  await expect(app.alert()).toHaveCount(0);
  await page.getByRole("link", { name: "Put these counts in a link" }).click();
  await expect(page).toHaveURL(/study\?tp=1&fp=2&fn=1&tn=2/);
});

test("a failed or cancelled load, or a visit to another page, leaves the result in place", async ({ app, page }) => {
  await app.open("#/data");
  await app.upload("private.csv", content("zero-one.csv"));
  await app.upload("notes.txt", "nothing here");
  await expect(app.alert()).toContainText(/No table.*still from “private.csv”/);
  await app.upload("one-class.csv", content("one-class.csv"));
  await app.button("Go back to “private.csv”").click();
  await app.expectResults({ n_used: 16 });
  await page.locator("body").evaluate((body) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(90).fill("1,0.25\n0,0.75\n".repeat(50_000)), "large.csv"));
    body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await app.button("Cancel").click();
  await app.go("Explore");
  await app.go("Your data");
  await app.list("Direction").selectOption("lower");
  await app.expectResults({ n_used: 16, auc: 1 / 7 });
  await app.button("Share").click();
  await expect(app.field("Link")).toHaveValue(/#\/data$/);
});

test("choices outlast an edit of the file, and a compared score has its own direction", async ({ app }) => {
  const rows = "truth,ct_value,crp\n1,20,50\n1,31,9\n0,30,2\n0,38,10\n";
  await app.open("#/data");
  await app.upload("run.csv", rows);
  await answer(app, "ct_value");
  await answer(app, "Lower is positive");
  await app.upload("run.csv", `${rows}0,39,1\n`);
  await app.expectResults({ n_used: 5, auc: 5 / 6 });
  await app.list("Compare with").selectOption("crp");
  await app.expectResults({ auc: 5 / 6 }, "crp");
  await app.list("Direction of “crp”").selectOption("lower");
  await app.tab("Write it up");
  await expect(app.field("Results paragraph")).toHaveValue(/“crp” is below 0.5/);
});

test("words among the scores can be ranked beyond them, in every score and at any threshold", async ({ app }) => {
  await app.open("#/data");
  const rows = ["0,lysed", "1,20", "1,31", "1,36", "0,Undetermined", "0,undetermined", "0,35", "0,38"];
  await app.upload("pcr.csv", `truth,ct_value,copy\n${rows.map((row) => row + row.slice(1)).join("\n")}`);
  const meanings = { "“lysed” is": "Left out", "“Undetermined” is": "Above every score" };
  for (const given of ["ct_value", "Lower is positive", meanings]) {
    await answer(app, given);
  }
  await app.expectResults({ n_used: 7, n_skipped: 1, auc: 11 / 12 });
  await app.list("Compare with").selectOption("copy");
  await answer(app, meanings);
  await app.expectResults({ auc: 1 / 12 }, "copy");
  await app.field("Threshold").fill("45");
  await app.expectResults({ tp: 3, fp: 2, tn: 2 });
});

test("tells 300,000 identifiers apart", async ({ app }) => {
  const rows = Array.from({ length: 300_000 }, (_, row) => `P${row},${row % 2},${row % 997}`);
  await app.open("#/data");
  await app.upload("many.csv", ["id,truth,score", rows[0], ...rows].join("\n"));
  await expect(question(app)).toContainText("the 300,001 rows come from 300,000 people");
});
