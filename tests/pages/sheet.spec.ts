import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { type App, expect, test } from "../support/app.ts";

const SITE = "Address where Posttest is hosted";
const TICK = "Put them in the link and QR code";
const STEPS = "We will phone you.\n<b>Bring</b> this & your tablets.";

const scan = async (app: App) => {
  const side = 600;
  const grey = await app
    .panel("sheet")
    .getByRole("img", { name: "QR code" })
    .evaluate((code, side) => {
      const context = new OffscreenCanvas(side, side).getContext("2d");
      context.drawImage(code, 0, 0, side, side);
      const { data } = context.getImageData(0, 0, side, side);
      return Array.from({ length: side * side }, (_, pixel) => (data[pixel * 4] > 127 ? 1 : 0)).join("");
    }, side);
  const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, byte) => 255 * Number(grey[byte >> 2]));
  return jsQR(pixels, side, side)?.data;
};

const printedPages = async (page: Page, format: string) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("the sheet says what each result means, in plain words", async ({ app }) => {
  const sheet = app.panel("sheet");
  await app.open("#/sheet");
  await app.expectResults({ posttest: (0.869 * 0.0059) / (0.869 * 0.0059 + 0.111 * 0.9941) });
  await expect(sheet).toContainText("Your mammogram was positive.");
  await expect(sheet).toContainText("Source: Lehman");
  await expect(sheet.getByRole("img")).toHaveAccessibleName(/^About 4 have breast cancer\. About 96 do not/);
  await expect(sheet).not.toContainText(/sensitiv|specific|prevalence|PPV/i);
  await app.expectAccessible();
  await app.button("1,000").click();
  await expect(sheet.getByRole("definition")).toHaveText(["about 6 in 1,000", "about 44 in 1,000"]);
  await app.button("Negative").click();
  await expect(app.result("posttest")).toHaveText("fewer than 1 in 1,000");
  expect((await app.export("sheet", "SVG")).text).toContain("More than 999 do not.");
  await app.field("Sensitivity").fill("80");
  await expect(sheet).toContainText("Your clinician entered these figures.");
  await expect(sheet).not.toContainText("Lehman");

  for (const [keys, posttest, words] of [
    ["sens=90&spec=95&prev=2&result=pos", 18 / 67, "Most people with this result do not have the disease."],
    ["sens=60&spec=90&prev=50&result=neg", 4 / 13, "not an all-clear. Many people with this result still"],
    ["sens=30&spec=70&prev=10", 0.1, "tells you nothing"],
    ["sens=20&spec=40&prev=50&result=neg", 2 / 3, "points the wrong way"],
    ["sens=90&spec=100&prev=2", 1, "that is not certain"],
    ["example=always-negative", "undefined", "nobody would get a positive result"],
  ] as const) {
    await app.open(`#/sheet?${keys}`);
    await expect(sheet).toContainText(words);
    await app.expectResults({ posttest });
  }
  await app.open("#/sheet?sens=90&ask=posttest");
  await expect(sheet).toHaveCount(0);
  await app.button("Show the answer").click();
  await expect(sheet).toContainText("about 27 in 100");
  await app.open("#/sheet?result=maybe");
  await expect(app.alert()).toContainText("“result=maybe”");
  await expect(app.result("posttest")).toBeHidden();
  await expect(app.button("Print")).toBeDisabled();
});

test("a chance before the test that is only an example says so beside its figure", async ({ app }) => {
  await app.open("#/sheet?example=d-dimer");
  const before = app.panel("sheet").getByRole("definition").first();
  await expect(before).toHaveText("about 15 in 100 (only an example)");
  await app.field("Prevalence").fill("20");
  await expect(before).toHaveText("about 20 in 100");
});

