import { expect, fixture, PHONE, test } from "../support/app.ts";
import { answer, pasteTable, question } from "../support/cases.ts";

const clinical = fixture("clinical");
const TWELVE = "d=0,1,2,3,5,8,13,21,34,55,89,144&h=144,89,55,34,21,13,8,5,3,2,1,0&testat=2&treatat=80";

test("every reference case matches through its link", async ({ app, page }) => {
  await app.open("#/levels");
  const number = (text) => (text === "undefined" ? null : text === "inf" ? text : Number(text));
  for (const [place, given] of [...clinical.levels, ...clinical.given_ratios].entries()) {
    const [result, first] = [place % given.levels.length, place % 3];
    const names = given.levels.map((_, level) => `${place}-${level}`);
    const pre = [0, 1, 2].map((step) => Math.round(100 * given.pre_test[(first + step) % 3]));
    const figures = given.with_disease
      ? `d=${given.with_disease}&h=${given.without_disease}`
      : `lr=${given.levels.map(({ lr }) => lr)}`;
    await page.evaluate(
      (hash) => {
        location.hash = hash;
      },
      `#/levels?${figures}&names=${names}&pre=${pre}&result=${result + 1}`,
    );
    await expect(app.result("lr", names[0])).toBeAttached();
    const hooks = await page
      .locator("data[data-metric]")
      .evaluateAll((all) => all.map(({ dataset, value }) => [`${dataset.metric}@${dataset.class ?? ""}`, value]));
    const expected = { "posttest@": given.levels[result].post_test[first] };
    for (const [level, { lr, lr_ci95, haldane }] of given.levels.entries()) {
      // A corrected interval opens out to reach its estimate.
      const corrected = haldane && (lr === 0 ? [0, haldane.lr_ci95[1]] : [haldane.lr_ci95[0], "inf"]);
      // So does one that would have no width.
      const limits = lr_ci95?.[0] === lr_ci95?.[1] ? corrected : lr_ci95;
      expected[`lr@${names[level]}`] = lr;
      limits?.forEach((limit, end) => {
        expected[`lr_${end ? "high" : "low"}@${names[level]}`] = limit;
      });
    }
    if (given.with_disease) {
      const [low, high] = given.delong_ci95 ?? [];
      Object.assign(expected, { "auc@": given.auc }, low < high && { "auc_low@": low, "auc_high@": high });
    }
    const near = (value) => (typeof value === "number" ? expect.closeTo(value, value > 10 ? 6 : 8) : value);
    expect(Object.fromEntries(hooks.map(([key, value]) => [key, number(value)])), given.name).toMatchObject(
      Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value)])),
    );
    expect(await page.locator("main").innerText()).not.toContain("NaN");
  }
});

test("a typed D-dimer finds its level, or says why not, and goes on to One patient", async ({ app, page }) => {
  await app.open("#/levels");
  const chosen = app.panel("grid").locator("[aria-current]");
  await expect(chosen).toHaveText("4.2% test further");
  await expect(app.panel("answer")).toContainText(/about 4 have pulmonary embolism.*positive, yet.*less likely/);
  await expect(app.panel("grid")).toContainText(/threshold that the study used.*fitted approximation.*Kohn/);
  await expect(app.panel("cutoff")).toContainText(/22%.*4.2%.*another source.*Patel/);
  await expect(page.locator('[data-metric="lr_low"]')).toHaveCount(0);
  await app.field("Result, ng/mL").fill("5.2");
  await app.field("Result, ng/mL").blur();
  await expect(app.alert()).toContainText("If your laboratory reports mg/L");
  await expect(app.result("posttest")).toBeHidden();
  await app.field("Result, ng/mL").fill("499.5");
  await app.field("Result, ng/mL").blur();
  await expect(app.alert()).toContainText("falls between “250–499” and “500–749”");
  await expect(app.panel("answer").locator(".headline")).toBeHidden();
  await app.list("Level").selectOption("250–499");
  await expect(chosen).toHaveText("2.2% rule out");
  await app.field("Result, ng/mL").fill("5,000");
  await app.expectResults({ posttest: 24 / 41 });
  await app.link("Use this result in One patient").click();
  await expect(app.panel("answer")).toContainText("the result “D-dimer ≥ 5,000 ng/mL”, about 59 have pulmonary");
  await page.goBack();
  await app.button("See it with counts: ferritin").click();
  await app.list("Positive from").selectOption("> 45–100");
  await expect(app.panel("cutoff")).toContainText("sensitivity of 90.6% and a specificity of 72%");
});

