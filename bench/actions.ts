// Every page's load and other actions, at full speed and on a stand-in for a phone.

import { deflateSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { median, quantile, round } from "./numbers.ts";
import { MOST_LEVELS, metric, open } from "./pages.ts";

const step = (number: number): string => `[[step]]
link = "#/explore?sens=80&spec=90&prev=${1 + (number % 20)}&show=tree"
scene = "Case ${number}: {input.sens}, {input.spec} and {input.prev}."
ask = "What is the PPV?"
answer = "ppv"
vary = { prev = [1, 30] }
`;
const LONGEST_LESSON = deflateSync(
  `title = "Long"\n${Array.from({ length: 100 }, (_, number) => step(number)).join("")}`,
).toString("base64url");

/** A link, what is done there, and what then appears. */
const ACTIONS: [string, string, (page: Page) => Promise<unknown>, string][] = [
  ["study", "type a count", (page) => page.getByLabel("True positives").fill("417"), '[data-metric=tp][value="417"]'],
  [
    "study?ci=exact",
    "type 10⁹, exact",
    (page) => page.getByLabel("True negatives").fill("1000000000"),
    '[data-metric=tn][value="1000000000"]',
  ],
  [
    `${MOST_LEVELS}&tab=editor`,
    "type a count among 12 levels",
    (page) => page.getByLabel("Level 1, with the disease").fill("0"),
    '[data-metric=lr][value="0"]',
  ],
  [
    "sheet?people=1000&sens=100",
    "change the result",
    (page) => page.getByText("Negative", { exact: true }).click(),
    '[data-metric=posttest][value="0"]',
  ],
  [
    "classes",
    "type a count",
    (page) => page.getByLabel("True class 3, predicted class 3").fill("7"),
    '[data-metric=lowest_sensitivity][value="0.5"]',
  ],
  [
    `classes?m=${Array(30).fill(Array(30).fill(11)).join(";")}`,
    "type a count among 30 classes",
    (page) => page.getByLabel("True class 1, predicted class 1", { exact: true }).fill("0"),
    '[data-metric=lowest_sensitivity][value="0"]',
  ],
  [
    "paper?sens=83.4&spec=91.2",
    "search n = 100,000",
    (page) => page.getByLabel("People in all").fill("100000"),
    "[data-metric=tables_fitting]",
  ],
  [
    "threshold?set=10&tab=tuning",
    "simulate 1,000 × 500",
    (page) => page.getByRole("textbox", { name: "Test set size" }).fill("500"),
    '[data-metric=optimism][value^="0.00"]',
  ],
  [
    "explore",
    "switch page",
    (page) => page.locator("[href='#/study']").dispatchEvent("click"),
    "[data-figure=intervals]",
  ],
  [
    "learn/positive?step=3",
    "reveal a step",
    (page) => page.getByText("Show the answer").click(),
    "[data-figure=people]",
  ],
  ["teach?step=3", "type in a scene", (page) => page.getByLabel("Scene", { exact: true }).press("a"), ".builder"],
  ["teach", "open another step", (page) => page.getByText("4. Fill in the tree").click(), ".student-view .branches"],
  [
    `teach?step=100&lesson=${LONGEST_LESSON}`,
    "type in the last of 100 steps",
    (page) => page.getByLabel("Scene", { exact: true }).press("a"),
    ".builder",
  ],
  [
    `teach?step=100&lesson=${LONGEST_LESSON}`,
    "remove one of 100 steps",
    (page) => page.getByText("Remove", { exact: true }).click(),
    ".step-list li:nth-child(100):last-child",
  ],
];

async function firstResult(browser: Browser, url: string, isPhone: boolean): Promise<number> {
  const times = [];
  for (let turn = 0; turn < (isPhone ? 1 : 3); turn++) {
    const [page] = await open(browser, url, isPhone);
    times.push(Number(await (await page.waitForFunction("window.liveAt")).jsonValue()));
    await page.close();
  }
  return round(median(times));
}

export async function timeLoads(browser: Browser, urls: Record<string, string>): Promise<void> {
  const table = [];
  for (const [page, url] of Object.entries(urls)) {
    table.push({
      page,
      "ms to a live result": await firstResult(browser, url, false),
      slowed: await firstResult(browser, url, true),
    });
  }
  console.table(table);
}

export async function timeActions(browser: Browser, ways: Record<string, (link: string) => string>): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  for (const [way, address] of Object.entries(ways)) {
    const record = (name: string, milliseconds: number): void => {
      table[name] = { ...table[name], [way]: round(milliseconds) };
    };
    for (const [link, name, act, appears] of ACTIONS.filter(([, name]) => way !== "embed" || name !== "switch page")) {
      const [page] = await open(browser, address(link), way === "slowed");
      await page.locator("[data-figure], .quiz").first().waitFor();
      await page.waitForTimeout(400);
      await page.evaluate(`for (const type of ["input", "click"]) addEventListener(type, () => {
        const start = performance.now();
        const look = () => requestAnimationFrame(() => setTimeout(() => document.querySelector(${JSON.stringify(appears)}) ? (window.took = performance.now() - start) : look()));
        look();
      }, true)`);
      await act(page);
      record(`${link.split("?")[0]}: ${name}`, Number(await (await page.waitForFunction("window.took")).jsonValue()));
      await page.close();
    }
    const [page, session] = await open(browser, address("explore"), way === "slowed");
    for (const format of ["PNG", "SVG"]) {
      await page.locator("[data-figure=people] summary").click();
      const button = page.getByText(`Save as ${format}`);
      await button.waitFor();
      const before = await metric(session, "TaskDuration");
      await Promise.all([page.waitForEvent("download"), button.click()]);
      record(`explore: save 10,000 people as ${format}`, 1000 * ((await metric(session, "TaskDuration")) - before));
    }
    await page.close();
  }
  console.table(table);
}