test("the next steps are kept in the tab, and enter a link only on request", async ({ app, page }) => {
  await app.open("#/sheet?example=d-dimer&result=neg");
  await expect(app.panel("controls")).toContainText("a phone cannot reach this copy");
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await app.field(SITE).fill("example.edu/stats/");
  await app.field("Next steps").fill(STEPS);
  await page.reload();
  await app.link("One patient").click();
  await app.link("Patient sheet").click();
  await expect(app.field("Next steps")).toHaveValue(STEPS);
  await expect(app.panel("sheet")).toContainText("<b>Bring</b> this & your tablets.");

  const plain = await scan(app);
  expect(plain).toMatch(/^https:\/\/example\.edu\/stats\/#\/sheet\?.*&result=neg&embed=1&show=sheet$/);
  await app.button("Share").click();
  const preview = page.frameLocator("iframe.column").locator('[data-figure="sheet"]');
  await expect(preview).toContainText("D-dimer");
  const shared = [app.field("Link").inputValue(), app.field("Embed code").inputValue(), preview.textContent()];
  const stored = page.evaluate(() => JSON.stringify(localStorage));
  expect([page.url(), plain, ...(await Promise.all([...shared, stored]))].join()).not.toContain("tablets");
  await app.button("Close").click();

  await page.getByRole("checkbox", { name: TICK }).check();
  await expect(page).toHaveURL(/tablets/);
  const withSteps = await scan(app);
  await app.field("Next steps").fill("x".repeat(401));
  await expect(app.alert()).toContainText("too long for the sheet");
  await expect(app.field("Next steps")).toHaveValue("x".repeat(401));
  await expect(app.button("Print")).toBeDisabled();
  await expect(page).not.toHaveURL(/next=/);

  await page.setViewportSize({ width: 320, height: 700 });
  await app.open(new URL(withSteps).hash);
  await expect(page.locator(".masthead, [data-figure=controls]")).toHaveCount(0);
  await expect(app.panel("sheet")).toContainText("<b>Bring</b> this & your tablets.");
  await app.expectResults({ posttest: (0.03 * 0.15) / (0.03 * 0.15 + 0.41 * 0.85) });
  await app.expectNoSidewaysScroll();
});

test("next steps do not follow to another result, and clearing them can be undone", async ({ app, page }) => {
  await app.open("#/sheet?example=fit&result=neg");
  await app.field("Next steps").fill(STEPS);
  await page.getByRole("checkbox", { name: TICK }).check();
  await expect(page).toHaveURL(/tablets/);
  await app.panel("controls").getByText("Positive", { exact: true }).click();
  await expect(page).toHaveURL(/result=pos$/);
  await page.reload();
  await expect(app.field("Next steps")).toHaveValue(STEPS);
  await expect(app.panel("sheet")).not.toContainText("tablets");
  await app.button("Put them on this sheet").click();
  await expect(app.panel("sheet")).toContainText("tablets");
  expect((await app.export("sheet", "SVG")).text).toContain("tablets");
  await app.button("Clear").click();
  await expect(app.panel("sheet")).not.toContainText("tablets");
  await app.button("Undo").click();
  await expect(app.field("Next steps")).toHaveValue(STEPS);
});

test("the fullest sheet and the emptiest each print alone on one page", async ({ app, page }) => {
  const name = "WWWWWWWWW ".repeat(6).replace(/ $/, "W");
  const steps = `${"W\n".repeat(5)}${"W".repeat(390)}`;
  const fullest = new URLSearchParams({ test: name, condition: name, next: steps, people: "1000", theme: "dark" });
  for (const keys of [`sens=52&spec=50&prev=30&${fullest}`, "example=nipt-trisomy-21"]) {
    await app.open(`#/sheet?${keys}`);
    await app.field(SITE).fill("example.edu/stats/");
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    expect([await printedPages(page, "A4"), await printedPages(page, "Letter")]).toEqual([1, 1]);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".ruled")).toBeVisible();
  await expect(page.locator(":is(.masthead, h1, footer, .caption, button, input):visible")).toHaveCount(0);
});
