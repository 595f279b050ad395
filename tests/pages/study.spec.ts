import { expect, fixture, test } from "../support/app.ts";
import { answer, pasteTable, question } from "../support/cases.ts";

const CELLS = { tp: "True positives", fp: "False positives", fn: "False negatives", tn: "True negatives" };
const tables = fixture("tables").tables;
const size = ({ counts }) => counts.tp + counts.fp + counts.fn + counts.tn;
const hook = (value) => value ?? "undefined";

test("opens on an example, and the largest counts match the reference", async ({ app }) => {
  await app.open("#/study?prev=2");
  await app.expectResults({ sensitivity: 0.88, sensitivity_low: 0.8018790057, ppv_at_high: 0.3251745774 });
  await expect(app.panel("answer")).toContainText(/made-up example.*88 of 100 cases.*855 of 900.*as low as 80.2%/);
  await expect(app.panel("intervals").getByRole("listitem")).toHaveText([
    /Sensitivity 88 of 100 with the disease.*88% 80.2% to 93.0%/,
    /Specificity 855 of 900 without it/,
    /PPV 88 of 133 positives/,
    /NPV 855 of 867 negatives/,
  ]);
  await app.root.getByText("Method: 95% Wilson intervals").click();
  await app.root.getByRole("button", { name: "Clopper-Pearson", pressed: false }).first().click();
  await app.button("99%").click();
  for (const table of tables.toSorted((a, b) => size(b) - size(a)).slice(0, 3)) {
    for (const [cell, name] of Object.entries(CELLS)) {
      await app.field(name).fill(table.counts[cell].toLocaleString("en"));
    }
    const [low, high] = table.intervals["0.99"].clopper_pearson.ppv;
    await app.expectResults({
      ppv_low: low,
      ppv_high: high,
      mcc: hook(table.metrics.mcc),
      dor: hook(table.metrics.dor),
    });
  }
});

test("zero cells are explained, and an empty table is refused", async ({ app, page }) => {
  await app.open("#/study?tp=17&fp=0&fn=6&tn=41");
  await app.expectResults({ lr_positive: "inf", specificity_low: 0.9143324298 });
  await expect(app.panel("intervals")).toContainText(/Infinite, because there are no false positives.*adds 0.5/);
  await app.open("#/study?tp=0&fp=0&fn=12&tn=9");
  await expect(app.panel("intervals")).toContainText("Undefined, because nobody tests positive");
  await app.field("False negatives").fill("0");
  await app.field("True negatives").fill("0");
  await expect(app.alert()).toContainText("table is empty");
  await expect(page.locator("data:visible")).toHaveCount(0);
});

test("a pasted table is read, refused or asked about", async ({ app }) => {
  await app.open("#/study");
  for (const { text, expect: outcome } of fixture("cases").filter(({ kind }) => kind === "paste")) {
    await pasteTable(app, text);
    const { outcome: kind, must_name, ...counts } = outcome;
    await expect(app.result("tp")).toBeVisible({ visible: kind === "result" });
    await expect(app.alert().or(question(app))).toHaveCount(must_name ? 1 : 0);
    await app.expectResults(counts);
  }
  await pasteTable(app, "[[132 18]\n [7 43]]");
  await expect(app.root.getByText("The results wait for your answer")).toBeVisible();
  await app.button("Paste a table").click();
  await expect(question(app)).toBeVisible();
  await answer(app, "50");
  await answer(app, "43");
  await expect(app.field("False positives")).toHaveValue("18");
  await expect(app.result("tp")).toBeVisible();
});

test("a refused prevalence can be put right, and the rates open in Explore", async ({ app }) => {
  await app.open("#/study");
  await app.tab("In my clinic");
  await app.field("Prevalence").fill("lots");
  await expect(app.alert()).toBeVisible();
  await app.tab("How sure?");
  await expect(app.alert()).toBeVisible();
  await app.tab("In my clinic");
  await app.field("Prevalence").fill("10");
  await app.root.getByRole("link", { name: "Open in Explore" }).click();
  await expect(app.field("Sensitivity")).toHaveValue("88%");
  await app.expectResults({ ppv: 88 / 133 });
});

test("plans a study and corrects for imperfect tests", async ({ app }) => {
  await app.open(
    "#/study?tp=90&fp=5&fn=10&tn=95&prev=2&truesens=100&truespec=100&refsens=90&refspec=95&positives=670&tested=10000",
  );
  await app.expectResults({ n_buderer: 6915 }, "sensitivity");
  await app.expectResults({ sensitivity: 180 / 670 }, "apparent");
  await app.expectResults({ true_prevalence: 0.02 });
  await app.tab("How many to enrol?");
  await app.slider("Study size").press("Home");
  await expect(app.panel("size").getByRole("img")).toHaveAccessibleName(/9 of 10 90% \(59.6% to 98.2%\)/);
});

