import { expect, PHONE, test } from "../support/app.ts";

test("the test comes along from Explore, and a second starts from the first", async ({ app, page }) => {
  await app.open("#/explore?prev=10&condition=gout");
  await page.getByRole("link", { name: "Use this test for one patient" }).click();
  await app.expectResults({ posttest: 2 / 3 });
  await expect(app.panel("answer")).toContainText(
    "Of 100 patients like this one with a positive result, about 67 have gout.",
  );
  await expect(app.panel("people").getByRole("img")).toHaveAccessibleName(
    "Before: 10%, or 10 of 100. After a positive: 67%, or about 67 of 100.",
  );
  await app.button("Add a test").click();
  await page.getByRole("group", { name: "Test 2" }).getByRole("button", { name: "Negative" }).click();
  await app.expectResults({ posttest: 4 / 23 });
  await expect(app.panel("answer")).toContainText("independent");
  await app.expectResults({ sensitivity: 0.81, specificity: 0.9975 }, "both");
  await app.expectResults({ sensitivity: 0.99, specificity: 0.9025 }, "either");
});

test("takes likelihood ratios or a published test, and the nomogram drags", async ({ app }) => {
  await app.open("#/patient?pre=20&tab=nomogram");
  await app.list("Test 1 is given by").selectOption("Likelihood ratios");
  await app.field("LR+").fill("4,0");
  await app.expectResults({ posttest: 0.5 });
  await expect(app.panel("odds")).toContainText("0.25 × 4 = 1");
  await app.drag(app.panel("nomogram").locator("canvas"), [0.15, 0.45], [0.15, 0.535]);
  await expect(app.field("Pre-test probability")).toHaveValue("50%");
  await app.list("Test 1 is given by").selectOption("mammography");
  await expect(app.panel("controls")).toContainText("Lehman");
  await app.expectResults({ posttest: 0.869 / (0.869 + 0.111) });
});

test("a published test brings its own names, and leaves the pre-test probability alone", async ({ app }) => {
  await app.open("#/patient?test=a+scan&condition=gout");
  await app.field("Pre-test probability").fill("30");
  await app.list("Test 1 is given by").selectOption("psa-symptomatic");
  await app.list("Test 1 is given by").selectOption("fit");
  await expect(app.panel("answer")).toContainText(/on FIT.*colorectal cancer/);
  await app.expectResults({ posttest: (0.3 * 0.79) / (0.3 * 0.79 + 0.7 * 0.06) });
});

test("says whether a result could change the decision", async ({ app }) => {
  await app.open("#/patient?pre=10&testat=2&treatat=50");
  await expect(app.panel("decision")).toContainText(
    /now in the “treat” zone.*negative result would have changed that to “rule out”/,
  );
  await app.field("Pre-test probability").fill("95");
  await expect(app.panel("decision")).toContainText("Neither result could change that");
});

test("a contradiction is explained", async ({ app }) => {
  await app.open("#/patient?tests=90:100:pos,100:90:neg");
  await app.expectResults({ posttest: "undefined" });
  await expect(app.panel("answer")).toContainText("contradict");
  await app.open("#/patient?tests=90:95:maybe");
  await expect(app.alert()).toContainText("90:95:maybe");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the result buttons and the answer share the screen", async ({ app }) => {
    await app.open("#/patient");
    await app.button("Negative").tap();
    await app.expectResults({ posttest: 20 / 9330 });
    await expect(app.result("posttest")).toBeInViewport({ ratio: 1 });
  });
});

test("names belong to the test in use", async ({ app, page }) => {
  await app.open("#/patient?pre=30");
  await app.list("Test 1 is given by").selectOption("d-dimer");
  await app.button("Add a test").click();
  await app.list("Test 2 is given by").selectOption("hs-troponin");
  await page.getByRole("group", { name: "Test 1" }).getByRole("button", { name: "Remove" }).click();
  await expect(app.panel("answer")).toContainText(/troponin/i);
  await expect(app.panel("answer")).not.toContainText(/D-dimer|embolism/);
  await app.field("Sensitivity").fill("50");
  await expect(app.panel("answer")).not.toContainText(/troponin/i);
});

test("advice agrees with the digits beside it", async ({ app }) => {
  await app.open("#/patient?pre=30&tests=93:90:pos&testat=10&treatat=80");
  await expect(app.result("posttest")).toHaveText("79.9%");
  await expect(app.panel("decision")).toContainText(/79.9%.*test further/);
});

test("a click on the nomogram away from a marker changes nothing", async ({ app, page }) => {
  await app.open("#/patient?pre=30&tests=90:95:neg&tab=nomogram");
  await app.drag(app.panel("nomogram").locator("canvas"), [0.85, 0.2], [0.85, 0.2]);
  await page.reload();
  await app.expectResults({ posttest: 0.03 / (0.03 + 0.665) });
});

test("a remark does not move a button during a press", async ({ app, page }) => {
  await app.open("#/patient");
  const box = await app.button("Negative").boundingBox();
  await app.field("Sensitivity").fill("0.97");
  await page.mouse.click(box.x + 20, box.y + 3, { delay: 1200 });
  await expect(app.button("Negative")).toHaveAttribute("aria-pressed", "true");
});

test("ratios that no rates give are kept", async ({ app }) => {
  await app.open("#/patient?tests=lr:5:1:pos");
  await app.list("Test 1 is given by").selectOption("Sensitivity and specificity");
  await expect(app.panel("controls")).toContainText("No sensitivity and specificity give these ratios");
  await expect(app.field("LR+")).toHaveValue("5");
});

test("ratios that look swapped are questioned", async ({ app }) => {
  await app.open("#/patient?tests=lr:0.1:18:pos");
  await expect(app.panel("controls")).toContainText("Are these swapped?");
});

test("a focus ring is clear of its label", async ({ app, page }) => {
  await app.open("#/patient");
  const label = await page.getByText("Treat threshold", { exact: true }).boundingBox();
  const box = await app.field("Treat threshold").boundingBox();
  // The ring reaches 4 px from the box.
  expect(box.y - label.y - label.height).toBeGreaterThan(4);
});

test("rates that only happen to be a published test's name no disease", async ({ app, page }) => {
  await app.open("#/patient");
  await app.field("Sensitivity").fill("97");
  await app.field("Specificity").fill("41");
  await app.expectResults({ posttest: (0.02 * 0.97) / (0.02 * 0.97 + 0.98 * 0.59) });
  await expect(app.panel("answer")).not.toContainText("embolism");
  await app.list("Test 1 is given by").selectOption("d-dimer");
  await page.reload();
  await expect(app.panel("answer")).toContainText("embolism");
  await expect(app.list("Test 1 is given by")).toHaveValue("d-dimer");
});

test("one result with its own ratio is a test too", async ({ app, page }) => {
  await app.open("#/patient?pre=20&tests=90:95:neg,80:70:pos");
  await app.list("Test 1 is given by").selectOption("One result with its own ratio");
  await app.field("Likelihood ratio").fill("3");
  await app.field("Result").fill("Ferritin: 19, low");
  await page.reload();
  // Odds of 1:4, times 3, times 8/3.
  await app.expectResults({ posttest: 2 / 3 });
  await expect(app.field("Result")).toHaveValue("Ferritin: 19, low");
  await expect(app.panel("odds")).toContainText("Multiply by the result’s likelihood ratio: 0.25 × 3");
  await expect(app.panel("combined")).toHaveCount(0);
});