/** The frames of each passage in the story, on the stand-in for a phone. The first four paint both pictures, and nothing moves in them. */
export async function timeStory(browser: Browser, address: (link: string) => string): Promise<void> {
  const table = [];
  for (const prevalence of [2, 50]) {
    const [page] = await open(browser, address(`story?prev=${prevalence}`), true);
    await page.locator(".story").waitFor();
    for (let step = 2; step <= 6; step++) {
      await page.waitForTimeout(500);
      const times: number[] = await page.evaluate(`new Promise((done) => {
        const times = [performance.now()];
        const frame = () => {
          times.push(performance.now());
          times.length > 5 && document.querySelector(".story-motion").hidden ? done(times) : requestAnimationFrame(frame);
        };
        document.querySelector(".story .primary").click();
        requestAnimationFrame(frame);
      })`);
      // The last two frames paint the picture at rest.
      const moving = times.slice(4, -2);
      const gaps = moving.slice(1).map((time, frame) => time - moving[frame]);
      table.push({
        prevalence,
        "to step": step,
        "ms to start": round(times[4] - times[0]),
        "frames a second": round((1000 * gaps.length) / (moving[gaps.length] - moving[0])),
        "95% of frames, ms": round(quantile(gaps, 0.95)),
      });
    }
    await page.close();
  }
  console.table(table);
}

/** Memory and listeners before and after 10,000 slider steps and 200 page switches. */
export async function lookForLeaks(browser: Browser, url: string): Promise<void> {
  const [page, session] = await open(browser, url, false);
  await page.getByRole("slider").first().waitFor();
  const table = [];
  for (const [steps, switches] of [
    [1000, 30],
    [10_000, 200],
  ]) {
    await page.evaluate(`(async () => {
      const slider = document.querySelector("[type=range]"), paths = "explore threshold patient levels screening sheet study compare classes data paper learn story teach".split(" ");
      const channel = new MessageChannel();
      for (let step = 0; step < ${steps}; step++) {
        slider.value = 10 + (step % 80);
        slider.dispatchEvent(new Event("input"));
        await new Promise((next) => { channel.port1.onmessage = next; channel.port2.postMessage(0); });
      }
      for (let turn = 1; turn <= ${switches}; turn++) {
        location.hash = "#/" + paths[turn % paths.length];
        await new Promise((next) => setTimeout(next, ${switches} < 100 ? 200 : 30));
      }
      await new Promise((next) => setTimeout(next, 1000));
    })()`);
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(
      `import(document.getElementById("bindings").href).then(({ initSync }) => initSync().memory.buffer.byteLength)`,
    );
    const [heap, listeners, nodes] = await Promise.all(
      ["JSHeapUsedSize", "JSEventListeners", "Nodes"].map((name) => metric(session, name)),
    );
    table.push({
      after: `${steps} steps, ${switches} switches`,
      "wasm MB": round(Number(wasm) / 1e6),
      "script heap MB": round(heap / 1e6),
      listeners,
      nodes,
    });
  }
  console.table(table);
  await page.close();
}
