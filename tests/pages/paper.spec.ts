import { expect, test } from "../support/app.ts";

test("finds the one table behind a paper's figures", async ({ app }) => {
  await app.open("#/paper");
  await app.button("Clear").click();
  for (const [name, text] of Object.entries({
    Sensitivity: "0.412",
    Specificity: "98,4 %",
    PPV: "33.3",
    NPV: "98.8",
    "People in all": "871",
  })) {
    await app.field(name).fill(text);
  }
  await app.expectResults({ tables_fitting: 1, tp: 7, fp: 14, fn: 10, tn: 840, lr_positive: 7 / 17 / (14 / 854) });
  await expect(app.panel("checklist")).toContainText("Accuracy is 97.2%. Calling everyone negative would score 98.0%.");
});

test("names a figure that fits nothing, with innocent explanations", async ({ app }) => {
  await app.open("#/paper?sens=87.2&spec=90.7&pos=198&neg=621");
  await app.expectResults({ tables_fitting: 0 });
  await expect(app.panel("answer")).toContainText(/sensitivity 87.2% in.*172 is 86.9% and 173 is 87.4%.*innocent/);
  await expect(app.panel("intervals").getByRole("listitem")).toHaveText([/does not fit/, /in 621 people/]);
});

test("a large search can be interrupted, and gives a range", async ({ app }) => {
  await app.open("#/paper?sens=87&spec=90&n=1000000");
  await app.field("People in all").fill("100,000");
  await app.field("With the disease").fill("1000");
  // TP is 865 to 875, and TN is 88,605 to 89,595.
  await app.expectResults({ tables_fitting: 11 * 991 });
  await expect(app.panel("table")).toContainText("865 to 875");
});

test("the appraisal is kept in the link and prints on one page", async ({ app, page }) => {
  await app.open("#/paper");
  await app.tab("What else should I ask?");
  await app.field("Prevalence in real use").fill("1 in 200");
  await app.list("How was the threshold chosen?").selectOption("On the same data");
  await expect(page).toHaveURL(/threshold=same/);
  await page.reload();
  await expect(app.field("Appraisal as text")).toHaveValue(/0.5%, the PPV would be 11.2%.*\n4\. The threshold.*tuned/);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("the example gives way to a figure, and a title wipes nothing", async ({ app, page }) => {
  await app.open("#/paper?tab=checklist");
  await app.field("Paper").fill("Another paper");
  await expect(app.field("Appraisal as text")).not.toHaveValue(/Another paper/);
  await app.field("Sensitivity").fill("86.0");
  await expect(app.field("PPV")).toHaveValue("");
  await app.field("Paper").fill("A third paper");
  await page.reload();
  await expect(app.field("Sensitivity")).toHaveValue("86.0%");
});

test("a study opens at the paper's prevalence, and as agreement if the paper is", async ({ app }) => {
  await app.open("#/paper?sens=41.2&spec=98.4&ppv=33.3&n=871&pos=17&prev=0.5&tab=table");
  await app.link("Open as a 2×2 study").click();
  await app.tab("In my clinic");
  await expect(app.field("Prevalence")).toHaveValue("0.5%");
  await app.open("#/paper?sens=86.0&spec=88.0&pos=50&neg=150&reference=test&tab=table");
  await app.link("Open as a 2×2 study").click();
  await expect(app.field("Both positive")).toHaveValue("43");
});

test("says what was checked, and how far the printed digits reach", async ({ app }) => {
  for (const [keys, panel, words] of [
    ["sens=90&spec=100&pos=100&neg=2000&prev=0.5", "checklist", /PPV would be 47(\.\d)?% to 100%/],
    ["sens=86.0&spec=12.3&ppv=99&pos=50", "answer", /Partly checked.*Not checked: specificity and PPV/],
    ["sens=86&n=200", "answer", /no figure could be checked against another/],
    ["sens=90&spec=90&acc=99&pos=50&neg=150", "checklist", /printed as 99%, but the figures do not agree/],
    ["sens=72.84&pos=563&neg=100", "answer", /410 is 72.82% and 411 is 73.00%/],
    ["sens=86.4&spec=88.0&pos=500&neg=20000", "checklist", /about 87.5% to 88.4%/],
    ["sens=86&spec=88&ppv=70&npv=95&n=200", "checklist", /49 to 50 cases.*would score 75% to 75.5%/],
  ]) {
    await app.open(`#/paper?${keys}`);
    await expect(app.panel(panel)).toContainText(words);
  }
});

test("ends in a verdict that states only what was entered", async ({ app }) => {
  await app.open("#/paper?sens=86.0&spec=88.0&pos=50&neg=150&tab=checklist");
  const sentences = app.panel("verdict").getByRole("definition");
  await expect(sentences).toHaveText([
    /unknown without your prevalence/,
    /sensitivity could be 73.8% to 93.0%/,
    /only 50 people \(4 design questions are unanswered\)/,
  ]);
  await app.field("Prevalence in real use").fill("10");
  await app.expectResults({ ppv_at: 0.086 / (0.086 + 0.108), for_at: 0.014 / (0.014 + 0.792) });
  await app.list("How was the threshold chosen?").selectOption("On the same data");
  await app.list("Who was tested?").selectOption("Known cases, and separate controls");
  await expect(sentences).toHaveText([/44.3% after a positive/, /those chances could be/, /separate controls/]);
  await app.field("People in all").fill("210");
  await expect(app.field("Appraisal as text")).toHaveValue(
    /come to 200, but the total is 210\. There is.*\nVerdict\. Figures that disagree.*cannot all be true as printed\.$/s,
  );
});

test("takes a paper's whole title", async ({ app, page }) => {
  const title = "Development and validation of a deep learning algorithm for detection of diabetic retinopathy";
  await app.open("#/paper?sens=86.0&spec=88.0&pos=50&neg=150");
  await app.field("Paper").fill(title);
  await page.reload();
  await expect(app.field("Paper")).toHaveValue(title);
  await app.expectResults({ tp: 43 });
});
