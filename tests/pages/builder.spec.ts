import { readFileSync } from "node:fs";
import { App, expect, PHONE, test } from "../support/app.ts";
import { give, openFile, pack, unpack } from "../support/lessons.ts";

const steps = (app: App) => app.root.getByRole("navigation", { name: "Steps" }).locator("li b");
const preview = (app: App) => app.root.getByRole("region", { name: "What a student sees" });
const saved = async (app: App) => (await app.download("Save as a file")).text;

async function startBlank(app: App) {
  await app.open("#/teach");
  await app.button("My lessons").click();
  await app.button("A blank lesson").click();
}

test("a lesson is built from a blank one, with numbers that follow its screen", async ({ app, page }) => {
  await startBlank(app);
  await app.field("Scene").fill("About  have it.");
  await page.keyboard.press("Home");
  for (const _ of "About ") {
    await page.keyboard.press("ArrowRight");
  }
  await app.button("Insert a live number: Scene").click();
  await app.button("Prevalence 2%").click();
  await expect(app.field("Scene")).toBeFocused();
  await page.keyboard.type(" of them");
  await expect(app.field("Scene")).toHaveText("About 2% of them have it.");

  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  await app.field("Explanation").press("ControlOrMeta+v");
  await page.keyboard.type(" Yes.");

  await app.button("Number").click();
  await expect(app.field("Question")).toHaveText("What is the positive predictive value (PPV)?");
  await app.button("Change the screen").click();
  await app.field("Prevalence").fill("10");
  await app.button("Use this screen").click();
  await expect(preview(app)).toContainText("About 10% of them have it.");
  await expect(app.field("Explanation")).toHaveText("About 10% of them have it. Yes.");
  await expect(app.list("Answer").locator(":checked")).toHaveText("Positive predictive value, 66.7%");

  await app.field("Scene").press("End");
  await page.keyboard.type(" It is {");
  await expect(app.field("Find a number")).toBeFocused();
  await page.keyboard.type("ppv\n");
  await expect(page.getByText("The text gives the answer away: 66.7%.")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByText("gives the answer away")).toHaveCount(0);

  await app.button("Change the screen").click();
  await app.list("Page").selectOption("patient");
  await app.button("Use this screen").click();
  await expect(page.getByText("It has no answer on its screen.").first()).toBeVisible();
  await app.list("Answer").selectOption("posttest");
  expect(await saved(app)).toContain('link = "#/patient?pre=10&tests=90:95:pos&show=people"');
});

test("steps are added, moved, copied and removed, with undo", async ({ app }) => {
  await app.open("#/teach?step=2");
  const titles = [
    "Meet the patient",
    "Before the test",
    "A positive D-dimer",
    "Fill in the tree",
    "Had it been negative",
  ];
  const expectOrder = (order: number[]) =>
    expect(steps(app)).toHaveText([
      ...order.map((at, place) => `${place + 1}. ${titles[at] ?? "No title"}`),
      "What to remember",
    ]);
  for (const [button, order] of [
    ["Move down", [0, 2, 1, 3, 4]],
    ["Copy", [0, 2, 1, 1, 3, 4]],
    ["Add a step", [0, 2, 1, 1, 9, 3, 4]],
    ["Remove", [0, 2, 1, 1, 3, 4]],
    ["Undo", [0, 2, 1, 1, 9, 3, 4]],
    ["Undo", [0, 2, 1, 1, 3, 4]],
    ["Redo", [0, 2, 1, 1, 9, 3, 4]],
  ]) {
    await app.button(button).click();
    await expectOrder(order);
  }
});

test("a choice keeps its options through a change of kind, and a range is refused upside down", async ({
  app,
  page,
}) => {
  await app.open("#/teach?step=2");
  await app.button("Text").click();
  await app.button("Choice").click();
  await expect(app.field("Option 2")).toHaveText("A negative one");
  await app.field("Prevalence from").fill("40");
  await app.field("Prevalence from").blur();
  await expect(page.getByText("The lower end must come first.")).toBeVisible();
  await app.field("Prevalence from").fill("7,5");
  expect((await saved(app)).match(/prev = \[7.5, 30.0\]/g)).toHaveLength(4);
});

test("Share adds any screen to the lesson, with its ticked panels and its question", async ({ app }) => {
  for (const link of ["#/study?tp=40&fp=5&fn=10&tn=45&ask=sensitivity", "#/story?prev=7", "#/learn/positive?step=2"]) {
    await app.open(link);
    await app.button("Share").click();
    await app.button("Add to my lesson").click();
    await expect(app.button("Add a step")).toBeVisible();
  }
  await app.page.reload();
  await expect(app.root.getByRole("navigation", { name: "Steps" }).locator("li span")).toHaveText([
    /Number, from 2×2 study/,
    /Text, from Explore/,
    /Tree, from Explore/,
  ]);
});

