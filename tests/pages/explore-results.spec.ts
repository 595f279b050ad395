// Expected values are Bayes' rule by hand, or come from the fixtures.

import { type App, expect, fixture, PHONE, test } from "../support/app.ts";

const metricRow = (app: App, name: string) =>
  app.panel("metrics").getByRole("button", { name: new RegExp(`^${name}`) });

test("opens on the worked example, all in one laptop screen", async ({ app }) => {
  await app.open();
  await app.expectResults({ tp: 180, fn: 20, fp: 490, tn: 9310, ppv: 180 / 670, npv: 9310 / 9330 });
  await expect(app.result("ppv")).toHaveText("27%");
  for (const panel of ["controls", "answer", "people", "curve", "roc"]) {
    await expect(app.panel(panel)).toBeInViewport({ ratio: 1 });
  }
  await app.tab("Step by step");
  await expect(app.panel("steps")).toContainText("PPV = 180 ÷ (180 + 490) = 27%");
});

test("the story is offered with the same numbers, but not beside chosen panels", async ({ app, page }) => {
  const offer = page.getByRole("link", { name: /two-minute story/ });
  await app.open("#/explore?example=mammography&n=1000");
  await expect(offer).toHaveAttribute("href", /^#\/story\?sens=86\.9.*n=1000.*example=mammography/);
  await app.open("#/explore?show=controls,answer");
  await expect(offer).toHaveCount(0);
});

test("a group that rounds to nobody reads the same everywhere", async ({ app }) => {
  await app.open("#/explore?example=nipt-trisomy-21&tab=table");
  await expect(app.result("fn")).toHaveText("<1");
  await expect(app.panel("people").getByRole("img")).toHaveAccessibleName(/<1 missed/);
  expect((await app.export("table", "CSV")).text).toContain("Test negative,0,");
  await app.reach("tree");
  expect((await app.export("tree", "SVG")).text).toContain("&lt;1");
});

test("results come from the rates, and people add up", async ({ app }) => {
  const cases = fixture("cases").filter(({ kind }) => kind === "rates");
  expect(cases).toHaveLength(3);
  for (const { input, expect: outcome } of cases) {
    const [sens, spec, prev] = [input.sensitivity, input.specificity, input.prevalence].map((rate) => rate * 100);
    await app.open(`#/explore?sens=${sens}&spec=${spec}&prev=${prev}&n=${input.population}`);
    await app.expectResults({ ppv: outcome.ppv, npv: outcome.npv });
    let everyone = 0;
    for (const [cell, exact] of Object.entries(outcome.unrounded)) {
      const people = Number(await app.result(cell).getAttribute("value"));
      expect(Math.abs(people - exact)).toBeLessThan(1);
      everyone += people;
    }
    expect(everyone).toBe(input.population);
  }
});

test("a group too rare to draw gets a larger cohort", async ({ app }) => {
  await app.open("#/explore?prev=0.02&n=1000");
  await expect(app.panel("people")).toContainText("Among these 1,000, fewer than one has it");
  await app.button("Show more people").click();
  await app.expectResults({ tp: 18, fn: 2 });
});

test("a second setting shows both answers", async ({ app }) => {
  await app.open();
  await app.button("Compare two settings").click();
  await app.expectResults({ ppv: 18 / 19 }, "second");
  await app.expectResults({ ppv: 180 / 670 });
  await expect(app.panel("curve").getByRole("img")).toHaveAccessibleName(/At 2%: 27%.*At 50%: 95%/);
  await app.panel("people").getByRole("button", { name: "Second setting" }).click();
  await app.expectResults({ tp: 4500, fp: 250, accuracy: 0.925 }, "second");
  await app.expectResults({ accuracy: 0.949 });
  await app.reach("tree");
  await expect(app.panel("tree").getByRole("img")).toHaveAccessibleName(/4,500 test positive/);
});

test("the table transposes, and the people zoom in", async ({ app }) => {
  await app.open();
  await app.reach("table");
  await app.button("Transpose").click();
  await expect(app.panel("table").getByRole("row").nth(1)).toHaveText(/^Disease\s*180.*20.*200\s*$/);
  await app.button("Positives only").click();
  await expect(app.panel("people").getByRole("img")).toHaveAccessibleName(/490 false alarms\.$/);
});

test("a metric lights up its numerator and denominator", async ({ app }) => {
  await app.open("#/explore?tab=metrics");
  await expect(app.panel("metrics").getByRole("listitem")).toHaveCount(19);
  const people = await app.picture("people");
  await metricRow(app, "False discovery rate").focus();
  await expect(app.panel("metrics").locator("td.numerator")).toHaveText([/^490/]);
  await expect(app.panel("metrics").locator("td.denominator")).toHaveText([/^180/, /^490/, /^670/]);
  await expect.poll(() => app.picture("people")).not.toBe(people);
});

test("a published example gives its source, and names can be changed", async ({ app, page }) => {
  await app.open();
  await app.list("Example").selectOption("mammography");
  await expect(page.getByRole("link", { name: /Lehman CD/ })).toBeVisible();
  await page.getByText("Rename").click();
  await app.field("Condition").fill("<b>gout</b>");
  await expect(app.panel("answer")).toContainText("have <b>gout</b>");
});

test("a screen reader hears the answer once the slider rests", async ({ app, page }) => {
  await app.open();
  await app.slider("Sensitivity").press("End");
  await expect(page.getByRole("status").filter({ hasText: "PPV" })).toContainText("Of 690 people who test positive");
});

test("no mix of extremes shows NaN", async ({ app, page }) => {
  const ends = [0, 0.001, 99.99, 100];
  for (const keys of ends.flatMap((a) => ends.flatMap((b) => ends.map((c) => `sens=${a}&spec=${b}&prev=${c}`)))) {
    await app.open(`#/explore?${keys}`);
    expect(await page.getByRole("main").innerHTML(), keys).not.toMatch(/NaN|-0%/);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the answers and sliders fit, and the PPV stays in view", async ({ app }) => {
    await app.open();
    for (const part of [app.result("npv"), ...["Sensitivity", "Specificity", "Prevalence"].map(app.slider)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await app.panel("roc").scrollIntoViewIfNeeded();
    await expect(app.result("ppv")).toBeInViewport({ ratio: 1 });
  });

  test("each tap on a metric opens or closes its table", async ({ app }) => {
    await app.open("#/explore?tab=metrics");
    for (const tables of [1, 0, 1]) {
      await metricRow(app, "Specificity").tap();
      await expect(app.panel("metrics").getByRole("table")).toHaveCount(tables);
    }
  });
});

test("a ratio is marked with the numbers that make it, in view on a short screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await app.open("#/explore?prev2=50&tab=metrics");
  await page.getByText("Rename").click();
  const row = metricRow(app, "Positive likelihood ratio");
  await row.evaluate((row) => row.scrollIntoView({ block: "end" }));
  await row.hover();
  await expect(app.panel("metrics")).toContainText(/sensitivity: 180 of 200 FPR: 490 of 9,800/);
  await expect(app.panel("metrics").getByRole("table")).toBeInViewport({ ratio: 1 });
});

test("a study is credited only with its own names and figures", async ({ app, page }) => {
  for (const [field, text] of [
    ["Test", "PSA"],
    ["Sensitivity", "50"],
  ]) {
    await page.goto("about:blank");
    await app.open("#/explore?example=mammography");
    await page.getByText("Rename").click();
    await expect(page.getByRole("main")).toContainText("Lehman");
    await app.field(field).fill(text);
    await expect(page.getByRole("main")).not.toContainText(/Lehman|mammogram\b(?!”)/);
  }
});
