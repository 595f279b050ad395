// Opens a page to be timed.

import type { Browser, CDPSession, Page } from "@playwright/test";

const nearBillion = (length: number, step: number): number[] =>
  Array.from({ length }, (_, place) => 500_000_000 + place * step);
/** The most that each page takes. */
export const MOST_LEVELS = `levels?d=${nearBillion(12, 4e7)}&h=${nearBillion(12, -4e7)}&pre=20,2,5,50,80&testat=3&treatat=60`;
export const MOST_PAIRS = `compare?d=${nearBillion(4, 1e4)}&h=${nearBillion(4, -1e4)}`;

export async function open(browser: Browser, url: string, isPhone: boolean): Promise<[Page, CDPSession]> {
  const page = await browser.newPage(
    isPhone
      ? { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 }
      : { viewport: { width: 1366, height: 768 } },
  );
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate: isPhone ? 4 : 1 });
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector("data[value], output:not(:empty), .quiz, .story, .lesson h1")) requestAnimationFrame(() => setTimeout(() => { window.liveAt ??= performance.now(); }));
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url);
  return [page, session];
}

export async function metric(session: CDPSession, name: string): Promise<number> {
  return (
    (await session.send("Performance.getMetrics")).metrics.find((metric) => metric.name === name)?.value ?? Number.NaN
  );
}
