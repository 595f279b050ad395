// A large file from choosing it to its results, against pandas with scikit-learn, and pROC.

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { median, round } from "./numbers.ts";

const ROUNDS = 5;
const PROC_BAND = [
  "rows <- read.csv(commandArgs(TRUE))",
  "curve <- pROC::roc(rows$truth, rows$score, direction = '<', quiet = TRUE)",
  "cat(1000 * system.time(pROC::ci.se(curve, boot.n = 2000, progress = 'none'))[['elapsed']])",
].join(";");

/** A seeded file of true labels and scores with every digit, as a model's output is saved. */
export function writeScores(folder: string, rows: number): string {
  let state = 2027 + rows;
  const uniform = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const row = (): string => {
    const truth = Number(uniform() < 0.2);
    const normal = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
    return `${truth},${1 / (1 + Math.exp(1 - normal - 1.4 * truth))}\n`;
  };
  const path = `${folder}/${rows}.csv`;
  writeFileSync(path, "truth,score\n");
  for (let done = 0; done < rows; done += 10_000) {
    appendFileSync(path, Array.from({ length: 10_000 }, row).join(""));
  }
  return path;
}

interface Load {
  /** Until the ROC curve, AUC, interval and average precision have been painted. */
  results: number;
  /** Until the band and the cross-validation are there too. */
  everything: number;
  longestTask: number;
  auc: number;
}

export async function load(page: Page, path: string, rows: number): Promise<Load> {
  await page.locator('data[data-class="honest"]').first().waitFor({ state: "attached" });
  // About as long as it takes to pick a file. The page uses it to get its next worker ready.
  await page.waitForTimeout(2000);
  const watch = await page.evaluateHandle(`({ done: new Promise((done) => {
    let start, results, longestTask = 0;
    new PerformanceObserver((tasks) => { longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration)); }).observe({ type: "longtask" });
    addEventListener("change", () => { start = performance.now(); }, true);
    const value = (selector) => Number(document.querySelector(selector)?.value);
    const look = () => {
      if (value("[data-metric=n_used]") === ${rows}) {
        results ??= performance.now() - start;
        if (value("[data-class=honest]")) {
          return done({ results, everything: performance.now() - start, longestTask, auc: value("[data-metric=auc]") });
        }
      }
      requestAnimationFrame(() => setTimeout(look));
    };
    look();
  }) })`);
  await page.locator("input[type=file]").setInputFiles(path);
  return watch.evaluate((watch) => (watch as { done: Promise<Load> }).done);
}

/** The most memory that any of the browser's pages has held, in megabytes. Only Linux reports it. */
async function peakMemory(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const pages = process.platform === "linux" ? processInfo.filter(({ type }) => type === "renderer") : [];
  return Math.max(
    ...pages.map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1000),
  );
}

async function ours(browser: Browser, url: string, path: string, rows: number): Promise<Load & { memory: number }> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(url);
  const result = { ...(await load(page, path, rows)), memory: await peakMemory(browser) };
  await page.close();
  return result;
}

/** A baseline prints its milliseconds, without start-up, and then its AUC. */
function baseline(program: string, ...parameters: string[]): number[] {
  return execFileSync(program, parameters, { encoding: "utf8" }).trim().split(" ").map(Number);
}

export async function compareFiles(browser: Browser, ways: Record<string, string>, folder: string): Promise<void> {
  const table = [];
  for (const rows of [10_000, 1_000_000, 10_000_000]) {
    const path = writeScores(folder, rows);
    const subjects = Object.entries(ways).slice(0, rows === 1_000_000 ? undefined : 1);
    const [pandas, loads]: [number[][], Awaited<ReturnType<typeof ours>>[][]] = [[], subjects.map(() => [])];
    for (let turn = 0; turn < (rows > 1_000_000 ? 1 : ROUNDS); turn++) {
      pandas.push(baseline("python3", "bench/baseline.py", path));
      for (const [place, [, url]] of subjects.entries()) {
        loads[place].push(await ours(browser, url, path, rows));
      }
    }
    const theirs = median(pandas.map(([milliseconds]) => milliseconds));
    for (const [place, [way]] of subjects.entries()) {
      const middle = (key: keyof Load | "memory"): number => median(loads[place].map((load) => load[key]));
      if (Math.abs(middle("auc") - pandas[0][1]) > 1e-9) {
        throw new Error(`The AUCs differ for ${rows} rows.`);
      }
      const longest = Math.max(...loads[place].map(({ longestTask }) => longestTask));
      const times = {
        "pandas ms": round(theirs),
        "results ms": round(middle("results")),
        "with band ms": round(middle("everything")),
      };
      table.push({
        rows,
        way,
        ...times,
        ratio: round(middle("results") / theirs),
        "task over 50 ms": longest,
        "peak MB": round(middle("memory")),
      });
    }
    if (rows === 10_000) {
      const [band] = baseline("Rscript", "-e", PROC_BAND, path);
      console.log(
        `pROC's band for 10,000 rows: ${band} ms, ${round(band / table[0]["with band ms"])} times our whole load`,
      );
    }
  }
  console.table(table);
}
