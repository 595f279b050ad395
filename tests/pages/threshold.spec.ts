import { expect, fixture, test } from "../support/app.ts";

test("the test comes along from Explore, and a drag moves everything but the curve", async ({ app, page }) => {
  await app.open("#/explore?sens=80&spec=90&prev=10");
  await page.getByRole("link", { name: "Move this test’s threshold" }).click();
  await expect(app.panel("scores")).toBeVisible();
  // Φ((0.841621 + 1.281552) / √2)
  await app.expectResults({ sensitivity: 0.8, tp: 800, fp: 900, ppv: 8 / 17 });
  const auc = Number(await app.result("auc").getAttribute("value"));
  expect(auc).toBeCloseTo(0.93336, 4);
  for (const inTab of [["roc", "sweep"], ["precision"]]) {
    const figures = ["scores", ...inTab];
    await app.reach(inTab[0]);
    for (const dragged of figures) {
      await app.field("Threshold").fill("-1,5");
      await expect(app.panel("answer")).toContainText("≥ −1.50");
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const before = await Promise.all(figures.map((figure) => app.picture(figure)));
      await app.drag(app.panel(dragged).locator("canvas"), [0.5, 0.5], [0.45, 0.4]);
      for (const [place, figure] of figures.entries()) {
        await expect.poll(() => app.picture(figure), `${figure} follows ${dragged}`).not.toBe(before[place]);
      }
      await app.expectResults({ auc });
    }
  }
});

test("a rule's number stands beside the rule", async ({ app }) => {
  await app.open("#/threshold");
  await app.list("Rule").selectOption("Required sensitivity");
  await app.field("Required sensitivity or specificity").fill("99");
  await app.expectResults({ sensitivity: 0.99 });
});

test("each rule finds the reference's optimum", async ({ app }) => {
  const cases = fixture("special").binormal.filter(({ youden }) => youden.point);
  for (const { sensitivity, specificity, sd_ratio, youden, least_cost } of cases.slice(0, 6)) {
    const curve = `#/threshold?sens=${100 * sensitivity}&spec=${100 * specificity}&sd=${sd_ratio}`;
    await app.open(`${curve}&rule=youden`);
    await app.expectResults({ sensitivity: youden.point.sensitivity });
    const [{ prevalence, cost_fn, cost_fp, point }] = least_cost;
    await app.open(`${curve}&rule=cost&cost=${cost_fn / cost_fp}&prev=${100 * prevalence}`);
    await app.expectResults({ specificity: point.specificity });
  }
});

test("says when the best choice is to call nobody positive", async ({ app }) => {
  await app.open("#/threshold?sens=70&spec=70&sd=0.5&cost=1");
  await app.list("Rule").selectOption("Least cost");
  await expect(app.panel("answer")).toContainText("call nobody positive");
  await app.expectResults({ fn: 200, fp: 0, ppv: "undefined" });
});

test("a test at 100% has no curve, and there is a way on", async ({ app }) => {
  await app.open("#/threshold?sens=100");
  await expect(app.alert()).toContainText("exactly 0% or 100%");
  await app.button("Use 0.1% or 99.9% instead").click();
  await app.expectResults({ sensitivity: 0.999 });
});

test("the optimism of tuning is seeded, and shrinks as the set grows", async ({ app, page }) => {
  const optimism = async () => Number(await app.result("optimism").getAttribute("value"));
  await app.open("#/threshold?set=20&tab=tuning");
  const small = await optimism();
  await page.reload();
  expect(await optimism()).toBe(small);
  await app.field("Test set size").fill("500");
  await expect.poll(optimism).toBeLessThan(small / 4);
  const shown = async (slug) => Number.parseFloat(await app.result(slug).innerText());
  expect(await shown("optimism")).toBeCloseTo((await shown("mean_reported")) - (await shown("mean_truth")), 6);
  expect((await app.export("tuning", "SVG")).text).toContain("500 people each");
});

test("with no separation, the best threshold is nobody or everybody", async ({ app }) => {
  for (const [rule, words] of [
    ["Least cost", /nobody/i],
    ["Best F1", /everybody|everyone/i],
  ]) {
    await app.open("#/threshold");
    await app.slider("Separation (AUC)").press("Home");
    await app.list("Rule").selectOption(rule);
    await expect(app.panel("answer")).toContainText(words);
  }
});

test("with a wide curve, the threshold follows a drag and stays where a rule left it", async ({ app, page }) => {
  await app.open("#/threshold?sd=4&rule=sens&target=50");
  // The mean with the disease: 1.6449 + 4 × 1.2816
  await expect(app.field("Threshold")).toHaveValue("≥ 6.77");
  await app.list("Rule").selectOption("By hand");
  await page.reload();
  await expect(app.field("Threshold")).toHaveValue("≥ 6.77");
  await app.drag(app.panel("scores").locator("canvas"), [0.5, 0.6], [0.8, 0.6]);
  await expect(app.field("Threshold")).toHaveValue(/≥ 1[45]\./);
});
