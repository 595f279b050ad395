import { expect, fixture, test } from "../support/app.ts";

const cells = ({ both_positive, first_only, second_only, both_negative }) =>
  [both_positive, first_only, second_only, both_negative].join();

test("every reference comparison matches", async ({ app, page }) => {
  await app.open("#/compare");
  for (const pair of fixture("clinical").paired) {
    const expected = {};
    for (const rate of ["sensitivity", "specificity"]) {
      const { difference, newcombe_ci95, exact_p, first, second } = pair[rate];
      const [low, high] = newcombe_ci95 ?? [null, null];
      const near = (value) => (value === null ? "undefined" : expect.closeTo(value, 9));
      expected[`${rate}_difference`] = near(difference);
      expected[`${rate}_difference_low`] = near(low);
      expected[`${rate}_difference_high`] = near(high);
      expected[`${rate} first`] = near(first);
      expected[`${rate} second`] = near(second);
      expected[`p_value ${rate}`] = near(exact_p);
    }
    await page.goto(`${app.address}#/compare?d=${cells(pair.with_disease)}&h=${cells(pair.without_disease)}`);
    const hooks = () =>
      page.locator("data[data-metric]").evaluateAll((all: HTMLDataElement[]) => {
        const name = ({ dataset }) => [dataset.metric, dataset.class].join(" ").trim();
        return Object.fromEntries(all.map((it) => [name(it), it.value === "undefined" ? it.value : +it.value]));
      });
    await expect.poll(hooks, pair.name).toMatchObject(expected);
    await expect(page.locator("main")).not.toContainText(/NaN|equivalent|the same/);
  }
});

test("opens on a made-up trade-off, which can be swapped, saved and opened as a study", async ({ app }) => {
  await app.open("#/compare");
  await expect(app.panel("answer")).toContainText(/made-up example it is a trade-off: Test A finds.*14.0.*Test B/);
  await app.field("First test").fill("CT");
  await app.button("Swap the tests").click();
  await app.expectResults({ sensitivity_difference: -0.14, specificity_difference: 0.04 });
  await expect(app.panel("answer")).toContainText(/made-up example.*CT finds more cases/);
  expect((await app.export("people", "CSV")).text).toContain("With the disease,4,18,68,10");
  await app.tab("Each test alone");
  await app.link("Open CT as a 2×2 study").click();
  await app.expectResults({ tp: 86, fp: 44, fn: 14, tn: 356 });
});

test("a paste fills several boxes, and the paragraph waits until no count is the example's", async ({ app, page }) => {
  await app.open("#/compare?tab=report");
  await app.paste("With the disease: both tests positive", "20\t5\n0\t0");
  await expect(app.field("Results paragraph")).toHaveValue(/^4 counts are still the example’s[^%]*$/);
  await app.paste("Without the disease: both tests positive", "8\t0\n0\t92");
  // Twice (1/2)^5 is 0.0625.
  await expect(app.field("Results paragraph")).toHaveValue(
    /25 people with the disease and 100 without.*\+20.0 percentage points.*p = 0.063.*borderline.*agreed on everyone/,
  );
  await expect(app.panel("answer")).toContainText(/no clear difference, though sensitivity is borderline.*3.7 higher/);
  await page.goBack();
  await expect(app.field("Without the disease: both tests positive")).toHaveValue("20");
});

test("an empty group gets words, and bad counts a message", async ({ app, page }) => {
  await app.open("#/compare?d=0,0,0,0&h=3,2,1,40");
  await expect(app.panel("answer")).toContainText("sensitivity cannot be compared, as nobody has the disease");
  await app.open("#/compare?d=1,2,3");
  await expect(app.alert()).toContainText(/d=1,2,3.*Give four counts/);
  await expect(page.locator("data:visible")).toHaveCount(0);
});

test("a link can ask first", async ({ app, page }) => {
  await app.open("#/compare?ask=specificity_difference");
  await expect(page.locator("data")).toHaveCount(0);
  await app.button("Test B, clearly").click();
  await expect(page.locator(".feedback.right")).toContainText("−4.0 percentage points");
  await app.expectResults({ specificity_difference: -0.04 });
});
