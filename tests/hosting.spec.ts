import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { App, expect, test } from "./support/app.ts";
import { host } from "./support/server.ts";

const kept = (page) =>
  page.evaluate(async () => {
    const files = async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)];
    return Object.fromEntries(await Promise.all((await caches.keys()).map(files)));
  });

async function visit(page, address: string) {
  const app = new App(page, address);
  await app.open();
  await page.waitForFunction((address) => navigator.serviceWorker.controller?.scriptURL.startsWith(address), address);
  return app;
}

/** A copy of the site that differs as another release would. */
function nextRelease(folder: string) {
  cpSync("dist", folder, { recursive: true });
  const sheet = readdirSync(folder).find((name) => name.endsWith(".css"));
  renameSync(`${folder}/${sheet}`, `${folder}/next.css`);
  for (const file of [`${folder}/index.html`, `${folder}/service-worker.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replace(sheet, "next.css").replace('version: "', 'version: "next'));
  }
  return folder;
}

test("works under the documented Content-Security-Policy", async ({ page }) => {
  const [, policy] = /Content-Security-Policy: (.*)/.exec(readFileSync("docs/hosting.md", "utf8"));
  const site = await host({ "/": "dist" }, (_, response) => void response.setHeader("content-security-policy", policy));
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  const app = await visit(page, `${site.origin}/`);
  await app.export("roc", "PNG");
  await app.export("roc", "SVG");
  await app.button("Share").click();
  await expect(page.frameLocator("iframe.column").locator("data").first()).toBeAttached();
  await app.download("Download for offline use");
  await app.open("#/data");
  await app.expectResults({ n_used: 284 });
  await page.goto(`${site.origin}/course/`);
  await expect(page.locator("output")).toHaveText("PPV 27%");
  expect(complaints).toEqual([]);
  await site.close();
});

test("works on a server with the wrong type for WebAssembly", async ({ page }) => {
  const site = await host({ "/": "dist" }, ({ url }, response) => {
    return (
      url.endsWith(".wasm") &&
      !!response.writeHead(200, { "content-type": "text/plain" }).end(readFileSync(`dist${url}`))
    );
  });
  await (await visit(page, `${site.origin}/`)).expectResults({ ppv: 180 / 670 });
  await site.close();
});

test("reloads with no server after one visit, and keeps heavy parts only when installed", async ({ page }) => {
  const site = await host({ "/stats/": "dist" });
  const app = await visit(page, `${site.origin}/stats/`);
  const files = async () => Object.values(await kept(page)).join();
  expect(await files()).not.toContain("posttest.html");
  await expect.poll(files).toContain("split_tools");
  const session = await page.context().newCDPSession(page);
  expect(await session.send("Page.getAppManifest")).toMatchObject({ errors: [], data: /icon-512/ });
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect.poll(files).toContain("posttest.html");
  await site.close();
  await page.reload();
  await app.expectResults({ ppv: 180 / 670 });
  await app.button("Share").click();
  expect((await app.download("Download for offline use")).text).toContain('id="wasm"');
});

test("an update replaces its own cache, and leaves a copy in another folder alone", async ({ page }, info) => {
  const folders = { "/a/b/": "dist", "/a/": "dist" };
  const site = await host(folders);
  await visit(page, `${site.origin}/a/`);
  const inner = await visit(page, `${site.origin}/a/b/`);
  const [, innerCache] = Object.keys(await kept(page));

  folders["/a/"] = nextRelease(info.outputPath("next"));
  const outer = await visit(page, `${site.origin}/a/`);
  await expect(page.locator("link[rel=stylesheet]")).toHaveAttribute("href", "next.css");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(async () => Object.keys(await kept(page)))
    .toEqual([innerCache, expect.stringContaining("/a/ next")]);

  await site.close();
  for (const [app, sheet] of [
    [inner, /style/],
    [outer, /next/],
  ]) {
    await app.open();
    await app.expectResults({ ppv: 180 / 670 });
    await expect(page.locator("link[rel=stylesheet]")).toHaveAttribute("href", sheet);
  }
});

test("a worker whose cache was replaced still serves files, and does not bring that cache back", async ({ page }) => {
  const site = await host({ "/": "dist" });
  await visit(page, `${site.origin}/`);
  await expect.poll(async () => Object.values(await kept(page)).join()).toContain("split_tools");
  const [old] = Object.keys(await kept(page));
  const isServed = await page.evaluate(async (old) => {
    await caches.open(`${old}.next`);
    await caches.delete(old);
    return (await fetch(document.querySelector("link[rel=stylesheet]").href)).ok;
  }, old);
  expect(isServed).toBe(true);
  expect(Object.keys(await kept(page))).toEqual([`${old}.next`]);
  await site.close();
});

test("a tab that outlives its release reloads with its entries", async ({ browser }, info) => {
  const [folder, folders] = [info.outputPath("next"), { "/": "dist" }];
  const site = await host(folders);
  const page = await browser.newPage({ serviceWorkers: "block" });
  const app = new App(page, `${site.origin}/`);
  await app.open("#/explore?prev=50");
  cpSync("dist", folder, { recursive: true });
  for (const part of readdirSync(folder).filter((name) => name.endsWith(".wasm"))) {
    renameSync(`${folder}/${part}`, `${folder}/${part.replace(".wasm", ".next.wasm")}`);
  }
  for (const name of readdirSync(folder).filter((name) => /\.(html|js)$/.test(name))) {
    const text = readFileSync(`${folder}/${name}`, "utf8");
    writeFileSync(`${folder}/${name}`, text.replaceAll(/\.wasm(?=["'`])/g, ".next.wasm"));
  }
  folders["/"] = folder;
  await app.go("2×2 study");
  await app.expectResults({ tp: 88 });
  await app.go("Explore");
  await expect(app.field("Prevalence")).toHaveValue("50%");
  await page.close();
  await site.close();
});
