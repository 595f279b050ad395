import gift from "gift-pegjs";
import { expect, test } from "../support/app.ts";

/** Tabs until the focus is on `target`, and presses Enter. */
async function pressByKeyboard(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(120);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

test("every lesson can be completed by keyboard alone", async ({ app, page }) => {
  test.slow();
  await app.open("#/learn");
  const lessons = await page.getByRole("link", { name: /\d questions/ }).count();
  expect(lessons).toBeGreaterThanOrEqual(11);
  await pressByKeyboard(page, page.getByRole("link", { name: /questions/ }).first());
  for (let lesson = 1; lesson <= lessons; lesson++) {
    const steps = Number(/of (\d)/.exec(await page.getByText(/Question 1 of/).textContent())[1]);
    for (let step = 1; step <= steps; step++) {
      await expect(page.getByText(`Question ${step} of`)).toBeVisible();
      await expect(app.button("Show the answer")).toBeVisible();
      await expect(page.locator("[data-figure], data, canvas")).toHaveCount(0);
      const boxes = await page.getByRole("textbox").all();
      for (const box of boxes) {
        await pressByKeyboard(page, box);
        await page.keyboard.type("1");
      }
      await pressByKeyboard(page, boxes.at(-1) ?? page.locator(".options button").first());
      await expect(page.locator(".feedback")).toBeFocused();
      await expect(page.locator("[data-figure]").first()).toBeVisible();
      await expect(app.alert()).toHaveCount(0);
      await pressByKeyboard(page, page.getByRole("link", { name: "Next", exact: true }));
    }
    await expect(page.getByText("What to remember")).toBeVisible();
    await pressByKeyboard(page, page.getByRole("link", { name: /Next lesson|All lessons/ }).last());
  }
  await page.reload();
  await expect(page.getByText("✓ Done")).toHaveCount(lessons);
  await app.button("Clear my progress").click();
  await expect(page.getByText("✓ Done")).toHaveCount(0);
  await app.button("Undo").click();
  await expect(page.getByText("✓ Done")).toHaveCount(lessons);
});

test("a step knows the classic slip, marks the guess, and stays live", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("posttest-progress-v1", "table/1 table/2"));
  await app.open("#/learn/positive");
  await app.field("Your answer (%)").fill("90");
  await app.button("Check").click();
  await expect(page.getByRole("main")).toContainText(/That is the sensitivity.*The answer is 26.9%/);
  await app.expectAccessible();
  await app.field("Prevalence").fill("50");
  await expect(page.getByRole("img", { name: "Your guess: 90%. Now: 94.7%." })).toBeVisible();
  await expect(page).toHaveURL(/#\/learn\/positive$/);
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText("2 of 3 done")).toBeVisible();
});

test("a question link gives nothing away until it is answered", async ({ app, page }) => {
  await app.open("#/explore?sens=80&spec=90&prev=10");
  await app.button("Share").click();
  await app.list("Ask first").selectOption("ppv");
  await expect(app.field("Embed code")).toHaveValue(/ask=ppv/);
  await expect(page.locator("main data")).toHaveCount(0);
  await page.goto(await app.field("Link").inputValue());
  await page.reload();
  await expect(app.button("Show the answer")).toBeVisible();
  expect(await page.locator("#app").innerHTML()).not.toMatch(/47|800|900|<canvas|<data/);
  await app.button("Show the answer").click();
  await app.expectResults({ ppv: 8 / 17 });
  await app.open("#/explore?sens=80&ask=sensitivity");
  await expect(page.getByRole("cell", { name: "160" })).toBeVisible();
  await expect(page.locator("#app")).not.toContainText("80%");
});

test("a set is the same in practice, on paper and in Moodle", async ({ app, page }) => {
  await app.open("#/learn/worksheet?seed=42&count=12");
  await expect(page.getByRole("img", { name: /blank tree/ }).first()).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/Answer: \d/);
  const questions = gift.parse((await app.download("Save for Moodle (GIFT)")).text);
  expect(questions.map(({ type }) => type).join()).toBe(Array(3).fill("Numerical,Numerical,Numerical,MC").join());
  await app.button("Answer key").click();
  await expect(page.getByText(/^Answer: /)).toHaveCount(12);

  await app.open("#/learn/practice?seed=42");
  for (const { stem, choices } of questions.slice(0, 8)) {
    expect(stem.text).toContain(await page.locator(".scene").textContent());
    if (Array.isArray(choices)) {
      await app.button(choices.find(({ isCorrect }) => isCorrect).text.text).click();
    } else {
      await app.field("Your answer (%)").fill(`${choices.number}%`);
      await app.button("Check").click();
    }
    await expect(page.locator(".feedback")).toContainText("Right.");
    await page.getByRole("link", { name: "Next problem" }).click();
    await expect(page.locator(".feedback")).toHaveCount(0);
  }
});

test("the glossary is found by any name, and from a term on another page", async ({ app, page }) => {
  await app.open("#/learn/glossary");
  await app.field("Find a term").fill("hit rate");
  await expect(page.getByRole("term").first()).toHaveText("Sensitivity");
  await app.open("#/study");
  await app.button("Diagnostic odds ratio").click();
  await expect(page.getByRole("dialog").getByRole("definition").first()).toContainText("A useless test scores 1");
  await app.expectAccessible();
});

test("a mark follows the distance, and names only a slip that the question leads to", async ({ app, page }) => {
  for (const [link, guess, words] of [
    ["learn/intervals?step=2", "71", /(Right|Close)\.(?! That is)/],
    ["learn/thresholds?step=2", "75", /^(?!.*That is the)/],
    ["learn/averages?step=3", "95", /^(?!.*That is the)/],
    ["learn/appraisal?step=2", "24.5", /That is the PPV at the paper’s prevalence/],
    ["learn/appraisal", "86.7", /Not quite/],
    ["learn/practice?seed=8&kind=predictive&q=6", "99", /^(?!.*98\.5%.*= 99%)/],
    ["explore?example=nipt-trisomy-21&ask=sensitivity", "99.3", /Right\..*99\.3%/],
    ["explore?sens=90&prev=0.01&ask=sensitivity", "90", /Right\..*90%/],
  ]) {
    await app.open(`#/${link}`);
    await app.field("Your answer (%)").fill(guess);
    await app.button("Check").click();
    await expect(
      page
        .getByText(/(Right|Close|Not quite)\./)
        .first()
        .locator(".."),
      link,
    ).toContainText(words);
  }
});

test("a lesson's simulation opens on a typical study", async ({ app }) => {
  for (const link of ["thresholds?step=4", "appraisal?step=3"]) {
    await app.open(`#/learn/${link}`);
    await app.button("Show the answer").click();
    const rows = app.panel("tuning").getByRole("row");
    await expect(rows.first()).toContainText("A typical study");
    const typical = async (name) =>
      Number.parseFloat(await rows.filter({ hasText: name }).getByRole("cell").first().innerText());
    await expect.poll(async () => (await typical("on one set")) - (await typical("on a fresh set"))).toBeGreaterThan(0);
  }
});

test("the screen, the link and the next page all keep to one question", async ({ app, page }) => {
  await app.open("#/explore?example=mammography");
  await app.button("Share").click();
  await app.list("Ask first").selectOption("ppv");
  await app.list("Ask first").selectOption("npv");
  await expect(app.field("Link")).toHaveValue(/ask=npv/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("main")).toContainText("Someone tests negative");
  await app.link("One patient").click();
  await app.expectResults({ posttest: 180 / 670 });
});
