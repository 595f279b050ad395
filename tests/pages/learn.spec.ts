import { type App, expect, PHONE, test } from "../support/app.ts";

/** Tabs until the focus is on `target`, and presses Enter. */
async function pressByKeyboard(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(40);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

async function answer(app: App, guess: string) {
  await app.field("Your answer (%)").fill(guess);
  await app.field("Your answer (%)").press("Enter");
}

const dashes = (app: App) => app.page.getByRole("img", { name: /^Step \d of \d$/ });
const card = (app: App, id: string) => app.page.locator(`.lesson-card[href^="#/learn/${id}"]`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every lesson can be finished by clicker, and each step fits the screen", async ({ app, page }) => {
    test.slow();
    const expectFit = async () => {
      // A worker draws up the example file's figures.
      if (await page.locator(".exhibit .data").count()) await expect(page.locator(".exhibit canvas")).toBeVisible();
      const { next, overflow, alerts } = await page.evaluate(async () => {
        // A figure asks for its height in the frame after it is painted.
        for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        const html = document.documentElement;
        return {
          next: document.querySelector(".turn .primary").getBoundingClientRect().bottom + scrollY,
          overflow: html.scrollWidth - html.clientWidth,
          alerts: [...document.querySelectorAll("[role=alert]")].map((it) => it.textContent).join(""),
        };
      });
      expect({ fits: next <= 844, overflow, alerts }, page.url()).toEqual({ fits: true, overflow: 0, alerts: "" });
    };
    await app.open("#/learn");
    const lessons = await page.locator(".lesson-card").count();
    expect(lessons).toBeGreaterThanOrEqual(14);
    await card(app, "table").click();
    for (let lesson = 1; lesson <= lessons; lesson++) {
      await expect(dashes(app)).toHaveAccessibleName(/^Step 1 /);
      const steps = await dashes(app).locator("span").count();
      for (let step = 1; step <= steps; step++) {
        await expect(dashes(app)).toHaveAccessibleName(`Step ${step} of ${steps}`);
        await expectFit();
        if (await page.locator(".task").count()) {
          await expect(page.locator(".explanation, .guess")).toHaveCount(0);
          await page.keyboard.press("PageDown");
          await expect(page.locator(".feedback")).toBeFocused();
          await expectFit();
        }
        await page.keyboard.press("PageDown");
      }
      await expect(page.getByRole("heading", { name: "What to remember" })).toBeFocused();
      await page.keyboard.press("PageDown");
    }
    await expect(page.getByText("Done", { exact: true })).toHaveCount(lessons);
  });
});

test("a step hides its answer, knows the classic slip and marks the guess, by keyboard", async ({ app, page }) => {
  await app.open("#/learn/positive?step=3");
  await pressByKeyboard(page, app.field("Your answer (%)"));
  await answer(app, "80");
  await expect(page.locator(".feedback")).toContainText(/people with the disease who test positive/);
  await expect(page.locator("[data-figure], data, canvas")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("25%");
  await answer(app, "50");
  await expect(page.getByRole("img", { name: "Your guess: 50%. Answer: 25%." })).toBeVisible();
  await expect(page.locator("[data-figure]")).toHaveCount(1);
  await app.expectAccessible();
  await pressByKeyboard(page, app.link("Next"));
  await expect(dashes(app)).toHaveAccessibleName("Step 4 of 6");
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/positive\?step=3$/);
  await expect(page.locator(".feedback")).toContainText("You said 50%");

  await app.open("#/learn/reference?step=3");
  await app.field("Your answer (%)").fill("100");
  await expect(page.getByRole("img", { name: /fills in about 100 of them/ })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator(".feedback")).toContainText("The study counts all 24 as ill");
});

