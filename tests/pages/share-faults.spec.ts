import { App, expect, test } from "../support/app.ts";
import { host } from "../support/server.ts";

async function present(app, panel: string) {
  await app.reach(panel);
  await app.panel(panel).getByLabel("Present or save").click();
  await app.button("Present").click();
  await expect(app.panel(panel)).toHaveAttribute("data-presented");
}

test("Your data works offline once the footer says so", async ({ page, way }) => {
  test.skip(way === "file", "The single file has no service worker.");
  const site = await host({ "/": "dist" });
  const app = new App(page, `${site.origin}/`);
  await app.open();
  await expect(page.getByText("Ready for offline use.")).toBeVisible();
  await site.close();
  await app.open("#/data");
  await app.expectResults({ n_used: 284 });
});

test("the matrix and intervals of a file of predicted labels can be presented", async ({ app }) => {
  await app.open("#/data");
  await app.upload("labels.csv", "actual,predicted\na,a\nb,b\nc,a\na,b\nc,c");
  for (const panel of ["matrix", "intervals"]) {
    await present(app, panel);
    await expect(app.alert()).toHaveCount(0);
    await expect(app.button("Stop presenting")).toBeInViewport();
    await app.button("Stop presenting").click();
  }
});

test("an embed fits a narrow page with no script", async ({ app, page }) => {
  await app.open();
  await app.button("Share").click();
  // A phone's height is over 900 px once it has been measured.
  await expect(app.field("Embed code")).toHaveValue(/height="7\d\d".*clamp\(.*, 1\d{3}px\)/);
  const code = await app.field("Embed code").inputValue();
  // A blank page may not frame a file.
  await page.goto(`${app.address}?course`);
  await page.setContent(code);
  const embed = page.frameLocator("iframe");
  await expect(embed.locator("[data-figure]")).toHaveCount(3);
  const spare = () => embed.locator("body").evaluate((body) => innerHeight - body.offsetHeight);
  for (const width of [360, 780]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(async () => Math.abs((await spare()) - 50), `at ${width} px`).toBeLessThanOrEqual(50);
  }
});

test("a figure fits the screen when it is presented after a question", async ({ app, page }) => {
  await app.open("#/explore?ask=ppv");
  await page.getByRole("textbox").fill("90");
  await page.keyboard.press("Enter");
  for (const panel of ["curve", "tree"]) {
    await present(app, panel);
    for (const part of [app.panel(panel), app.slider("Prevalence"), app.button("Stop presenting")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await app.button("Stop presenting").click();
  }
});

for (const [without, withIt, panel, reason] of [
  ["patient", "patient?tests=90:95:pos,80:70:pos", "Two tests as one", "exactly two tests"],
  ["study", "study?id=3&ih=4", "Indeterminate results", "a count of them"],
  ["paper?sens=90&spec=80", "paper", "The table behind the figures", "fits the figures"],
  ["data", "data?example=model", "Calibration", "predicted risks"],
]) {
  test(`${panel} is offered for an embed only when it has something to show`, async ({ app, page }) => {
    const dialog = page.getByRole("dialog");
    const box = dialog.getByRole("checkbox", { name: panel, exact: true });
    await app.open(`#/${without}`);
    await app.button("Share").click();
    await dialog.getByText("Why some panels are missing").click();
    await expect(dialog).toContainText(reason);
    await expect(box).toHaveCount(0);
    await app.button("Close").click();
    await app.open(`#/${withIt}`);
    await app.button("Share").click();
    await expect(box).toBeVisible();
  });
}

test("stopping a presentation returns to its panel", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await app.open();
  await present(app, "roc");
  await app.button("Stop presenting").click();
  await expect(app.panel("roc").getByLabel("Present or save")).toBeFocused();
  await expect(app.panel("roc")).toBeInViewport({ ratio: 0.9 });
});

test("Escape in the glossary leaves a presentation running", async ({ app, page }) => {
  await app.open();
  await present(app, "roc");
  // In the full screen, a real browser takes the key and only leaves the full screen.
  for (const pressEscape of [
    () => page.keyboard.press("Escape"),
    () => page.evaluate(() => document.exitFullscreen()),
  ]) {
    await app.button("PPV").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await pressEscape();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(app.panel("roc")).toHaveAttribute("data-presented");
  }
});

test("the copied table is clear of the word that confirms it", async ({ app }) => {
  await app.open("#/explore?tab=table");
  await app.panel("table").getByLabel("Present or save").click();
  await app.button("Copy table").click();
  const word = await app.panel("table").getByText("Copied.").boundingBox();
  const box = await app.field("Table as text").boundingBox();
  // The focus ring reaches 4 px beyond the box.
  expect(box.y - 4).toBeGreaterThanOrEqual(word.y + word.height);
});

test("a handout has its disclaimer above the title, where it needs no page of its own", async ({ app, page }) => {
  await app.open();
  await page.emulateMedia({ media: "print" });
  const disclaimer = await page.getByRole("contentinfo").boundingBox();
  const title = await page.getByRole("heading", { level: 1 }).boundingBox();
  expect(disclaimer.y + disclaimer.height).toBeLessThanOrEqual(title.y);
});
