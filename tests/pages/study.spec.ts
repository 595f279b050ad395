import { expect, fixture, test } from "../support/app.ts";
import { answer, pasteTable, question } from "../support/cases.ts";

const CELLS = { tp: "True positives", fp: "False positives", fn: "False negatives", tn: "True negatives" };
const tables = fixture("tables").tables;
const clinical = fixture("clinical");
const size = ({ counts }) => counts.tp + counts.fp + counts.fn + counts.tn;
const hook = (value) => value ?? "undefined";

test("opens on an example, and the largest counts match the reference", async ({ app }) => {
  await app.open("#/study?prev=2");
  await app.expectResults({ sensitivity: 0.88, sensitivity_low: 0.8018790057, ppv_at_high: 0.3251745774 });
  await expect(app.panel("answer")).toContainText(/made-up example.*88 of 100 cases.*855 of 900.*as low as 80.2%/);
  await expect(app.panel("intervals").getByRole("listitem")).toHaveText([
    /Sensitivity 88 of 100 with the disease.*88.0% 80.2% to 93.0%/,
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
  await expect(app.panel("size").getByRole("img")).toHaveAccessibleName(/9 of 10 90.0% \(59.6% to 98.2%\)/);
});

test("agreement hides what has no meaning", async ({ app, page }) => {
  await app.open("#/study?tab=report");
  await expect(app.field("Results paragraph")).toHaveValue(/88.0% \(88 of 100; 95% CI 80.2% to 93.0%\).*Wilson/);
  await page.getByText("Method: 95% Wilson intervals").click();
  await page.getByRole("checkbox", { name: /comparator/ }).check();
  await expect(app.field("Results paragraph")).toHaveValue(/Positive percent agreement was 88.0%/);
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
  await expect(app.field("Results paragraph")).toHaveValue(/kappa, the delta method on the logit scale with 0.5 added/);
});

test("there is one number to enrol, with its prevalence", async ({ app }) => {
  await app.open("#/study?tp=43&fp=18&fn=7&tn=132&prev=8&within=4");
  await expect(app.panel("size")).toContainText("For ±4 points at a prevalence of 8%, enrol 4,430 people");
});

/** Goes to a link without loading the page again, and waits for its hooks, named as `slug@class`. */
async function expectHooks(page, link: string, expected: Record<string, number | null>) {
  await page.evaluate((link) => {
    location.hash = link;
  }, link);
  const wrong = (expected) =>
    Object.entries<number | null>(expected).filter(([name, value]) => {
      const [slug, owner] = name.split("@");
      const whose = owner ? `[data-class="${owner}"]` : ":not([data-class])";
      const found = document.querySelector(`data[data-metric="${slug}"]${whose}`)?.getAttribute("value");
      return value === null ? found !== "undefined" : !(Math.abs(Number(found) - value) <= 1e-8 * value + 1e-300);
    });
  await expect.poll(() => page.evaluate(wrong, expected), { message: link, intervals: [20] }).toEqual([]);
}

const withLimits = (slug, owner, value, limits) => ({
  [`${slug}@${owner}`]: value,
  ...(limits && { [`${slug}_low@${owner}`]: limits[0], [`${slug}_high@${owner}`]: limits[1] }),
});

test("indeterminate results and subgroups match the reference", async ({ app, page }) => {
  await app.open("#/study");
  for (const { with_disease, without_disease, ...known } of clinical.indeterminate) {
    const [[tp, id, fn], [fp, ih, tn]] = [with_disease, without_disease];
    const expected = { yield: known.yield, sensitivity: known.left_out.sensitivity };
    for (const owner of ["left_out", "as_wrong", "as_positive", "as_negative"]) {
      const table = known[owner] ?? known.intention_to_diagnose;
      for (const slug of ["sensitivity", "specificity"]) {
        Object.assign(expected, withLimits(slug, owner, table[slug], table[`${slug}_ci95`]));
      }
    }
    await expectHooks(page, `#/study?${new URLSearchParams({ tp, fp, fn, tn, id, ih })}`, expected);
    await expect(app.alert()).toHaveCount(0);
  }
  for (const [place, { correct, total, groups, ...known }] of clinical.subgroups.entries()) {
    const slug = place % 2 ? "specificity" : "sensitivity";
    const row = (right, wrong) => (place % 2 ? [0, wrong, 0, right] : [right, 0, wrong, 0]);
    const rows = total.map((all, at) => `G${at},${row(correct[at], all - correct[at])}`);
    const rates = groups.map(({ rate, ci95 }, at) => withLimits(slug, `G${at}`, rate, ci95));
    const p = known.small_counts || !known.chi_square ? known.fisher_p : known.chi_square.p_value;
    const expected = Object.assign(p === undefined ? {} : { [`p_value@${slug}`]: p }, ...rates);
    await expectHooks(page, `#/study?groups=${rows.join(";")}`, expected);
  }
});

test("indeterminate results are typed or pasted, and never mixed with the example", async ({ app, page }) => {
  await app.open("#/study?tab=report");
  await app.field("Indeterminate with the disease").fill("3");
  await expect(app.field("Results paragraph")).toHaveValue(/^Still the example’s: 88, 45, 12 and 855/);
  await pasteTable(app, "\tDisease\tNo disease\nTest +\t80\t20\nEquivocal\t15\t40\nTest -\t5\t140");
  await expect(app.panel("answer")).toContainText(/leave out 55.*sensitivity to 80.0% and specificity to 70.0%/);
  await expect(app.field("Results paragraph")).toHaveValue(/^Of 300 .*yield of definite results was 81.7%/);
  expect((await app.export("indeterminate", "CSV")).text).toContain("Specificity,Counted wrong,140,200,0.7,");
  await app.field("Indeterminate with the disease").fill("");
  await app.field("Indeterminate without it").fill("");
  await expect(app.panel("indeterminate")).toHaveCount(0);
  await expect(page).not.toHaveURL(/i[dh]=/);
});

test("subgroups that differ lead with the weakest, and their rows keep text and focus", async ({ app, page }) => {
  await app.open("#/study?groups=A,95,5,5,95;B,40,5,60,95");
  await expect(app.panel("answer")).toContainText(/lowest sensitivity was in “B”, at 40.0%.*more than chance/);
  await expect(app.panel("intervals").getByRole("listitem").first()).toContainText("B Lowest sensitivity: 40 of 100");
  await app.expectResults({ sensitivity: 135 / 200 });
  await app.tab("Subgroups");
  await expect(app.panel("subgroups")).toContainText("no clear difference in specificity");
  const found = page.getByRole("group", { name: "Subgroup 1" }).getByLabel("TP");
  await found.fill("1.5");
  await app.button("Add a subgroup").press("Enter");
  await expect(app.field("Subgroup 3")).toBeFocused();
  await expect(found).toHaveValue("1.5");
  await expect(app.alert()).toBeVisible();
  await app.button("Remove").first().press("Enter");
  await expect(app.button("Add a subgroup")).toBeFocused();
  await expect(found).toHaveValue("40");
});

test("a study is planned with no counts, and only the survey waits for its own", async ({ app }) => {
  await app.open("#/study?tab=size&times=1");
  await expect(app.panel("size").getByRole("img")).toHaveAccessibleName(/^(?!.*(88 of 100, observed).*\1).*enrolled/);
  await app.field("Expected sensitivity").fill("90");
  await app.field("Expected specificity").fill("95");
  await app.field("Expected prevalence").fill("2");
  await app.field("Wanted precision, ± percentage points").fill("±5%");
  await app.expectResults({ n_buderer: 6915 }, "sensitivity");
  expect((await app.export("size", "CSV")).text).toContain("Sensitivity,0.9,0.02,5,95%,6915,9796,9796");
  expect((await app.export("size", "SVG")).text).toMatch(/^(?!.*example).*±5 points.*enrol 9,796/s);
  await app.tab("In my clinic");
  await app.field("Tested positive").fill("");
  await expect(app.panel("survey").getByRole("alert")).toBeVisible();
  await expect(app.result("true_prevalence")).toHaveCount(0);
  await expect(app.result("ppv_at")).toBeVisible();
});
