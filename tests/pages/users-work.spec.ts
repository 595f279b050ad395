import { expect, PHONE, test } from "../support/app.ts";
import { pasteBox, pasteTable, question } from "../support/cases.ts";

const ROWS = "truth,score\nyes,9\nyes,7\nyes,4\nno,5\nno,3\nno,2";

test("each page keeps its entries through other pages and a reload", async ({ app, page }) => {
  const entries = {
    "One patient": "patient?pre=30&tests=90:95:pos,80:70:neg&testat=10&treatat=80",
    Threshold: "threshold?sd=2&rule=cost&cost=3&set=200",
    "2×2 study": "study?tp=43&fp=18&fn=7&tn=132",
    Classes: "classes?m=5,1;2,9",
    "Check a paper": "paper?sens=86.0&spec=88.0&pos=50&neg=150",
  };
  for (const [name, link] of Object.entries(entries)) {
    await app.open(`#/${link}`);
    await expect(app.root.locator("nav a[aria-current]").last()).toHaveText(name);
    await app.go("Explore");
    await app.slider("Prevalence").press("ArrowRight");
  }
  await page.reload();
  for (const [name, link] of Object.entries(entries)) {
    await app.go(name);
    for (const key of link.split(/[?&]/)) {
      await expect.poll(() => page.url()).toContain(key);
    }
  }
});

test("numbers from another page can be undone", async ({ app, page }) => {
  await app.open("#/study?groups=North,50,20,5,400");
  await app.open("#/paper?sens=86.0&spec=88.0&pos=50&neg=150&tab=table");
  await app.link("Open as a 2×2 study").click();
  await app.expectResults({ tp: 43 });
  await page.goBack();
  await app.go("2×2 study");
  await app.tab("Subgroups");
  await expect(app.field("Subgroup 1")).toHaveValue("North");
  await app.go("Check a paper");
  await app.tab("The counts behind it");
  await app.link("Open as a 2×2 study").click();
  await app.button("Bring mine back").click();
  await app.tab("Subgroups");
  await expect(app.field("Subgroup 1")).toHaveValue("North");
});

test("a double click removes one, and the focus stays near", async ({ app, page }) => {
  for (const link of [
    "patient?tests=90:95:pos,80:70:neg,60:60:pos",
    "study?groups=A,1,2,3,4;B,5,6,7,8;C,9,8,7,6&tab=subgroups",
  ]) {
    await app.open(`#/${link}`);
    await app.button("Remove").first().dblclick();
    await expect(app.button("Remove")).toHaveCount(2);
    await expect(page.locator(":focus")).toHaveText(/^(Remove|Add a)/);
    await page.goBack();
    await expect(app.button("Remove")).toHaveCount(3);
  }
});

for (const [path, firstBox, secondBox] of [
  ["study?tp=1&fp=2&fn=3&tn=4", "True positives", "False positives"],
  ["classes?m=1,2;3,4", "True class 1, predicted class 1", "True class 1, predicted class 2"],
]) {
  test(`a paste takes the place of the last, and can be undone, in ${path}`, async ({ app, page }) => {
    const table = (count) => `\tPredicted\t\nActual\tyes\tno\nyes\t${count}\t7\nno\t18\t132`;
    await app.open(`#/${path}`);
    await pasteBox(app);
    for (const count of ["43", "59"]) {
      await app.paste("Paste a table", table(count));
      await expect(app.field(firstBox)).toHaveValue(count);
    }
    await app.button("Undo the paste").click();
    await expect(app.field(firstBox)).toHaveValue("43");
    await page.evaluate(() => history.go(-3));
    await expect(app.field(firstBox)).toHaveValue("1");
    await app.paste(firstBox, "43\t118", "ControlOrMeta+a");
    await app.field(firstBox).blur();
    await expect(app.field(firstBox)).toHaveValue("43");
    await expect(app.field(secondBox)).toHaveValue("118");
  });
}