test("zero cells, empty levels and disorder get words", async ({ app }) => {
  await app.open("#/levels?example=bi-rads&result=1&testat=2");
  await expect(app.panel("grid").locator("[aria-current]")).toHaveText("0% to 14% not sure");
  await expect(app.panel("answer")).toContainText("about 14 could still have breast cancer");
  await app.link("Use this limit in One patient").click();
  await expect(app.result("posttest")).toHaveText("14%");
  await app.open("#/levels?d=5,0,25,8&h=60,0,15,40&result=2");
  await expect(app.panel("grid")).toContainText(/Nobody had the result “Level 2”.*out of order: “Level 3”/);
  await expect(app.panel("grid")).not.toContainText(/embolism|ng\/mL|Kohn|rule out/);
});

test("levels are pasted and edited, and Back restores them", async ({ app, page }) => {
  await app.open("#/levels?tab=editor");
  await pasteTable(app, "\tA\tB\n≤18\t2 (1%)\t47 (55%)\n>18 to 45\t13\t23\n>45 to 100\t27\t7\n>100\t108\t8");
  await expect(question(app)).toContainText("Did 150 or 85 people really have the disease?");
  await answer(app, "85");
  await app.expectResults({ auc: 0.9050980392 });
  await expect(app.panel("grid")).not.toContainText(/Kohn|ng\/mL|rule out/);
  await app.button("Likelihood ratios").click();
  await app.field("Likelihood ratio of level 1").fill("1/8");
  await app.expectResults({ lr: 0.125 }, ">100");
  await app.button("Counts").click();
  await app.button("Reverse the order").click();
  await app.expectResults({ auc: 1 - 0.9050980392 });
  await app.button("Remove level 1").dblclick();
  await expect(app.button("Add a level")).toBeFocused();
  await expect(app.panel("grid").getByRole("rowheader")).toHaveCount(3);
  await page.goBack();
  await expect(app.field("Level 1, with the disease")).toHaveValue("47");
});

test("the patient's column keeps its place until a drag ends", async ({ app }) => {
  await app.open("#/levels?lr=0.1,10&pre=20,5,50");
  const duringDrag = await app.slider("Pre-test probability").evaluate(async (slider) => {
    slider.value = 10;
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("th.group")].map((heading) => heading.textContent);
  });
  expect(duringDrag[1]).toMatch(/^Patient 0\./);
  await expect(app.panel("grid").locator("th.group")).toHaveText([/^Patient 0\./, "5% before", "50% before"]);
});

test("neither a narrow interval nor a rare case is shown as nothing", async ({ app }) => {
  await app.open("#/levels?d=100000000,300000000&h=300000000,100000000&pre=50");
  await expect(app.panel("answer")).toContainText("75% (its whole 95% CI rounds to this)");
  await expect(app.panel("answer").getByRole("img")).toHaveCount(1);
  await app.open("#/levels?lr=0.004,10&pre=1&result=1");
  await expect(app.panel("answer")).toContainText("Of 100,000 patients like this one, about 4 have");
  await expect(app.panel("answer")).toContainText("too rare to draw");
  await expect(app.panel("answer").getByRole("img")).toHaveCount(0);
});

test("a question hides the answer until it is guessed", async ({ app }) => {
  await app.open("#/levels?ask=posttest");
  await expect(app.result("posttest")).toHaveCount(0);
  await app.root.getByRole("textbox").fill("4");
  await app.root.getByRole("textbox").press("Enter");
  await expect(app.result("posttest")).toHaveText("4.2%");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long name wraps under the answer", async ({ app }) => {
    await app.open("#/levels?example=ferritin&test=Serum+ferritin+by+chemiluminescent+immunoassay");
    const { x, width } = await app.panel("answer").locator(".headline").boundingBox();
    expect(x + width).toBeLessThan(PHONE.viewport.width);
  });

  test("twelve levels fit, can be tapped, and save", async ({ app }) => {
    await app.open(`#/levels?${TWELVE}`);
    const grid = app.panel("grid");
    expect(await grid.locator(".scroll").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await app.expectNoSidewaysScroll();
    await grid
      .getByRole("row", { name: /^Level 7 / })
      .getByRole("cell")
      .last()
      .tap();
    await app.expectResults({ posttest: 13 / 21 });
    expect((await app.export("grid", "CSV")).text).toMatch(/^Level 7,1\.62\d*,0\.68\d+,3\.87\d+,log,13,8,/m);
    expect((await app.export("grid", "SVG")).text).toContain("Level 12");
  });
});
