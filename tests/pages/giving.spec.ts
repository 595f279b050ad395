import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { App, expect, test } from "../support/app.ts";
import { answer, examplePpv, give, next, prevalence } from "../support/lessons.ts";

/** Each question's type, category, text and right answers, as the browser's own XML parser finds them. */
function parseMoodle(app: App, xml: string) {
  return app.page.evaluate((xml) => {
    let category = "";
    return [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll(":root > question")].flatMap((it) => {
      category = it.querySelector("category")?.textContent ?? category;
      const all = (selector) => [...it.querySelectorAll(selector)].map((found) => found.textContent);
      const [[stem], [feedback]] = [all("questiontext > text"), all("generalfeedback > text")];
      const [type, right, files] = [it.getAttribute("type"), all("[fraction='100'] > text"), all("file")];
      return type === "category" ? [] : [{ type, category, stem, feedback, right, files }];
    });
  }, xml);
}

test("the HTML file opens on the lesson offline, keeps a student's numbers, and gives marks", async ({
  app,
  context,
}) => {
  await app.open("#/teach");
  await give(app, "Offline file");
  const { path } = await app.download("Save the HTML file");
  await context.setOffline(true);
  const student = new App(await context.newPage(), pathToFileURL(path).href);
  await student.open();
  const own = await prevalence(student);
  await next(student, "Before the test");
  await student.page.keyboard.press("PageDown");
  await student.button("A negative one").click();
  await next(student, "A positive D-dimer");
  await answer(student, 96);
  await student.page.reload();
  await expect(student.root.locator(".setting")).toContainText(`About ${own}%`);
  await answer(student, examplePpv(own).toFixed(1));
  for (const title of ["Fill in the tree", "Had it been negative", "You scored 1.5 of 4"]) {
    await next(student, title);
  }
  await expect(student.root.getByText("Not answered yet")).toHaveCount(2);
  await student.expectAccessible();
});

test("Moodle XML has a category of variants for each question, with figures and feedback", async ({ app }) => {
  await app.open("#/teach");
  await give(app, "Quiz questions");
  await app.field("Variants of each question").fill("4");
  const questions = await parseMoodle(app, (await app.download("Save for Moodle (XML)")).text);
  const kinds = ["multichoice", "numerical", "cloze", "numerical"];
  expect(questions.map(({ type }) => type)).toEqual(kinds.flatMap((kind) => Array(4).fill(kind)));
  expect(questions[0].feedback).toContain("<table");
  const positives = questions.slice(4, 8);
  expect(new Set(positives.map(({ files }) => files[0])).size).toBe(4);
  for (const { category, stem, feedback, right, files } of positives) {
    const share = Number(/About (\d+)%/.exec(stem)[1]);
    expect(category).toBe("$course$/top/Chest pain in the emergency department/03 A positive D-dimer");
    expect(Number(right[0])).toBeCloseTo(examplePpv(share), 1);
    expect(feedback).toContain(`${(96 * share).toLocaleString("en")} have an embolism`);
    expect(Buffer.from(files[0], "base64").toString("latin1", 1, 4)).toBe("PNG");
  }
});

test("the QTI zip has a group for each question, and every figure that it names", async ({ app, page }) => {
  await app.open("#/teach");
  await give(app, "Quiz questions");
  await app.field("Variants of each question").fill("3");
  const files = unzipSync((await app.download("Save for Canvas (QTI)")).bytes);
  const quiz = strFromU8(files[Object.keys(files).find((name) => name.endsWith("/quiz.xml"))]);
  const groups = await page.evaluate((xml) => {
    const found = new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("section section");
    return [...found].map((group) => group.querySelectorAll("item").length);
  }, quiz);
  expect(groups).toEqual([3, 3, 3, 3]);
  const figures = quiz.match(/figures\/[\w-]+\.png/g);
  expect(figures).toHaveLength(9);
  expect(figures.filter((name) => !files[name] || !strFromU8(files["imsmanifest.xml"]).includes(name))).toEqual([]);
});

test("worksheets A, B and C differ, hold no answers, and agree with their key", async ({ app, page }) => {
  await app.open("#/teach");
  await give(app, "Paper or projector");
  await app.button("Worksheets").click();
  const sheets = page.locator(".paper-sheet");
  await expect(sheets).toContainText([/version A/, /version B/, /version C/]);
  const texts = await sheets.allInnerTexts();
  const shares = texts.map((text) => Number(/About (\d+)%/.exec(text)[1]));
  expect(new Set(shares).size).toBe(3);
  expect(texts.join()).not.toContain("tells you little");
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(6);
  await app.button("Answer key").click();
  await expect(sheets).toContainText(shares.map((share) => `Answer: ${examplePpv(share).toFixed(1)}%`));
  await app.expectAccessible();
});

