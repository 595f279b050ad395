import { deflateSync, inflateSync } from "node:zlib";
import { type App, expect } from "./app.ts";

/** As docs/links.md describes it. */
export const pack = (file: string | Buffer) => deflateSync(file).toString("base64url");
export const unpack = (link: string) =>
  inflateSync(Buffer.from(/lesson=([\w-]+)/.exec(link)[1], "base64url")).toString();

/** The example's PPV in percent, by Bayes' theorem. */
export const examplePpv = (prevalence: number) => (96 * prevalence) / (0.96 * prevalence + 0.6 * (100 - prevalence));

export async function give(app: App, way: string) {
  await app.button("Give to students").click();
  await app.button(way).click();
}

export async function openFile(app: App, name: string, text: string | Buffer) {
  await app.button("My lessons").click();
  await app.root.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function answer(app: App, text: string | number) {
  await app.field("Your answer (%)").fill(String(text));
  await app.field("Your answer (%)").press("Enter");
}

/** The prevalence that this student has, from the example's first step. */
export async function prevalence(app: App) {
  await expect(app.root.getByRole("heading", { name: "Meet the patient" })).toBeVisible();
  return Number(/Suppose (\d+)%/.exec(await app.root.locator(".setting").innerText())[1]);
}

export async function next(app: App, title: string | RegExp) {
  await app.link("Next").click();
  await expect(app.root.getByRole("heading", { level: 1, name: title })).toBeVisible();
}
