// The made-up language has accents on these letters, so a word that has one bare is English.
import { readFileSync } from "node:fs";
import { expect, fixture, test } from "./support/app.ts";

const BARE_LETTER = /[aceinosuy]/i;

const SCREENS = [
  "#/explore",
  "#/explore?example=mammography&prev2=50&n=100",
  "#/explore?sens=0&spec=100&prev=0.001",
  "#/explore?prev=120&n=5",
  "#/explore?ask=sensitivity",
  "#/explore?embed=1&show=curve,table",
  "#/explore?present=roc",
  "#/threshold?rule=cost&heights=scaled",
  "#/threshold?sens=100",
  "#/patient",
  "#/patient?tests=97:41:pos:d-dimer,90:95:neg&testat=1&treatat=40",
  "#/levels",
  "#/levels?d=0,0,30,4&h=55,0,0,9&result=2",
  "#/screening",
  "#/sheet",
  "#/compare",
  "#/study?tp=43&fp=18&fn=7&tn=132&id=5&ih=12",
  "#/study",
  "#/study?prev=2&groups=,50,20,5,400;,8,25,37,455",
  "#/study?tp=9&fp=0&fn=0&tn=7&against=comparator",
  "#/classes",
  "#/classes?m=5,0,0;1,4,0;2,0,0",
  "#/data",
  "#/paper",
  "#/paper?sens=87.3&spec=90.7&pos=198&neg=621&prev=5&reference=partial",
  "#/story",
  "#/story?step=4",
  "#/story?step=6",
  "#/teach?step=2",
  "#/teach/plan",
  "#/learn",
  "#/learn/positive",
  "#/learn/table?step=2",
  "#/learn/practice?kind=table",
  "#/learn/worksheet",
  "#/learn/worksheet?answers=1",
  "#/learn/glossary",
  "#/nowhere",
];

/** What is data and no language's: citations, the example file's own words, link keys and file formats. */
const DATA = [
  ...fixture("published").studies.map(({ citation }) => citation),
  ...["Kohn MA, Klok FA, van Es N. Acad Emerg Med", "Hubbard RA et al. Ann Intern Med", "ng/mL"],
  ...new Set(readFileSync("assets/data/wdbc.csv", "utf8").match(/[a-z_]+/gi)),
  ...["prev=", "n=", "https://example.edu/posttest/", "PNG", "SVG", "CSV", "CC BY 4.0"],
].sort((a, b) => b.length - a.length);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.painted.add(text);
      fillText.call(this, text, ...place);
    };
  }),
);

/** Every piece of text on the page, on its canvases and for a screen reader. */
function allText() {
  const texts = [document.title, ...window.painted];
  for (const element of document.querySelectorAll("#app *")) {
    texts.push(...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => element.getAttribute(name)));
    // What a lecturer edits is their own text.
    texts.push(
      ...[...element.childNodes].map((node) => node instanceof Text && !element.isContentEditable && node.data),
    );
    texts.push(element.matches(".copy textarea") && !element.value.includes("http") && element.value);
  }
  return texts.filter(Boolean);
}

/** A figure's label that was cut short, or text that runs out of its panel, its button, a box that hides it, or the window. */
function clippedText() {
  const clipped = [...window.painted].filter((label) => label.includes("…"));
  const nodes = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // The labels of boxes in a table are for a screen reader, and the matrix's headings repeat the names in its rows.
    const isMeantToFit = !node.parentElement.closest(".unseen, .editor label, .paired-boxes label, .editor .heading");
    const isSeen = text.width > 0 && node.parentElement.checkVisibility() && isMeantToFit;
    for (let box = node.parentElement; isSeen && box; box = box.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(box);
      if (["auto", "scroll"].includes(overflowX)) {
        break;
      }
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const hides = overflowX !== "visible";
      const holds = hides || box.matches("html, [data-figure], .answer, .headline, button, label, th, td");
      const isOutside = text.left < left - 1 || text.right > right + 1;
      if (
        holds &&
        display !== "contents" &&
        (isOutside || (overflowY === "hidden" && (text.top < top - 2 || text.bottom > bottom + 2)))
      ) {
        clipped.push(`${box.tagName}.${box.className}: ${node.data}`);
      }
    }
  }
  return clipped;
}