test("a clicker presents the numbers as written, and asks before it answers", async ({ app, page }) => {
  await app.open("#/teach");
  await app.button("Present").click();
  expect(await prevalence(app)).toBe(15);
  for (const text of ["Which result", "The answer is", "What is the chance that she"]) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".lesson")).toContainText(text);
  }
  await expect(page.locator(".lesson")).not.toContainText("22");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".lesson")).toContainText("The answer is 22.0%");
  await app.button("Fill the screen with this figure").click();
  await expect(page.locator(".exhibit:fullscreen")).toBeVisible();
});

test("any page asks for any of its results first", async ({ app, page }) => {
  for (const [link, question, said] of [
    ["threshold?sens=80&spec=90&prev=10&ask=ppv", "positive predictive value", "47.1%"],
    ["patient?pre=10&tests=90:95:pos&ask=posttest", "the chance of the disease now", "67%"],
    ["study?tp=40&fp=5&fn=10&tn=45&ask=sensitivity_low", "Sensitivity, lower limit", "67.0%"],
    ["classes?m=8,2;1,9&names=A,B&ask=sensitivity@A", "Sensitivity (A)", "80%"],
    ["levels?d=10,30&h=30,10&ask=lr@Level 2", "Likelihood ratio (Level 2)", "3"],
    ["screening?sens=80&spec=90&prev=1&rounds=1&ask=found", "Cases found", "0.008"],
    ["compare?d=5,3,1,1&h=1,1,1,7&ask=sensitivity@first", "Sensitivity (first test)", "80%"],
    ["paper?sens=80&spec=90&pos=50&neg=50&ask=tp", "True positives", "40"],
    ["data?example=readers&ask=tp&threshold=-9", "True positives", ""],
    ["story?ask=npv", "negative predictive value", "99.79%"],
  ]) {
    await app.open(`#/${link}`);
    await expect(page.locator(".ask")).toContainText(question);
    await expect(page.locator("data[data-metric]:not([data-metric^=n_])")).toHaveCount(0);
    await app.button("Show the answer").click();
    await expect(page.locator(".feedback")).toContainText(`The answer is ${said}`);
  }
  await app.open("#/patient?ask=ppv");
  await expect(app.alert()).toContainText("This screen has no such result");
});

test("Share keeps its ticks, and a slow download shows progress and saves once", async ({ app, page, way }) => {
  await app.open();
  await app.button("Share").click();
  await page.getByRole("checkbox", { name: "The 2×2 table" }).check();
  await app.button("Close").click();
  await app.button("Share").click();
  await expect(page.getByRole("checkbox", { name: "The 2×2 table" })).toBeChecked();
  test.skip(way === "file", "The single file downloads nothing.");
  await page.evaluate(() => {
    const [fetchNow, calls] = [fetch, []];
    Object.assign(window, { calls, fetch: (it) => new Promise((go) => calls.push(() => go(fetchNow(it)))) });
  });
  await app.button("Download for offline use").dblclick({ force: true });
  await expect(page.getByRole("progressbar")).toBeVisible();
  const saved = page.waitForEvent("download");
  expect(await page.evaluate(() => window.calls.map((go) => go()).length)).toBe(1);
  await saved;
});

test("a question on a list of counts gives them as a table", async ({ app, page }) => {
  for (const [link, row] of [
    ["classes?m=8,2;1,9&names=A,B&ask=accuracy", "B 1 9"],
    ["levels?d=10,30&h=35,15&ask=lr", "Level 2 30 15"],
    ["study?groups=North,9,2,1,30;South,8,3,4,20&ask=sensitivity@South", "South 8 3 4 20"],
  ]) {
    await app.open(`#/${link}`);
    await expect(page.getByRole("row", { name: row, exact: true })).toBeVisible();
  }
  await app.open("#/study?prev=7&ask=ppv_at");
  await expect(page.locator(".scene")).toContainText("the prevalence is 7%");

  await page.setViewportSize({ width: 320, height: 700 });
  await app.open(`#/classes?ask=accuracy&m=${Array(12).fill(Array(12).fill(1000)).join(";")}`);
  const cells = page.getByRole("row").locator("> *");
  await expect(cells).toHaveCount(13 * 13);
  expect(await cells.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).length)).toBe(0);
  await expect(page.locator(".quiz .scroll")).toHaveCSS("mask-image", /gradient/);
  await app.expectNoSidewaysScroll();
});