test("only the slider moves a figure, and the words follow it", async ({ app, page }) => {
  await app.open("#/learn/thresholds?step=4");
  const [slider, figure] = [page.getByRole("slider"), app.panel("scores").getByRole("img")];
  const explanation = page.locator(".explanation:visible");
  await expect(explanation).toContainText(/\b200\b.*\b900\b/);
  const [before, place] = [await figure.getAttribute("aria-label"), await slider.boundingBox()];
  await app.drag(figure, [0.5, 0.6], [0.8, 0.6]);
  await expect(page.locator(".exhibit").getByRole("button")).toHaveAccessibleName("Fill the screen with this figure");
  await expect(figure).toHaveAccessibleName(before);
  await slider.press("Home");
  await expect(explanation).toContainText(/\b10\b/);
  await expect(figure).not.toHaveAccessibleName(before);
  expect(await slider.boundingBox()).toEqual(place);
  await expect(page).toHaveURL(/thresholds\?step=4$/);
  await app.expectAccessible();

  await app.button("Present").click();
  await expect(page.locator(".masthead")).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(app.panel("roc")).toBeInViewport({ ratio: 1 });
  await app.button("Present").click();
  await expect(page.locator(".masthead")).toBeVisible();
});

test("the first version's progress opens, a card resumes, and clearing holds", async ({ app, page }) => {
  const saved = "table/1 table/2 table/3 positive/1 positive/3";
  await page.addInitScript((saved) => localStorage.setItem("posttest-progress-v1", saved), saved);
  await app.open("#/learn");
  await expect(card(app, "table")).toContainText("Done");
  await expect(card(app, "positive")).toContainText("2 of 6");
  await app.expectAccessible();
  await card(app, "positive").click();
  await app.button("Show the answer").click();
  await app.link("Next").click();
  await app.link("Next").click();
  await app.link("All lessons").click();
  await expect(card(app, "positive")).toHaveAttribute("href", "#/learn/positive?step=5");

  await app.button("Clear my progress").click();
  await expect(card(app, "table")).not.toContainText("Done");
  await app.button("Undo").click();
  await expect(card(app, "table")).toContainText("Done");
  await expect(card(app, "positive")).toContainText("4 of 6");
  await app.button("Clear my progress").click();
  await page.reload();
  await expect(card(app, "positive")).toHaveAttribute("href", "#/learn/positive");
  await expect(card(app, "table")).not.toContainText("Done");
});

test("the glossary is found by any name, and from a term on another page", async ({ app, page }) => {
  await app.open("#/learn/glossary");
  await app.field("Find a term").fill("hit rate");
  await expect(page.getByRole("term").first()).toHaveText("Sensitivity");
  await app.open("#/study");
  await app.reach("metrics");
  await app.button("Diagnostic odds ratio").click();
  await expect(page.getByRole("dialog").getByRole("definition").first()).toContainText("A useless test scores 1");
  await app.expectAccessible();
});

test("a mark follows the distance, and names only a slip that the question leads to", async ({ app, page }) => {
  for (const [link, guess, words] of [
    ["intervals?step=3", "71", /^(Right|Close)\.(?!.*That is the)/],
    ["averages?step=5", "7", /^Not quite\.(?!.*That is the)/],
    ["appraisal?step=3", "40", /That is the PPV at the paper’s prevalence/],
    ["accuracy?step=3", "87", /^Not quite/],
    ["levels?step=3", "22.5", /treats the result as a plain “positive”/],
    ["levels?step=6", "25", /^Right/],
    ["rounds?step=3", "10", /the chance in one round/],
    ["rounds?step=6", "80", /adds the rounds up/],
    ["readers?step=3", "91", /more false alarms than the reader/],
  ] as const) {
    await app.open(`#/learn/${link}`);
    await answer(app, guess);
    await expect(page.locator(".feedback"), link).toContainText(words);
  }
});

test("the simulation that a lesson uses opens on a typical study", async ({ app }) => {
  await app.open("#/threshold?sens=90&spec=85&set=80&show=tuning");
  const rows = app.panel("tuning").getByRole("row");
  await expect(rows.first()).toContainText("A typical study");
  const typical = async (name) =>
    Number.parseFloat(await rows.filter({ hasText: name }).getByRole("cell").first().innerText());
  await expect.poll(async () => (await typical("on one set")) - (await typical("on a fresh set"))).toBeGreaterThan(0);
});

test("a lesson's example file neither shows the user's own nor takes its place", async ({ app, page }) => {
  await app.open("#/data");
  await app.upload("mine.csv", "truth,score\n1,0.9\n1,0.4\n0,0.5\n0,0.1\n");
  await app.expectResults({ auc: 0.75 });
  await app.open("#/learn/readers?step=2");
  await expect(app.panel("readers").getByRole("img")).toHaveAccessibleName(/reader_c.*98\.0%/);
  await page.goBack();
  await app.expectResults({ auc: 0.75 });
});
