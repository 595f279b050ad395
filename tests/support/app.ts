import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { type Host, host } from "./server.ts";

export interface Options {
  way: "hosted" | "file";
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const SECTIONS = {
  Learn: ["Lessons", "Story", "Practice", "Glossary"],
  Explore: ["Explore", "Threshold"],
  Patient: ["One patient", "Result levels", "Screening again", "Patient sheet"],
  Research: ["2×2 study", "Compare tests", "Classes", "Your data", "Check a paper"],
  Teach: ["Lesson builder", "Class plan", "Worksheets"],
};

export function fixture(name) {
  return JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
}

/** The app as a user or a host page sees it: by accessible names and documented hooks. */
export class App {
  constructor(
    readonly page: Page,
    readonly address: string,
    readonly root: Page | FrameLocator = page,
  ) {}

  async open(fragment = "") {
    await this.page.goto(this.address + fragment);
    await expect(
      this.root
        .locator("main :is([data-figure], [role=alert], .learn, .story, .plan, .quiz, .builder, .lesson-sheets)")
        .first(),
    ).toBeAttached();
  }

  field = (name: string) => this.root.getByRole("textbox", { name, exact: true });
  slider = (name: string) => this.root.getByRole("slider", { name, exact: true });
  button = (name: string) => this.root.getByRole("button", { name, exact: true });
  list = (name: string) => this.root.getByRole("combobox", { name, exact: true });
  panel = (name: string) => this.root.locator(`[data-figure="${name}"]`);
  link = (name: string) => this.root.getByRole("link", { name, exact: true });
  alert = () => this.root.getByRole("alert");

  async tab(name: string) {
    await this.root.getByRole("tab", { name, exact: true }).click();
  }

  /** Opens the tab that holds a panel, if it is in a closed one. */
  async reach(panel: string) {
    const closedTab = await this.panel(panel).evaluate((figure) => figure.closest(".tab[data-closed]")?.id);
    if (closedTab) {
      await this.root.locator(`[aria-controls="${closedTab}"]`).click();
    }
  }

  /** Goes to a page by the navigation: its section, and then its pill. */
  async go(name: string) {
    const [section, [first]] = Object.entries(SECTIONS).find(([, pages]) => pages.includes(name));
    const [bar, pill] = [
      this.root.locator(".masthead nav"),
      this.root.locator(".pills").getByText(name, { exact: true }),
    ];
    if (!(await pill.isVisible())) {
      if (await bar.getByRole("button").isVisible()) {
        await bar.getByRole("button").click();
      }
      await bar.getByRole("link", { name: section }).click();
      if (name === first) {
        return;
      }
    }
    await pill.click();
  }

  /** Pastes through the clipboard, with the caret at the end of the box or its text selected. */
  async paste(name: string, text: string, caret: "Control+End" | "ControlOrMeta+a" = "Control+End") {
    await this.page.evaluate((text) => {
      const copy = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
      };
      addEventListener("copy", copy, { once: true });
    }, text);
    await this.field(name).press("ControlOrMeta+c");
    await this.field(name).press(caret);
    await this.field(name).press("ControlOrMeta+v");
  }

  result(slug: string, className?: string) {
    const owner = className === undefined ? ":not([data-class])" : `[data-class="${className}"]`;
    return this.root.locator(`data[data-metric="${slug}"]${owner}`).first();
  }

  /** Waits for each result to be within 1e-8 of its value, or to equal "inf" or "undefined". */
  async expectResults(expected: Record<string, number | string>, className?: string) {
    for (const [slug, value] of Object.entries(expected)) {
      const result = this.result(slug, className);
      if (typeof value === "string") {
        await expect(result).toHaveAttribute("value", value);
      } else {
        const error = async () => Math.abs(Number(await result.getAttribute("value")) - value);
        await expect.poll(error, `${slug} should be ${value}`).toBeLessThanOrEqual(1e-8 * Math.max(1, Math.abs(value)));
      }
    }
  }

  async expectAccessible() {
    await this.page.evaluate(axe.source);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await this.page.evaluate((tags) => window.axe.run({ runOnly: tags }), tags);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  }

  async expectNoSidewaysScroll() {
    const overflow = (html: Element) => html.scrollWidth - html.clientWidth;
    expect(await this.root.locator("html").evaluate(overflow)).toBe(0);
  }

  /** Drags with the mouse between two points, given as shares of the element's width and height. */
  async drag(element: Locator, from: number[], to: number[]) {
    await element.scrollIntoViewIfNeeded();
    const box = await element.boundingBox();
    const at = ([across, down]: number[]) => [box.x + box.width * across, box.y + box.height * down];
    await this.page.mouse.move(...at(from));
    await this.page.mouse.down();
    await this.page.mouse.move(...at(to), { steps: 8 });
    await this.page.mouse.up();
  }

  /** Presses a button and returns the file that it saves. */
  async download(button: string) {
    const started = this.page.waitForEvent("download");
    await this.button(button).click();
    const download = await started;
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return { path, bytes: readFileSync(path), text: readFileSync(path, "utf8") };
  }

  async export(panel: string, format: string) {
    await this.reach(panel);
    await this.panel(panel).getByLabel("Present or save").click();
    return this.download(`Save as ${format}`);
  }

  /** Opens a file on the Your data page, and waits until it has been read or refused. */
  async upload(name: string, content: string | Buffer) {
    await this.root
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
    await expect(this.root.getByRole("progressbar")).toHaveCount(0, { timeout: 30_000 });
  }

  picture(panel: string) {
    return this.panel(panel)
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  }
}

/** Every test also fails on a script error, or on a request that leaves this machine. */
export const test = base.extend<Options & { app: App }, { site: Host }>({
  way: ["hosted", { option: true }],
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await host({ "/courses/stats/": "dist" });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!/^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) {
        faults.push(`Outside request: ${request.url()}`);
      }
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  app: async ({ page, site, way }, use) => {
    await use(
      new App(page, way === "file" ? pathToFileURL("dist/posttest.html").href : `${site.origin}/courses/stats/`),
    );
  },
});

export { expect };
