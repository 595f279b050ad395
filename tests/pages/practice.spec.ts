import gift from "gift-pegjs";
import { expect, test } from "../support/app.ts";

async function answer(app, text) {
  const box = app.page.locator(".answering input");
  await box.fill(text);
  await box.press("Enter");
}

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
  const [category, ...questions] = gift.parse((await app.download("Save for Moodle (GIFT)")).text);
  expect(category.title).toBe("$course$/top/Posttest/Set 42 (Mixed)");
  expect(questions[0].title).toBe("Posttest Set 42 (Mixed), problem 01");
  expect(questions.map(({ type }) => type).join()).toBe(Array(3).fill("Numerical,Numerical,Numerical,MC").join());
  await app.button("Answer key").click();
  await expect(page.getByText(/^Answer: /)).toHaveCount(12);

  await app.open("#/learn/practice?seed=42");
  for (const { type, stem, choices } of questions.slice(0, 8)) {
    expect(stem.text).toContain(await page.locator(".scene").textContent());
    if (type === "MC") {
      await app.button(choices.find(({ isCorrect }) => isCorrect).text.text).click();
    } else {
      // The very edge of what Moodle accepts, short of its last digit.
      const { number, range } = choices[1].text;
      await answer(app, `${number + range - 0.001}%`);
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
  await app.go("One patient");
  await app.expectResults({ posttest: 180 / 670 });
});

test("a poll reads natural answers, and asks and answers in plain words", async ({ app, page }) => {
  for (const [link, guess, words] of [
    ["example=nipt-trisomy-21&ask=sensitivity", "99.3", /Right\..*99\.3%/],
    ["sens=90&prev=0.01&ask=sensitivity", "90", /Right\..*90%/],
    ["ask=lr_positive", "18 times", /Right\./],
    ["ask=for", "10", /people with the disease who test negative.*The answer is 0\.21%/],
    ["ask=f1", "41%", /Right\./],
  ] as const) {
    await app.open(`#/explore?${link}`);
    await expect(page.locator(".ask")).not.toContainText(/FOR|LR/);
    if (link === "ask=f1") {
      await answer(app, "−0.4");
      await expect(app.alert()).toHaveText("Enter a number from 0 to 1.");
    }
    await answer(app, guess);
    await expect(page.locator(".feedback"), link).toContainText(words);
  }
});

test("a miss gets its reason, a second try and another problem, until the kind is mastered", async ({ app, page }) => {
  const [feedback, table] = [page.locator(".feedback"), page.locator(".mastery li", { hasText: "Reading a table" })];
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("#/learn/practice?seed=1&q=2");
  await answer(app, "100/110");
  await expect(feedback).toBeFocused();
  await expect(feedback).toContainText("That is the share of people with the disease who test positive.");
  await expect(page.getByRole("img", { name: /You used: .*out of all people with the disease/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /You need: .*out of all who test positive/ })).toBeVisible();
  await expect(app.button("Show the answer")).toBeInViewport({ ratio: 1 });
  expect(await page.getByRole("main").innerHTML()).not.toContain("44.6");
  await app.expectAccessible();
  await answer(app, "100 of 224");
  await expect(feedback).toHaveText("Right. The answer is 44.6%.");
  await expect(table).toContainText("Needs practice");

  await app.button("Try another table").click();
  await expect(page.getByRole("heading", { name: /Extra problem/ })).toBeFocused();
  for (const standing of ["1 of 3", "2 of 3", "Mastered"]) {
    const [tp, , positive, , tn, negative, ill, well] = await page.locator(".given tbody td").allInnerTexts();
    const sums = { sensitivity: [tp, ill], specificity: [tn, well], PPV: [tp, positive], NPV: [tn, negative] };
    const ask = await page.locator(".ask").innerText();
    await answer(
      app,
      Object.entries(sums)
        .find(([name]) => ask.includes(name))?.[1]
        .join("/"),
    );
    await expect(table).toContainText(standing);
    await table.getByRole("link").click();
    await expect(feedback).toHaveCount(0);
  }
  await page.reload();
  await app.button("Clear this record").click();
  await expect(table).toContainText("Not tried");
  await app.button("Undo").click();
  await expect(table).toContainText("Mastered");
});

test("a worksheet names its kind, and its fields refuse in their own words", async ({ app, page }) => {
  await app.open("#/learn/worksheet?seed=1&kind=interval&count=8");
  await expect(page.getByRole("heading", { name: "Worksheet: Set 1 (Judging an interval)" })).toBeVisible();
  expect(new Set(await page.locator(".sheet > li").allInnerTexts()).size).toBe(8);
  await app.field("Set number").fill("abc");
  await expect(app.alert()).toHaveText("A set number is a whole number, such as 27.");
});

test("levels, rounds and readers reach Moodle with their tables, and each slip has its reason", async ({
  app,
  page,
}) => {
  await app.open("#/learn/worksheet?seed=3&kind=all&count=7");
  await expect(page.locator(".given.by-row")).toHaveCount(2);
  const questions = gift.parse((await app.download("Save for Moodle (GIFT)")).text).slice(5);
  expect(questions[0].stem.text).toMatch(/>Borderline<\/th><td>\d+<\/td><td>\d+</);
  const reasons = [/plain “positive”/, /adds the rounds up/, /more false alarms than the reader/];
  for (const [place, { choices }] of questions.entries()) {
    await app.open(`#/learn/practice?seed=3&kind=all&q=${place + 5}`);
    await answer(app, `${choices.find(({ feedback }) => reasons[place].test(feedback?.text)).text.number}%`);
    await expect(page.locator(".feedback")).toContainText(reasons[place]);
    await answer(app, `${choices[0].text.number}%`);
    await expect(page.locator(".feedback")).toContainText("Right.");
  }
  await expect(page.locator(".mastery .missed")).toHaveCount(3);
  await app.expectAccessible();
});
