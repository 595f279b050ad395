// What a first visit downloads.

import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";

/** The gzipped bytes of each file that a first visit to `url` asks for itself. The service worker adds the other pages later. */
export async function firstLoad(browser: Browser, url: string): Promise<Map<string, number>> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const requested = new Set<string>();
  context.on("request", (request) => requested.add(request.url().split("#")[0]));
  const page = await context.newPage();
  await page.goto(url);
  // The network is also idle while the first file starts, before it asks for a page's parts.
  await page.locator("main :is([data-figure], .learn, .story)").first().waitFor();
  await page.waitForTimeout(1000);
  const sizes = new Map<string, number>();
  for (const address of [...requested].filter((url) => url.startsWith("http"))) {
    const body = await (await context.request.get(address)).body();
    sizes.set(address, gzipSync(body, { level: 9 }).length);
  }
  await context.close();
  return sizes;
}

export function total(sizes: Map<string, number>): number {
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}
