import { type App, expect, PHONE, test } from "../support/app.ts";

const TITLES = [
  "Your patient tests positive. How worried should they be?",
  "Start with 10,000 people",
  "Test everyone",
  "Most positives are false alarms",
  "Same test, different patients",
  "Most negatives are right",
];

const title = (app: App) => app.root.getByRole("heading", { level: 1 });
const story = (app: App) => app.root.locator(".story");
const picture = (app: App) => app.root.locator(".plot > canvas").evaluate((canvas) => canvas.toDataURL());

test("a clicker goes from a guess to Explore, and the answer waits for the fourth step", async ({ app, page }) => {
  await app.open("#/story");
  await app.slider("Your guess").fill("80");
  await app.slider("Your guess").press("ArrowRight");
  for (const words of TITLES.slice(0, 3)) {
    await expect(title(app)).toHaveText(words);
    expect(await story(app).evaluate((all) => all.innerHTML.replace(/(style|width|height)="[^"]*"/g, ""))).not.toMatch(
      /PPV|predictive|27|670|data-metric/,
    );
    await page.keyboard.press("PageDown");
  }
  await expect(title(app)).toBeFocused();
  await app.expectResults({ ppv: 180 / 670 });
  await page.reload();
  await expect(story(app)).toContainText("You said 81%");

  await page.keyboard.press("Space");
  await app.slider("Prevalence").press("End");
  await app.expectResults({ ppv: 1 }, "second");
  await page.keyboard.press("PageUp");
  await expect(story(app)).toContainText("It is 27%");
  await page.goBack();
  await expect(title(app)).toHaveText(TITLES[4]);
  await app.button("And a negative result?").click();
  await app.expectResults({ npv: 9310 / 9330 });
  await expect(app.link("Start the first lesson")).toHaveAttribute("href", "#/learn/table");
  await app.link("Explore these numbers").click();
  await expect(page).toHaveURL(/#\/explore\?sens=90&spec=95&prev=2$/);
});

test("an example has its own story, and no guess is made up", async ({ app }) => {
  await app.open("#/story?example=mammography");
  await expect(title(app)).toContainText("positive on mammography");
  await expect(story(app)).toContainText("Lehman");
  await app.slider("Your guess").fill("30");
  await app.open("#/story?prev=50&step=4");
  await expect(title(app)).toHaveText("Most positives are real cases");
  await expect(story(app)).not.toContainText("You said");
  await app.open("#/story?sens=120&step=4");
  await expect(app.alert()).toContainText("sens=120");
  await expect(app.result("ppv")).toHaveCount(0);
});

test("people move to the very picture that reduced motion shows at once", async ({ app, page }) => {
  const moving = page.locator(".story-motion");
  await app.open("#/story?step=2");
  await app.button("Test them").click();
  await expect(moving).not.toHaveAttribute("hidden");
  await expect(moving).toHaveAttribute("hidden");
  const landed = await picture(app);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.button("Back").click();
  await expect.poll(() => picture(app)).not.toBe(landed);
  await app.button("Test them").click();
  expect(await moving.getAttribute("hidden")).not.toBeNull();
  await expect.poll(() => picture(app)).toBe(landed);
});

for (const [name, device] of Object.entries({ laptop: { viewport: { width: 1366, height: 768 } }, phone: PHONE })) {
  test.describe(name, () => {
    test.use({ ...device, contextOptions: { reducedMotion: "reduce" } });

    test("each step fits the screen, with its button in one place", async ({ app, page }) => {
      await app.open("#/story");
      const button = story(app).locator(".primary");
      const { x, y, height } = await button.boundingBox();
      for (const words of TITLES) {
        await expect(title(app)).toHaveText(words);
        expect(await button.boundingBox()).toMatchObject({ x, y, height });
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(device.viewport.height);
        if (name === "phone") {
          await app.expectAccessible();
        }
        await page.keyboard.press("ArrowRight");
      }
    });
  });
}
