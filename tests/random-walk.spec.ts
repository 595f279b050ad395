// Presses, types and slides at random, and checks after each act that the screen agrees with itself.

import { expect, test } from "./support/app.ts";

const TEXTS = ["0", "1", "7", "50", "99,9", "100", "0.001", "1 in 3", "1000000000", "-1", "", "x", "4 9\n2 6"];
const NOT_PRESSED = /Share|Save|Download|Print|Present|Copy/;

function disagreements() {
  const faults = [];
  const shown = [...document.querySelectorAll("data:not([data-class])")].filter((data) =>
    data.checkVisibility({ visibilityProperty: true }),
  );
  const values = {};
  for (const { dataset, value } of shown) {
    values[dataset.metric] ??= value;
    if (values[dataset.metric] !== value) {
      faults.push(`${dataset.metric} is both ${value} and ${values[dataset.metric]}`);
    }
  }
  const { tp, fp, fn, tn, ...rest } = Object.fromEntries(
    Object.entries(values).map(([slug, value]) => [slug, Number(value)]),
  );
  for (const [slug, part, whole] of [
    ["sensitivity", tp, tp + fn],
    ["specificity", tn, tn + fp],
    ["ppv", tp, tp + fp],
    ["npv", tn, tn + fn],
  ]) {
    // Each cell of a cohort is within one person of its exact value.
    if (Math.abs(rest[slug] * whole - part) > 1.001) {
      faults.push(`${slug} is ${rest[slug]}, but the table has ${part} of ${whole}`);
    }
  }
  for (const [slug, value] of Object.entries(rest)) {
    if (rest[`${slug}_low`] > value || rest[`${slug}_high`] < value) {
      faults.push(`${slug} is outside its interval`);
    }
  }
  return [
    ...faults,
    ...(/.{0,40}(NaN|Infinity|-0%).{0,20}/.exec(document.getElementById("app").innerHTML) ?? []).slice(0, 1),
  ];
}

for (const [seed, path] of [
  "explore",
  "threshold",
  "patient",
  "study",
  "classes",
  "data",
  "paper",
  "learn/practice",
  "levels",
  "screening",
  "sheet",
  "compare",
].entries()) {
  test(`a random walk over ${path}`, async ({ app, page }) => {
    let state = 1234 + seed;
    const below = (limit) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    await app.open(`#/${path}`);
    const controls = page
      .locator(
        "main :is(button:not(.term), select, input:not([type=file]), textarea:not([readonly]), .more summary):visible:not(:disabled)",
      )
      .filter({ hasNotText: NOT_PRESSED });
    for (let step = 0; step < 150; step++) {
      const [place, luck, text] = [below(1000), below(1000), TEXTS[below(TEXTS.length)]];
      await controls.evaluateAll(
        (all, [place, luck, text]) => {
          const control = all[place % all.length];
          if (control.matches("button, summary, [type=checkbox]")) {
            return control.click();
          }
          const choices = {
            range: () => [0, control.max, luck % control.max][luck % 3],
            "select-one": () => control.options[luck % control.length]?.value,
          };
          control.value = choices[control.type]?.() ?? text;
          control.dispatchEvent(new Event("input"));
          control.dispatchEvent(new Event("change"));
        },
        [place, luck, text],
      );
      await expect.poll(() => page.evaluate(disagreements), `step ${step} at ${page.url()}`).toEqual([]);
    }
  });
}
