// What every page shares: the navigation, a title, tabs and terms.
import { expect, PHONE, SECTIONS, test } from "./support/app.ts";

const TOOLS = [
  "explore",
  "threshold",
  "patient",
  "levels",
  "screening",
  "study",
  "compare",
  "classes",
  "data",
  "data?example=readers",
  "paper",
];

const letters = (text: string) => text.toLowerCase().replace(/[^a-z0-9]|s\b/g, "");

async function openSettled(app, link: string) {
  await app.open(link);
  await expect(app.page.locator("data").first()).toBeAttached();
  await expect(app.page.locator(".waiting, [aria-busy]")).toHaveCount(0, { timeout: 30_000 });
}

test("five words and their pills reach every page, each with one title", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".masthead nav a")).toHaveText(Object.keys(SECTIONS));
  const titles = new Set();
  for (const [section, names] of Object.entries(SECTIONS)) {
    for (const name of names) {
      await app.go(name);
      await expect(page).toHaveTitle(`${name} · Posttest`);
      await expect(page.locator(".masthead [aria-current]")).toHaveText(section);
      // The builder's preview gives its step's title a lower level.
      const title = page.locator("h1:not([aria-level])");
      await expect(title).toBeInViewport();
      titles.add(await title.textContent());
    }
  }
  expect(titles.size).toBe(Object.values(SECTIONS).flat().length);
});

for (const path of TOOLS) {
  test(`${path} asks a question, fits two screens, explains its terms and prints every tab`, async ({ app, page }) => {
    await openSettled(app, `#/${path}`);
    await expect(page.locator("h1")).toHaveText(/\?$/);
    await expect(app.panel("answer")).toBeInViewport();
    // Threshold's simulation is the last result to arrive.
    await expect(app.result("optimism")).toHaveCount(path === "threshold" ? 1 : 0, { timeout: 30_000 });
    const hooks = await page.locator("data").count();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await expect(page.getByRole("tabpanel")).toHaveAccessibleName(await tab.innerText());
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(2 * 768);
      expect(await page.locator("data").count()).toBe(hooks);
      await app.expectAccessible();
    }

    const terms = await page
      .locator(".term, [data-term]")
      .evaluateAll((all) => [...new Set(all.map((term) => term.dataset.term ?? term.textContent.trim()))]);
    expect(terms.length).toBeGreaterThan(2);
    await page.locator(":is(.term, [data-term]):visible").first().press("Enter");
    for (const term of terms) {
      await app.field("Find a term").fill(term);
      // An entry is led by its name, and ends on its other names.
      const names = page.locator("dialog .entries > div").first().locator("dt, dd:last-child");
      await expect.poll(async () => letters((await names.allTextContents()).join()), term).toContain(letters(term));
    }
    await page.keyboard.press("Escape");

    await page.emulateMedia({ media: "print" });

    await expect(page.locator(".tab [data-figure]:not(.screen-only):not(:visible)")).toHaveCount(0);
    // Anything wider than A4 would shrink the whole handout.
    await page.setViewportSize({ width: 688, height: 1000 });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await app.expectNoSidewaysScroll();
  });
}

test("a tab is kept in the link, moves by arrow keys, and gives way to show=", async ({ app, page }) => {
  await app.open("#/study?tp=43&fp=18&fn=7&tn=132&tab=size");
  await expect(app.panel("size")).toBeVisible();
  await expect(app.panel("intervals")).toBeHidden();
  await app.expectResults({ sensitivity: 43 / 50 });
  await app.field("True positives").fill("44");
  await page.getByRole("tab", { selected: true }).press("End");
  await expect(app.panel("report")).toBeVisible();
  await expect(page).toHaveURL(/tp=44.*tab=report/);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab").first()).toBeFocused();
  await expect(app.panel("intervals")).toBeVisible();

  await app.open("#/study?show=answer");
  await app.expectResults({ sensitivity: 0.88, specificity: 0.95 });
  await expect(app.result("specificity_low")).toHaveText("93.4%");
  await app.open("#/classes?show=answer");
  await expect(app.result("accuracy_high")).toBeVisible();

  await app.open("#/study?show=size,report");
  await expect(page.getByRole("tab")).toHaveCount(0);
  await expect(page.locator("[data-figure]:visible")).toHaveCount(2);
});

test("Dark outlasts Back, and a link opened in a new tab has its page's entries", async ({ app, page }) => {
  await app.open("#/explore?prev=7");
  await app.go("One patient");
  await expect(app.link("Explore")).toHaveAttribute("href", /prev=7/);
  await app.button("Dark").click();
  await page.goBack();
  await expect(app.field("Prevalence")).toHaveValue("7%");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page).toHaveURL(/theme=dark/);
});

test("Back closes the glossary and leaves the lesson where it was", async ({ app, page }) => {
  await app.open("#/learn/table");
  await app.open("#/learn/table?step=2");
  const term = page.locator(".term").first();
  await term.click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(/step=2/);

  await term.click();
  await app.button("Close").click();
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  await expect(page).toHaveURL(/table$/);
});

test("every link of the class plan opens without complaint", async ({ app, page }) => {
  await app.open("#/teach/plan");
  const links = await page.locator(".plan a").evaluateAll((all) => all.map((link) => link.hash));
  expect(links).toHaveLength(8);
  await app.link("From study to clinic").click();
  await expect(app.panel("curve")).toHaveAttribute("data-presented");
  for (const link of links) {
    await app.open(link);
    await expect(page.locator("[role=alert]:not(:empty)")).toHaveCount(0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Back closes the menu", async ({ app, page }) => {
    await app.open();
    await app.go("One patient");
    await app.button("Patient").tap();
    await expect(app.link("Research")).toBeVisible();
    await page.goBack();
    await expect(app.link("Research")).toBeHidden();
  });
});
