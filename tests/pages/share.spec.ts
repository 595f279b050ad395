import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { App, expect, test } from "../support/app.ts";

const SITE = "Address where Posttest is hosted";

test("the link and QR code use the hosted address", async ({ app, page }) => {
  await app.open("#/explore?sens=80&condition=caf%C3%A9");
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("Students cannot reach this address");
  await app.field(SITE).fill(" example.edu/stats/#/old ");
  const link = "https://example.edu/stats/#/explore?sens=80&spec=95&prev=2&condition=caf%C3%A9";
  await expect(app.field("Link")).toHaveValue(link);
  const pixels = await page.getByRole("img", { name: "QR code" }).evaluate((code) => {
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(code, 0, 0, 400, 400);
    return [...context.getImageData(0, 0, 400, 400).data];
  });
  expect(jsQR(new Uint8ClampedArray(pixels), 400, 400)?.data).toBe(link);
  await app.expectAccessible();
});

test("where copying is refused, the text is left selected", async ({ app, page }) => {
  await page.addInitScript(() => {
    Document.prototype.execCommand = () => false;
  });
  await app.open();
  await app.button("Share").click();
  await app.button("Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Copy it with Ctrl+C");
  expect(await app.field("Link").evaluate((box) => box.selectionEnd - box.selectionStart)).toBeGreaterThan(30);
});

test("the embed code is one plain frame that fits the chosen panels", async ({ app, page }) => {
  await app.open(`#/explore?test=${encodeURIComponent('"><script>')}`);
  const entries = await page.evaluate(() => history.length);
  await app.button("Share").click();
  await page.getByRole("checkbox", { name: "ROC plot" }).check();
  await page.getByRole("checkbox", { name: "Sliders" }).uncheck();
  const preview = page.frameLocator("iframe.column");
  await expect(preview.locator("[data-figure]")).toHaveCount(3);
  await expect(preview.locator('[data-figure="roc"]')).toBeAttached();
  const spare = async () => {
    const height = /height="(\d+)"/.exec(await app.field("Embed code").inputValue())[1];
    return Math.abs(height - 20 - (await preview.locator("body").evaluate((body) => body.offsetHeight)));
  };
  await expect.poll(spare).toBeLessThan(2);
  expect(await app.field("Embed code").inputValue()).toMatch(
    /^<iframe src="[^"<>]*embed=1&amp;show=answer,people,roc" title="[^<>]*><\/iframe>\n<p><a href="[^"<>]*">[^<>]*<\/a><\/p>$/,
  );
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the downloaded file opens offline on the same screen, and can copy itself", async ({ app, page, context }) => {
  const name = '"></script><b>$&';
  await app.open(`#/explore?prev=50&condition=${encodeURIComponent(name)}`);
  for (const generation of [1, 2]) {
    await app.button("Share").click();
    const { path, bytes } = await app.download("Download for offline use");
    // The goal is in docs/performance.md. This only stops the figure from growing unseen.
    expect(bytes.length, `copy ${generation}`).toBeLessThanOrEqual(2_750_000);
    await context.setOffline(true);
    await page.goto("about:blank");
    await new App(page, pathToFileURL(path).href).open();
    await app.expectResults({ ppv: 18 / 19 });
    await expect(app.panel("answer")).toContainText(name);
  }
});

test("500 quick slider moves leave the right address", async ({ app, page }) => {
  await app.open();
  await app.slider("Sensitivity").evaluate(async (slider) => {
    for (let step = 0; step <= 500; step++) {
      slider.value = String(20 + ((step * 7) % 61));
      slider.dispatchEvent(new Event("input"));
      slider.dispatchEvent(new Event("change"));
      await new Promise((next) => setTimeout(next));
    }
  });
  await expect(page).toHaveURL(/sens=43&spec=95&prev=2$/);
});

test("an over-long link gives a message", async ({ app }) => {
  await app.open(`#/explore?test=${"x".repeat(30_000)}`);
  await expect(app.alert()).toContainText("too long");
});
