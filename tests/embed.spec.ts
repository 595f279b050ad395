import { readFileSync } from "node:fs";
import { App, test as base, expect } from "./support/app.ts";
import { host } from "./support/server.ts";

/** Opens a course page on another origin, and gives the app in each of its frames. */
const test = base.extend({
  course: async ({ page }, use) => {
    let html = "";
    const site = await host({}, (_, response) => !!response.writeHead(200, { "content-type": "text/html" }).end(html));
    await use(async (body: string) => {
      const log = "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>";
      html = `<!doctype html>${log}${body}`;
      await page.goto(site.origin);
      return (await page.locator("iframe").all()).map((frame) => new App(page, "", frame.contentFrame()));
    });
    await site.close();
  },
});

const frame = (address: string, attributes = "") =>
  `<iframe src="${address}" width=760 height=700 ${attributes}></iframe>`;

test("embeds are independent, and leave the host's focus, scroll and history alone", async ({ app, page, course }) => {
  const embed = frame(`${app.address}#/explore?embed=1&show=controls,answer`);
  const [first, second] = await course(`<input autofocus>${embed}<p style="height: 2000px"></p>${embed}`);
  const state = () => page.evaluate(() => [history.length, scrollY]);
  const before = await state();
  await second.expectResults({ ppv: 180 / 670 });
  await expect(page.locator("input")).toBeFocused();
  await first.list("Example").selectOption("rare");
  await first.field("Prevalence").fill("50");
  await first.expectResults({ ppv: 0.95 });
  await second.expectResults({ ppv: 180 / 670 });
  expect(await state()).toEqual(before);
  await expect(first.root.getByRole("navigation")).toHaveCount(0);
  await expect(first.root.getByRole("link", { name: "Open in full" })).toHaveAttribute(
    "href",
    `${app.address}#/explore?sens=95&spec=95&prev=50`,
  );
});

test("sends the Canvas and H5P messages, and the documented lines fit the frame", async ({ app, page, course }) => {
  const [resizer] = /<script>[^<]*frameResize[^<]*<\/script>/.exec(readFileSync("docs/embedding.md", "utf8"));
  const [embed] = await course(resizer + frame(`${app.address}#/explore?embed=1&show=roc`));
  await expect(embed.panel("roc")).toBeVisible();
  const height = await embed.root.locator("body").evaluate((body) => Math.ceil(body.getBoundingClientRect().height));
  await expect
    .poll(() => page.evaluate(() => heard.slice(-2)))
    .toEqual([
      { subject: "lti.frameResize", height },
      { context: "h5p", action: "resize", scrollHeight: height },
    ]);
  await expect(page.locator("iframe")).toHaveCSS("height", `${height}px`);
});

test("only the parent drives an embed, and it hears results only if it asks", async ({ app, page, course }) => {
  const address = `${app.address}#/explore?embed=1&show=answer`;
  const early = `onload="contentWindow.postMessage({ type: 'posttest:set', link: 'prev=50' }, '*')"`;
  const [embed, sibling] = await course(frame(address, early) + frame(address));
  await embed.expectResults({ ppv: 18 / 19 });
  const reports = () => page.evaluate(() => heard.filter(({ type }) => type));
  expect(await reports()).toEqual([]);

  await sibling.root
    .locator("html")
    .evaluate(() => parent[0].postMessage({ type: "posttest:set", link: "prev=1" }, "*"));
  await page.evaluate(() => {
    for (const message of [null, "text", { type: "posttest:set", link: 5 }, { type: "posttest:listen" }]) {
      frames[0].postMessage(message, "*");
    }
  });
  await expect
    .poll(reports)
    .toMatchObject([
      { link: "#/explore?sens=90&spec=95&prev=50", results: { tp: 4500, ppv: expect.closeTo(18 / 19, 9) } },
    ]);

  await page.evaluate(() => frames[0].postMessage({ type: "posttest:set", link: "#/explore?sens=120" }, "*"));
  await expect.poll(async () => (await reports()).at(-1)).toMatchObject({ results: null, problems: [/sens=120/] });
});

for (const file of ["", "posttest.html"]) {
  test(`/${file} works in a sandboxed frame`, async ({ app, course }) => {
    const [embed] = await course(frame(`${app.address}${file}#/explore?prev=1&embed=1`, 'sandbox="allow-scripts"'));
    await expect(embed.field("Prevalence")).toHaveValue("1%");
    await embed.field("Prevalence").fill("50");
    await embed.expectResults({ ppv: 18 / 19 });
  });
}

test("any choice of panels closes up at any width", async ({ app, page }) => {
  for (const width of [320, 700, 1200]) {
    await page.setViewportSize({ width, height: 600 });
    for (const show of ["answer", "roc", "controls,table", "tree,curve,roc", "people,metrics,table"]) {
      await app.open(`#/explore?embed=1&show=${show}`);
      await expect(page.locator("[data-figure]")).toHaveCount(show.split(",").length);
      await app.expectNoSidewaysScroll();
      const rowEnds = await page.locator("[data-figure]").evaluateAll((panels) => {
        const boxes = panels.map((panel) => panel.getBoundingClientRect());
        return boxes.map(({ top }) => Math.max(...boxes.filter((box) => box.top === top).map(({ right }) => right)));
      });
      expect(Math.min(...rowEnds), `${show} at ${width}`).toBeGreaterThan(width - 12);
    }
  }
});

test("the example course page drives its embed", async ({ app, page }) => {
  await page.goto(`${app.address}course/`);
  await app.button("99% specific").click();
  await expect(page.locator("output")).toHaveText("PPV 65%");
});

test("a file is analysed in a sandboxed frame, and the host hears nothing of it", async ({ app, page, course }) => {
  const [embed] = await course(frame(`${app.address}posttest.html#/data?embed=1`, 'sandbox="allow-scripts"'));
  await embed.expectResults({ n_used: 284 });
  await page.evaluate(() => frames[0].postMessage({ type: "posttest:listen" }, "*"));
  await embed.upload("secret.csv", "truth,marker\n1,8\n0,3\n1,2\n0,1");
  await embed.expectResults({ auc: 0.75 });
  const reports = await page.evaluate(() => heard.filter(({ type }) => type).map((report) => JSON.stringify(report)));
  expect([...new Set(reports)]).toEqual(['{"type":"posttest:change","link":"#/data","results":{},"problems":[]}']);
});