test("agreement hides what has no meaning", async ({ app, page }) => {
  await app.open("#/study?tab=report");
  await expect(app.field("Results paragraph")).toHaveValue(/88% \(88\/100; 95% CI 80.2% to 93.0%\).*Wilson/);
  await page.getByText("Method: 95% Wilson intervals").click();
  await page.getByRole("checkbox", { name: /comparator/ }).check();
  await expect(app.field("Results paragraph")).toHaveValue(/Positive percent agreement was 88%/);
  await expect(page.getByRole("main")).not.toContainText(/sensitivity|PPV|likelihood/i);
});

test("subgroups are pooled, kept in the link, and exported as text", async ({ app, page }) => {
  await app.open("#/study?groups=North,50,20,5,400&tab=subgroups");
  await app.button("Add a subgroup").click();
  const second = page.getByRole("group", { name: "Subgroup 2" });
  for (const [name, text] of [
    ["Subgroup 2", "=SUM(A1), b"],
    ["TP", "30"],
    ["FN", "15"],
  ]) {
    await second.getByLabel(name).fill(text);
  }
  await expect(page).toHaveURL(/30,0,15,0/);
  await page.reload();
  await app.expectResults({ sensitivity: 0.8 }, "Pooled");
  // 30 of 45, with its Wilson limits.
  expect((await app.export("subgroups", "CSV")).text).toMatch(
    /"'=SUM\(A1\), b",0\.666666666\d+,0\.520704\d+,0\.786411\d+/,
  );
  expect((await app.export("subgroups", "SVG")).text).toContain("Pooled");
});

test("leaving a page and coming back loses nothing", async ({ app }) => {
  await app.open("#/study?tp=5");
  await app.go("Classes");
  await expect(app.panel("matrix")).toBeVisible();
  await app.go("2×2 study");
  await expect(app.field("True positives")).toHaveValue("5");
});

test("a reload straight after typing keeps every count", async ({ app, page }) => {
  await app.open("#/study");
  await app.field("True positives").selectText();
  for (const count of ["180", "103", "16", "725"]) {
    await page.keyboard.type(count);
    await page.keyboard.press("Tab");
  }
  await page.reload();
  await app.expectResults({ tp: 180, fp: 103, fn: 16, tn: 725 });
});

test("the paragraph has only what was entered", async ({ app }) => {
  await app.open("#/study?tab=report");
  await expect(app.field("Results paragraph")).toHaveValue(/^These counts are a made-up example/);
  await app.field("True positives").fill("43");
  await expect(app.field("Results paragraph")).toHaveValue(/^Still the example’s: 45, 12 and 855/);
  await app.paste("True positives", "43\t18\n7\t132", "ControlOrMeta+a");
  await expect(app.field("Results paragraph")).toHaveValue(/^Of 200 participants(?!.*prevalence)/);
  await app.open("#/study?groups=A,40,10,10,90;B,20,5,5,45&tab=report");
  await expect(app.field("Results paragraph")).toHaveValue(/^Of 225 participants, 75 had/);
  await pasteTable(app, "TP 43 FP 18 FN 7 TN 132");
  await app.tab("Subgroups");
  await expect(app.field("Subgroup 1")).toHaveCount(0);
  await app.open("#/study?tp=45&fp=0&fn=5&tn=0&tab=report");
  await expect(app.field("Results paragraph")).toHaveValue(/^(?!.*(PPV|undefined)).*Only sensitivity could be/);
  await expect(app.panel("survey")).not.toContainText("chance");
});

test("a PPV's limits follow those of LR+, and each method is named", async ({ app }) => {
  await app.open("#/study?tp=15&fp=1&fn=0&tn=84&prev=15");
  const limits = [-1, 1].map((side) => 85 * Math.exp(side * 1.959963984540054 * Math.sqrt(1 - 1 / 85)));
  const [low, high] = limits.map((ratio) => (15 * ratio) / (15 * ratio + 85));
  await app.expectResults({ ppv_at_low: low, ppv_at_high: high });
  await app.open("#/study?tp=43&fp=18&fn=7&tn=132&against=comparator&tab=report");
  await expect(app.field("Results paragraph")).toHaveValue(/kappa: logit delta, 0.5 correction/);
});

test("there is one number to enrol, with its prevalence", async ({ app }) => {
  await app.open("#/study?tp=43&fp=18&fn=7&tn=132&prev=8&within=4");
  await expect(app.panel("size")).toContainText("For ±4 points at a prevalence of 8%, enrol 4,430 people");
});
