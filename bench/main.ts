import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/launch.ts";
import { host } from "../tests/support/server.ts";
import { lookForLeaks, timeActions, timeLoads, timeStory } from "./actions.ts";
import { compareFiles, writeScores } from "./files.ts";
import { timeDrags, timeEdits } from "./frames.ts";
import { firstLoad, total } from "./size.ts";
import { compareSliders } from "./slider.ts";

const PAGES = [
  "explore",
  "threshold",
  "patient",
  "levels",
  "screening",
  "sheet",
  "study",
  "compare",
  "classes",
  "data",
  "paper",
  "learn",
  "story",
  "teach",
];

const site = await host({ "/app/": "dist", "/bench/": "bench", "/chart.js/": "node_modules/chart.js/dist" });
const browser = await chromium.launch(launchOptions);
const folder = mkdtempSync(join(tmpdir(), "posttest-"));
const baseline = `${site.origin}/bench/baseline.html`;
const hosted = (link: string): string => `${site.origin}/app/#/${link}`;
const single = (link: string): string => `${pathToFileURL("dist/posttest.html")}#/${link}`;
const embed = (link: string): string => `${hosted(link)}${link.includes("?") ? "&" : "?"}embed=1`;
const ways = { hosted, "single file": single, embed, slowed: hosted };

const benchmarks: Record<string, () => Promise<void>> = {
  async size() {
    const table = [];
    for (const page of PAGES) {
      const sizes = await firstLoad(browser, hosted(page));
      table.push({ page, requests: sizes.size, "bytes gzipped": total(sizes) });
    }
    console.table(table);
    console.log(`Single file: ${statSync("dist/posttest.html").size} bytes`);
  },
  slider: () =>
    compareSliders(browser, [
      { name: "Chart.js baseline", url: baseline, slider: "Sensitivity" },
      ...["Sensitivity", "Prevalence"].map((slider) => ({ name: "Explore", url: hosted("explore"), slider })),
      { name: "Threshold", url: hosted("threshold"), slider: "Threshold" },
      { name: "One patient", url: hosted("patient"), slider: "Pre-test probability" },
      { name: "Result levels", url: hosted("levels"), slider: "Pre-test probability" },
      { name: "Screening again", url: hosted("screening"), slider: "Later specificity" },
      { name: "Patient sheet", url: hosted("sheet"), slider: "Prevalence" },
    ]),
  loads: () =>
    timeLoads(browser, {
      "Chart.js baseline": baseline,
      "explore, single file": single("explore"),
      "explore, embed": embed("explore"),
      ...Object.fromEntries(
        ["explore", "threshold", "study", "data", "story", "learn/positive"].map((page) => [page, hosted(page)]),
      ),
    }),
  drags: () => timeDrags(browser, ways, writeScores(folder, 1_000_000)),
  edits: () => timeEdits(browser, ways),
  actions: () => timeActions(browser, ways),
  story: () => timeStory(browser, hosted),
  files: () =>
    compareFiles(browser, { hosted: hosted("data"), "single file": single("data"), embed: embed("data") }, folder),
  leaks: () => lookForLeaks(browser, hosted("explore")),
};

console.log(`Chromium ${browser.version()}`);
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(benchmarks)) {
  console.log(name);
  await benchmarks[name]();
}
rmSync(folder, { recursive: true });
await browser.close();
await site.close();
