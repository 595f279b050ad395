import { readFileSync } from "node:fs";
import { type App, expect } from "./app.ts";

/** A button's name or its start, or the choices to make in a proposal before it is accepted. */
export type Answer = string | Record<string, string>;

const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
export const question = (app: App) => app.root.locator("[data-question]");

/** The box for a pasted table, opened first where a button stands in its place. */
export async function pasteBox(app: App) {
  const [box, button] = [app.field("Paste a table"), app.button("Paste a table")];
  await expect(box.or(button).first()).toBeVisible();
  if (!(await box.isVisible())) {
    await button.click();
  }
  return box;
}

export async function pasteTable(app: App, text: string) {
  await (await pasteBox(app)).fill(text);
}

export async function answer(app: App, given: Answer) {
  const [open, before] = [question(app), await question(app).innerText()];
  await expect(app.root.locator("data:visible")).toHaveCount(0);
  for (const [name, label] of Object.entries(typeof given === "string" ? {} : given)) {
    await open.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }
  const name = typeof given === "string" ? new RegExp(`^${literal(given)}($|:| \\(\\d)`) : /^Use th/;
  await open.getByRole("button", { name }).click({ timeout: 15_000 });
  await expect.poll(async () => (await open.allInnerTexts())[0]).not.toBe(before);
}

/** The first words of the question that each of a case's steps would answer. */
const ASKS = {
  "Truth column": /^Which column says/,
  "Score column": /^Which column holds/,
  "Positive label": /^In .*who has the disease/,
  Direction: /^Does a lower/,
};

/** Enters a case, gives each question its true answer, and expects the case's values. */
export async function tryCase(app: App, given, folder: string, answers: Answer[] = []) {
  const [steps, left] = [given.steps ?? [], [...answers]];
  await app.open(given.link ?? `#/${given.page}`);
  if (given.file) {
    await app.upload(given.file, readFileSync(`${folder}/${given.file}`));
  } else if (given.text) {
    await pasteTable(app, given.text);
  }
  for (const { fill, text } of steps.filter((step) => step.fill)) {
    await app.field(fill).fill(text);
  }
  let asked = 0;
  const answerAll = async () => {
    await expect(app.root.locator("[aria-busy]")).toHaveCount(0);
    for (; await question(app).count(); asked += 1) {
      const words = await question(app).innerText();
      const next = steps.find(({ select }) => ASKS[select]?.test(words))?.option ?? left.shift();
      expect(next, words).toBeDefined();
      await answer(app, next);
    }
  };
  await answerAll();
  for (const { select, option } of steps.filter((step) => step.select)) {
    const chosen = await app.list(select).evaluate((list) => list.selectedOptions[0].label);
    if (![option, String(Number(option))].includes(chosen)) {
      await app.list(select).selectOption({ label: option });
      await answerAll();
    }
  }
  expect(left).toEqual([]);
  expect(given.question).not.toBe(asked ? "none" : "required");
  for (const [hook, value] of Object.entries(given.values)) {
    const [slug, className] = hook.split("@");
    await app.expectResults({ [slug]: value }, className);
  }
}