async function expectTranslated(app, data: string[] = []) {
  await expect(app.page.locator("html")).toHaveAttribute("lang", "en-XA");
  await expect(app.page.locator(".waiting, [aria-busy]")).toHaveCount(0, { timeout: 30_000 });
  await app.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 200))));
  const withoutData = (text) => [...data, ...DATA].reduce((rest, datum) => rest.replaceAll(datum, ""), text);
  const english = (await app.page.evaluate(allText)).map(withoutData).filter((text) => BARE_LETTER.test(text));
  expect.soft([...new Set(english)], "English").toEqual([]);
  expect.soft(await app.page.evaluate(clippedText), "Clipped").toEqual([]);
  await app.expectNoSidewaysScroll();
}

const translated = (screen) => `${screen}${screen.includes("?") ? "&" : "?"}lang=en-XA`;

for (const width of [1366, 390]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 844 } });

    for (const screen of SCREENS) {
      test(`${screen} has no English and nothing clipped`, async ({ app, page }) => {
        await app.open(translated(screen));
        await page.locator("details:not(.menu)").evaluateAll((all) => all.map((details) => (details.open = true)));
        await expectTranslated(app);
      });
    }

    test("nor have the dialogs, a menu, a refusal and a lesson's answer", async ({ app, page }) => {
      await app.open(translated("#/explore?tab=table"));
      for (const opener of [".masthead > button:last-of-type", ".headline .term", "[data-figure=table] summary"]) {
        await page.locator(opener).first().click();
        await expect(page.locator(":is(dialog, .menu)[open] :is(.copy, dl)").first()).toBeVisible();
        await expectTranslated(app);
        await page.keyboard.press("Escape");
      }
      await page.locator(".field input").first().fill("120");
      await expect(app.alert()).toBeVisible();
      await expectTranslated(app);

      await app.open(translated("#/learn/positive?step=3"));
      await page.locator(".quiz input").fill("90");
      await page.keyboard.press("Enter");
      await expect(page.locator(".cell-pictures")).toBeVisible();
      await expectTranslated(app);
      await page.locator(".quiz button.quiet").click();
      await expect(app.panel("people").or(app.panel("answer")).first()).toBeVisible();
      await expectTranslated(app);
    });

    test("nor have the questions and errors about a paste and a file", async ({ app, page }) => {
      await app.open(translated("#/study"));
      await page.locator(".ways-in > button").first().click();
      await page.locator(".paste textarea").fill("45 16\n5 134");
      await expect(page.locator("[data-question]")).toBeVisible();
      await expectTranslated(app);

      await app.open(translated("#/data"));
      await app.upload("1.1", "d,x\n1,0.9\n1,0.8\n2,0.3\n2,0.4\n2,0.85\n");
      await expect(page.locator("[data-question]")).toBeVisible();
      await expectTranslated(app);
      await app.upload("2.2", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]));
      await expect(app.alert()).toBeVisible();
      await expectTranslated(app);
    });
  });
}

test("links and hooks are the same in any language, which stays from page to page", async ({ app, page }) => {
  const hooks = (all) => all.map(({ dataset, value }) => [dataset.metric, dataset.class, value]);
  for (const screen of ["#/explore?example=fit", "#/study?groups=,5,2,5,40;,8,2,3,45", "#/classes", "#/paper"]) {
    const seen = [];
    for (const link of [screen, translated(screen)]) {
      await app.open(link);
      await expect(page.locator("data").first()).toBeAttached();
      await page.locator(".masthead > button:last-of-type").click();
      const shared = await page.locator("dialog textarea").first().inputValue();
      await page.keyboard.press("Escape");
      seen.push([shared.replace(/[?&]lang=en-XA/, ""), await page.locator("#app data").evaluateAll(hooks)]);
    }
    expect(seen[1]).toEqual(seen[0]);
  }
  await page.locator("nav a").nth(1).click();
  await expect(page).toHaveURL(/#\/explore.*lang=en-XA/);
});
