// Expected values are Bayes' rule by hand, or come from the fixtures.

import { expect, fixture, PHONE, test } from "../support/app.ts";

test("keys reach 99.9% and 99.99%, and both ends", async ({ app }) => {
  await app.open();
  await app.slider("Specificity").press("End");
  await app.expectResults({ ppv: 1, lr_positive: "inf" });
  for (const stop of ["99.99%", "99.95%", "99.9%"]) {
    await app.slider("Specificity").press("ArrowLeft");
    await expect(app.field("Specificity")).toHaveValue(stop);
  }
  await app.slider("Prevalence").press("Home");
  await app.expectResults({ ppv: 0, npv: 1, sensitivity: 0.9 });
  await app.slider("Prevalence").press("ArrowRight");
  await expect(app.panel("controls")).toContainText("1 in 100,000");
});

test("dragging a slider redraws the figures that depend on it", async ({ app }) => {
  await app.open();
  const pictures = () => Promise.all(["people", "curve", "roc"].map((panel) => app.picture(panel)));
  await expect.poll(async () => Math.min(...(await pictures()).map((png) => png.length))).toBeGreaterThan(5000);
  const before = await pictures();
  await app.drag(app.slider("Prevalence"), [0.5, 0.5], [0.83, 0.5]);
  await expect(app.field("Prevalence")).toHaveValue("50%");
  await app.expectResults({ ppv: 18 / 19, tp: 4500 });
  const changed = async () => (await pictures()).map((png, index) => png !== before[index]);
  await expect.poll(changed).toEqual([true, true, false]);
  await app.reach("tree");
  await expect(app.panel("tree").getByRole("img")).toHaveAccessibleName(/5,000 have the disease: 4,500 test positive/);
});

test("fields take numbers as people type them", async ({ app }) => {
  await app.open();
  const cases = fixture("cases").filter(({ field }) => field === "percent");
  expect(cases).toHaveLength(10);
  for (const { text, expect: outcome } of cases) {
    await app.field("Sensitivity").fill(text);
    await app.field("Sensitivity").press("Enter");
    if (outcome.outcome === "result") {
      await app.expectResults({ sensitivity: outcome.value });
      await expect(app.result("ppv")).toBeVisible();
    } else {
      await expect(app.alert()).toContainText(/number|0 to 100/);
      await expect(app.field("Sensitivity")).toHaveValue(text);
      await expect(app.result("ppv")).toBeHidden();
    }
  }
});

test("a refused number does not leave one of its first digits behind", async ({ app, page }) => {
  await app.open();
  await app.field("Prevalence").selectText();
  await page.keyboard.type("120\n");
  await expect(app.alert()).toContainText("0 to 100");
  await expect(page).not.toHaveURL(/prev=1/);
  await app.button("Reset").click();
  await expect(app.field("Prevalence")).toHaveValue("2%");
  await expect(app.result("ppv")).toBeVisible();
});

test("the ROC point and the prevalence marker move the sliders", async ({ app }) => {
  await app.open();
  await app.drag(app.panel("roc").locator("canvas"), [0.17, 0.12], [-0.1, -0.1]);
  await app.expectResults({ sensitivity: 1, specificity: 1 });
  await expect(app.panel("roc")).toContainText("No curve is drawn");
  await app.button("Reset").click();
  await app.panel("curve").locator("canvas").hover();
  await expect(app.panel("curve")).toContainText("after a positive");
  await app.drag(app.panel("curve").locator("canvas"), [0.5, 0.55], [1.1, 0.5]);
  await expect(app.field("Prevalence")).toHaveValue("100%");
});

test("the address restores the screen on reload, paste and Back", async ({ app, page }) => {
  await app.open();
  await app.field("Prevalence").fill("1/800");
  await expect(page).toHaveURL(/prev=0\.125/);
  await page.reload();
  await expect(app.field("Prevalence")).toHaveValue("0.125%");
  await app.open("#/explore?sens=95&spec=95&prev=1");
  await app.expectResults({ ppv: 19 / 118 });
  await app.list("Example").selectOption("always-negative");
  await app.expectResults({ ppv: "undefined", accuracy: 0.99 });
  await page.goBack();
  await app.expectResults({ ppv: 19 / 118 });
  await page.goBack();
  await expect(app.field("Prevalence")).toHaveValue("0.125%");
});

test("a reload at once keeps all that was typed", async ({ app, page }) => {
  await app.open();
  await app.field("Prevalence").selectText();
  await page.keyboard.type("1 in 200", { delay: 30 });
  await page.reload();
  await expect(app.field("Prevalence")).toHaveValue("0.5%");
});

test("the Tab key follows the layout at any zoom", async ({ app, page }) => {
  await app.open();
  for (const width of [1366, 683, 341]) {
    await page.setViewportSize({ width, height: 384 });
    const boxes = await page
      .locator("[data-figure]:visible, .answer")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const drawn = boxes.filter(({ height }) => height > 0);
    for (const [place, box] of drawn.slice(1).entries()) {
      const before = drawn[place];
      expect(box.top >= before.top || box.left >= before.right, `part ${place + 1} at ${width}`).toBe(true);
    }
  }
});

test("a bad link names its fault and shows no result", async ({ app }) => {
  await app.open("#/explore?sens=120&prev=10");
  await expect(app.alert()).toContainText("sens=120");
  await expect(app.result("ppv")).toBeHidden();
  await app.button("Use the default instead").click();
  await app.expectResults({ ppv: 2 / 3 });
  await app.open("#/nowhere");
  await expect(app.alert()).toContainText("does not have");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe that starts on a slider's track scrolls and changes nothing", async ({ app, page }) => {
    await app.open();
    const box = await app.slider("Specificity").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 80, y: box.y + 18 });
    for (let step = 1; step < 12; step++) {
      await touch("touchMove", { x: 80, y: box.y + 18 - 15 * step });
    }
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(app.field("Specificity")).toHaveValue("95%");
  });

  test("a finger scrolls over a figure, and drags its handle", async ({ app, page }) => {
    await app.open("#/explore?sens=50&spec=50");
    const session = await page.context().newCDPSession(page);
    const canvas = app.panel("roc").locator("canvas");
    const swipe = async (across, down) => {
      await canvas.evaluate((canvas) => canvas.scrollIntoView({ block: "end" }));
      const [box, top] = [await canvas.boundingBox(), await page.evaluate(() => scrollY)];
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (const step of [20, 40, 60]) {
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - step }] });
        await page.waitForTimeout(100);
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return (await page.evaluate(() => scrollY)) - top;
    };
    expect(await swipe(0.56, 0.44)).toBe(0);
    await expect(app.field("Sensitivity")).toHaveValue(/^[78]\d%$/);
    expect(await swipe(0.85, 0.7)).toBeGreaterThan(20);
    await expect(app.field("Sensitivity")).toHaveValue(/^[78]\d%$/);
  });
});
