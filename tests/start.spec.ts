import { firstLoad, total } from "../bench/size.ts";
import { expect, test } from "./support/app.ts";

test("the first load has not grown", async ({ app, browser }) => {
  const bytes = total(await firstLoad(browser, app.address));
  expect(bytes).toBeGreaterThan(50_000);
  // The goal, and why it is missed, are in docs/performance.md. This only stops the figure from growing unseen.
  expect(bytes).toBeLessThanOrEqual(550_000);
});

test("without WebAssembly the page says why", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.address);
  await expect(app.alert()).toContainText("needs WebAssembly");
});

test("works where history, canvas and storage are refused", async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    History.prototype.replaceState = History.prototype.pushState = refuse;
    HTMLCanvasElement.prototype.getContext = () => null;
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await app.open();
  await app.field("Prevalence").fill("50");
  await app.expectResults({ ppv: 18 / 19 });
  await app.button("Reset").click();
  await app.expectResults({ ppv: 180 / 670 });
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says why", async ({ app, page }) => {
    await page.goto(app.address);
    await expect(page.locator("#starting")).toBeVisible();
    await expect(page.locator("#starting")).toContainText("needs JavaScript");
  });
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2.5 });

  test("figures have one pixel for each of the screen's", async ({ app }) => {
    await app.open();
    const canvas = app.panel("roc").locator("canvas");
    await expect.poll(() => canvas.evaluate((it) => it.width / it.getBoundingClientRect().width)).toBeCloseTo(2.5, 2);
  });
});

test.describe("when a later part does not load", () => {
  test.use({ serviceWorkers: "block" });

  test("the page says so, and can try again", async ({ app, page }) => {
    await app.open();
    await page.route("**/*.wasm", (route) => route.abort());
    await app.button("Share").click();
    await expect(app.alert()).toContainText("did not load");
    await page.unrouteAll();
    await app.button("Try again").click();
    await expect(app.field("Link")).toHaveValue(/sens=90/);
  });
});