test("lessons are kept, several at once, and a file of the first version opens", async ({ app, page }) => {
  await app.open("#/teach");
  await app.field("Lesson title").fill("Mine");
  await openFile(app, "old.toml", readFileSync("crates/lessons/tests/fixtures/version-1.toml"));
  await expect(preview(app)).toContainText("This one misses 200 of 1,000 cases");
  const file = await saved(app);

  await openFile(app, "bad.toml", file.replace("right = 2", "rihgt = 2"));
  const line = file.split("\n").indexOf("right = 2") + 1;
  await expect(page.getByText(`“bad.toml” was not opened. Line ${line} does not fit`)).toBeVisible();
  await app.button("Copy this built-in lesson").click();

  await page.goto("about:blank");
  await app.open("#/teach");
  await app.button("My lessons").click();
  await expect(page.locator(".library li b")).toHaveText([/./, "Thresholds and the ROC curve", "Mine"]);
  await app.button("Delete “Mine”").click();
  await page.locator(".library").getByRole("button", { name: "Undo" }).click();
  await page.locator(".library .entry", { hasText: "Thresholds" }).click();
  expect(await saved(app)).toBe(file);
});

test("a second tab follows a change, and can undo it", async ({ app, context }) => {
  await app.open("#/teach");
  await app.field("Lesson title").fill("First");
  const other = new App(await context.newPage(), app.address);
  await other.open("#/teach");
  await other.field("Lesson title").fill("Second");
  await expect(app.field("Lesson title")).toHaveValue("Second");
  await expect(app.page.getByText("changed in another tab")).toBeVisible();
  await app.button("Undo").click();
  await expect(other.field("Lesson title")).toHaveValue("First");
});

test("where storage is full it says so, and the lesson outlives other pages and a reload", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.open("#/teach");
  await app.field("Lesson title").fill("Unsaved");
  await expect(page.getByText("Save it as a file before you close this tab.")).toBeVisible();
  await app.go("Explore");
  await app.go("Lesson builder");
  await expect(app.field("Lesson title")).toHaveValue("Unsaved");
  await expect(page).toHaveURL(/lesson=/);
  const warning = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await page.reload();
  await warning;
  await expect(app.field("Lesson title")).toHaveValue("Unsaved");
});

test("a stranger's lesson stays text, shows no other lesson, and is refused past the limits", async ({ app, page }) => {
  const text = "<img src=https://example.org/x onerror=alert(1)></script>{color:red}";
  const step = (link) => `[[step]]\nlink = "${link}"\ntitle = "${text}"\nscene = "${text}"\nsource = "${text}"\n`;
  const lesson = pack(`title = "${text}"\n${step("#/explore?show=tree")}${step("#/teach")}`);
  await app.open(`#/learn/shared?lesson=${lesson}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(text);
  await expect(page.getByText("not one of Posttest’s own")).toBeVisible();
  await app.link("Next").click();
  await expect(app.alert()).toContainText("This step cannot be shown");
  await app.open(`#/teach?lesson=${lesson}`);
  await expect(app.field("Scene")).toHaveText(text);
  await expect(page.getByText("someone else’s work")).toBeVisible();

  for (const [bad, reason] of [
    [pack(Buffer.alloc(100_000_000, " ")), "up to 200 kB"],
    [lesson.slice(0, -9), "Part of the link is missing"],
  ]) {
    await app.open(`#/teach?lesson=${bad}`);
    await expect(app.alert().first()).toContainText(reason);
    await expect(app.field("Scene")).toHaveText(text);
  }
});

test("the link and the embed hold the whole lesson, and a long one has no QR code", async ({ app, page }) => {
  await app.open("#/teach");
  const file = await saved(app);
  await give(app, "Link");
  expect(unpack(await app.field("Link").inputValue())).toBe(file);
  expect(unpack(await app.field("Embed code").inputValue())).toBe(file);
  await expect(page.getByRole("img", { name: "QR code for the link" })).toBeVisible();
  await app.expectAccessible();
  await app.button("Close").click();
  await app.field("Scene").fill(Array.from({ length: 900 }, (_, at) => (at * 7919 ** 2).toString(36)).join(" "));
  await give(app, "Link");
  await expect(page.getByText("too long for a QR code")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each kind of step and each dialog fits, and is accessible", async ({ app, page }) => {
    await app.open("#/teach?step=2");
    for (const opener of ["Number", "Choice", "Change the screen", "Insert a live number: Scene", "My lessons"]) {
      await app.button(opener).click();
      await app.expectAccessible();
      await app.expectNoSidewaysScroll();
      await page.keyboard.press("Escape");
    }
  });
});