test("pasted rows and choices outlast a visit to the counts, and another file", async ({ app }) => {
  await app.open("#/data");
  await pasteTable(app, ROWS);
  await app.expectResults({ n_used: 6 });
  await app.tab("Which threshold?");
  await app.list("Rule").selectOption("Required sensitivity");
  await app.tab("In my clinic");
  await app.field("Prevalence").fill("5");
  await app.tab("How sure?");
  await app.link("Put these counts in a link, as a 2×2 study").click();
  await app.go("Your data");
  await expect(app.field("Paste a table")).toHaveValue(ROWS);
  await app.tab("In my clinic");
  await expect(app.field("Prevalence")).toHaveValue("5%");
  await app.expectResults({ threshold: 4 });
  await app.list("Direction").selectOption("lower");
  await app.upload("other.csv", `${ROWS}\nno,1`);
  await app.expectResults({ n_used: 7 });
  await app.upload("names.csv", "name,town\nA,X\nB,Y\nC,Z");
  await app.upload("picture.png", Buffer.from("89504e470d0a1a0a0000", "hex"));
  await app.button("Go back to “Pasted rows”").click();
  await app.expectResults({ n_used: 6, auc: 1 / 9 });
  await expect(app.alert()).toHaveCount(0);
});

test("a reload keeps an open question and pasted rows, and says that a file has gone", async ({ app, page }) => {
  await app.open("#/study");
  await pasteTable(app, "43 18\n7 132");
  await expect(question(app)).toBeVisible();
  await page.reload();
  await expect(question(app)).toContainText("50");
  await app.go("Your data");
  await pasteTable(app, ROWS);
  await app.expectResults({ n_used: 6 });
  await app.field("Threshold").fill("3");
  await app.field("Title").fill("Run 7");
  await page.reload();
  await app.expectResults({ n_used: 6, threshold: 3 });
  await expect(app.field("Title")).toHaveValue("Run 7");
  await app.upload("run.csv", ROWS);
  await page.reload();
  await expect(app.alert()).toContainText("closed your file");
});

test("a reload keeps an open question after another control has changed", async ({ app, page }) => {
  await app.open("#/study");
  await pasteTable(app, "43 18\n7 132");
  await expect(question(app)).toBeVisible();
  const before = page.url();
  await page.getByText("Method: 95% Wilson intervals").click();
  await app.button("90%").click();
  await expect.poll(() => page.url()).not.toBe(before);
  await page.reload();
  await expect(question(app)).toContainText("50");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("leaving a refused field does not undo another control", async ({ app }) => {
    await app.open();
    await app.field("Sensitivity").fill("120");
    await app.slider("Prevalence").tap({ position: { x: 280, y: 18 } });
    const prevalence = await app.field("Prevalence").inputValue();
    expect(prevalence).not.toBe("2%");
    await app.field("Specificity").tap();
    await expect(app.field("Prevalence")).toHaveValue(prevalence);
  });
});

test("an edit that is still waiting never overwrites a new address", async ({ app, page }) => {
  await app.open();
  await app.field("Prevalence").evaluate(async (field) => {
    for (const text of ["3", "30"]) {
      field.value = text;
      field.dispatchEvent(new Event("input"));
      await new Promise((next) => setTimeout(next));
    }
    location.hash = "#/study";
    document.dispatchEvent(new Event("focusout"));
  });
  await app.expectResults({ tp: 88 });
  await expect(page).toHaveURL(/#\/study/);
});

test("what was just typed reaches a printout and is remembered, with no pause", async ({ app, page }) => {
  const typeThen = (text: string, next: string) =>
    app.field("Sensitivity").evaluate(
      async (box, [text, next]) => {
        box.value = text;
        box.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
        next === "print" ? dispatchEvent(new Event("beforeprint")) : location.assign(next);
        await new Promise(requestAnimationFrame);
        return document.querySelector("[data-figure=metrics] [data-metric=sensitivity]")?.value;
      },
      [text, next],
    );
  await app.open("#/explore");
  expect(await typeThen("70", "print")).toBe("0.7");
  await typeThen("60", "#/patient");
  await expect(page).toHaveTitle(/One patient/);
  await app.go("Explore");
  await expect(app.field("Sensitivity")).toHaveValue("60%");
});
