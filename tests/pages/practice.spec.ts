import gift from "gift-pegjs";
import { expect, test } from "../support/app.ts";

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
