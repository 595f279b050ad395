import { expect, test } from "../support/app.ts";

const HOSTILE = '=1+1</text><img src=x onerror=alert(1)>"&';

test("a figure saves as a slide with its title, inputs and legend", async ({ app, page }) => {
  await app.open(`#/explore?sens=80&condition=${encodeURIComponent(HOSTILE)}`);
  for (const panel of ["people", "tree", "curve", "roc"]) {
    await app.reach(panel);
    const { bytes } = await app.export(panel, "PNG");
    expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([1920, 1080]);
    const { text } = await app.export(panel, "SVG");
    const svg = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      const count = (selector) => root.querySelectorAll(selector).length;
      return { words: root.textContent.replace(/\s+/g, " "), faults: count("parsererror, img"), dots: count("circle") };
    }, text);
    expect(svg.faults).toBe(0);
    expect(svg.words).toContain(await app.panel(panel).getAttribute("aria-label"));
    expect(svg.words).toContain(`${HOSTILE}. Sensitivity 80%, specificity 95%, prevalence 2%`);
    expect(svg.dots > 10_000).toBe(panel === "people");
  }
});

test("a table saves as CSV and copies as a table", async ({ app, page }) => {
  await app.open("#/explore?tab=table");
  const { text } = await app.export("table", "CSV");
  expect(text).toBe(
    "\ufeff,Disease,No disease,Total\r\nTest positive,180,490,670\r\nTest negative,20,9310,9330\r\nTotal,200,9800,10000\r\n",
  );
  await app.reach("metrics");
  expect((await app.export("metrics", "CSV")).text).toContain("Positive likelihood ratio,18,");

  await app.reach("table");
  await app.panel("table").getByLabel("Present or save").click();
  await app.button("Copy table").click();
  await expect(app.panel("table").getByRole("status")).toHaveText("Copied.");
  await page.setContent("<div contenteditable>.</div><textarea></textarea>");
  for (const target of ["div", "textarea"]) {
    await page.locator(target).first().press("ControlOrMeta+v");
  }
  await expect(page.locator("tr").nth(2).locator("td")).toHaveText(["Test negative", "20", "9310", "9330"]);
  await expect(page.locator("textarea")).toHaveValue(/Test positive\t180\t490\t670/);
});

test("a presented figure fills the screen with its sliders and answer", async ({ app, page }) => {
  await app.open();
  await app.panel("curve").getByLabel("Present or save").click();
  await app.button("Present").click();
  await expect(page.locator("[data-figure]")).toHaveCount(3);
  for (const part of [app.panel("curve"), app.slider("Prevalence"), app.result("ppv")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect((await app.panel("curve").boundingBox()).width).toBeGreaterThan(900);
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.panel("people")).toBeVisible();
});

test("a handout has the inputs and light figures, and no controls", async ({ app, page }) => {
  await app.open("#/explore?theme=dark");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Sensitivity 90%, specificity 95%, prevalence 2%.")).toBeVisible();
  await expect(app.slider("Sensitivity")).toBeHidden();
  const corner = (canvas) => [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data];
  expect(await app.panel("roc").locator("canvas:visible").evaluate(corner)).toEqual([255, 255, 255, 255]);
});

test("a saved figure has all that is needed to read it", async ({ app }) => {
  for (const [link, panel, words] of [
    ["data?example=model&rule=sens&target=90&prev=5", "precision", /prevalence of 5%|5% prevalence/],
    ["study?tp=43&fp=18&fn=7&tn=132&level=99&ci=exact", "size", /99% Wilson.*10 × this study/],
    ["explore?example=mammography", "tree", /Lehman/],
  ]) {
    await app.open(`#/${link}`);
    await app.reach(panel);
    expect((await app.export(panel, "SVG")).text.replace(/(<[^>]*>|\s)+/g, " ")).toMatch(words);
  }
});

test("a handout of many classes has whole rows under repeated headings", async ({ app, page }) => {
  const rows = Array.from({ length: 30 }, (_, row) => Array.from({ length: 30 }, (_, it) => (row === it ? 50 : 1)));
  await app.open(`#/classes?m=${rows.join(";")}`);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const table = app.panel("metrics").getByRole("table");
  await expect(table.getByRole("rowgroup").first()).toHaveCSS("display", "table-header-group");
  // A page break slices whatever is inside a box that scrolls.
  await expect(table.locator("..")).toHaveCSS("overflow", "visible");
  // A Letter page is 950 px high within its margins.
  expect((await app.panel("intervals").boundingBox()).height).toBeLessThan(950);
});
