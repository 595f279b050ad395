// The main-thread time of each step of a drag, and of each key in a box.

import type { Browser, CDPSession, Page } from "@playwright/test";
import { load } from "./files.ts";
import { quantile } from "./numbers.ts";
import { MOST_LEVELS, MOST_PAIRS, open } from "./pages.ts";

const STEPS = 40;

/** A page, and the sliders and the figures that can be dragged on it. */
const DRAGS: [string, string[], string[]][] = [
  ["explore", ["Prevalence"], ["curve", "roc"]],
  ["story?step=5", ["Prevalence"], []],
  ["threshold", ["Threshold", "Separation (AUC)"], ["scores", "roc"]],
  ["patient?tab=nomogram", ["Pre-test probability"], ["nomogram"]],
  [MOST_LEVELS, ["Pre-test probability"], []],
  ["screening?rounds=30", ["Rounds", "Later specificity"], []],
  ["screening?tab=table&rounds=30", ["Later specificity"], []],
  ["sheet?people=1000", ["Prevalence"], []],
  ["explore?tab=workload&perday=1000000", ["Prevalence"], []],
  ["study?tab=curve", ["Prevalence"], ["curve"]],
  ["study?tab=size", ["Study size"], []],
  ["data", ["Threshold"], ["scores"]],
];

/** A page, a box on it, and its text. A last digit is then typed and deleted in turn. */
const EDITS: [string, string, string][] = [
  ["levels?example=ferritin&tab=editor", "Level 1, with the disease", "5"],
  [`${MOST_LEVELS}&tab=editor`, "Level 1, with the disease", "50000000"],
  ["compare", "With the disease: both tests positive", "5"],
  [MOST_PAIRS, "With the disease: both tests positive", "50000000"],
  [MOST_PAIRS.replace("?", "?ci=exact&tab=metrics&"), "With the disease: both tests positive", "50000000"],
  ["screening?rounds=30", "Later specificity", "9"],
  ["sheet?people=1000", "Prevalence", "5"],
  ["explore?tab=workload", "People tested a day", "50000"],
];

/** What 95% of the steps stay within, in ms. Other processes stretch clock time. */
interface Times {
  processor: number;
  clock: number;
}

/** Slowing keeps the processor spinning, so only clock time counts there. */
function printed(way: string, { processor, clock }: Times): string {
  return way === "slowed" ? `(${clock})` : `${processor} (${clock})`;
}

async function timeSteps(session: CDPSession, take: (step: number) => Promise<unknown>): Promise<Times> {
  const totals: number[][] = [];
  for (let step = 1; step <= STEPS; step++) {
    await take(step);
    const { metrics } = await session.send("Performance.getMetrics");
    const seconds = (name: string): number => metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
    totals.push(["ThreadTime", "TaskDuration"].map(seconds));
  }
  const [processor, clock] = [0, 1].map((kind) => {
    const each = totals.slice(1).map((total, step) => 1000 * (total[kind] - totals[step][kind]));
    return Math.round(quantile(each, 0.95));
  });
  return { processor, clock };
}

/** With a real mouse. */
async function drag(page: Page, session: CDPSession, selector: string): Promise<Times> {
  const target = page.locator(selector).first();
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await page.waitForTimeout(300);
  const box = (await target.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const move = (step: number): Promise<void> => {
    const share = 0.3 + 0.5 * Math.abs(((step / 20) % 2) - 1);
    return page.mouse.move(box.x + box.width * share, box.y + box.height * (box.height > 50 ? share * 0.8 : 0.5));
  };
  // The nomogram moves only by a marker. This is where that of the pre-test probability starts.
  await (selector.includes("nomogram") ? page.mouse.move(box.x + box.width * 0.15, box.y + box.height * 0.3) : move(0));
  await page.mouse.down();
  const slowest = await timeSteps(session, move);
  await page.mouse.up();
  return slowest;
}

export async function timeDrags(
  browser: Browser,
  ways: Record<string, (link: string) => string>,
  largeFile: string,
): Promise<void> {
  const table: Record<string, Record<string, string>> = {};
  for (const [way, address] of Object.entries(ways)) {
    for (const [link, sliders, figures] of DRAGS) {
      const [page, session] = await open(browser, address(link), way === "slowed");
      if (link === "data") {
        await load(page, largeFile, 1_000_000);
      }
      const targets = [
        ...figures.map((name) => [name, `[data-figure=${name}] canvas`]),
        ...sliders.map((name) => [name, `[type=range][aria-label="${name}"]`]),
      ];
      for (const [name, selector] of targets) {
        const row = `${link.slice(0, 24)}: ${name}`;
        table[row] = { ...table[row], [way]: printed(way, await drag(page, session, selector)) };
      }
      await page.close();
    }
  }
  console.table(table);
}

export async function timeEdits(browser: Browser, ways: Record<string, (link: string) => string>): Promise<void> {
  const table: Record<string, Record<string, string>> = {};
  for (const [way, address] of Object.entries(ways)) {
    for (const [link, name, start] of EDITS) {
      const [page, session] = await open(browser, address(link), way === "slowed");
      const box = page.getByRole("textbox", { name });
      await box.fill(start);
      const type = async (step: number): Promise<void> => {
        await page.keyboard.press(step % 2 ? String(1 + (step % 9)) : "Backspace");
        await new Promise((next) => setTimeout(next, way === "slowed" ? 250 : 100));
      };
      const row = `${link.slice(0, 24)}: ${name.slice(0, 17)}`;
      table[row] = { ...table[row], [way]: printed(way, await timeSteps(session, type)) };
      await page.close();
    }
  }
  console.table(table);
}
