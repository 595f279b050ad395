import { type App, expect, fixture, test } from "../support/app.ts";

const { rounds: programmes, rounds_against_published: studies, workload: workloads } = fixture("clinical");
const percent = (share: number) => (100 * share).toFixed(12);
const sum = (rounds, key: string) => rounds.reduce((total, round) => total + round[key], 0);

/** Changes the hash, and waits for every hook to be within 1e-9 of its value, however small that is. */
async function expectLink(app: App, hash: string, expected: Record<string, number | string | null>) {
  await app.page.evaluate((hash) => location.assign(hash), hash);
  const wrong = (expected) =>
    Object.entries<number | string>(expected).filter(([slug, value]) => {
      const shown = document.querySelector(`data[data-metric="${slug}"]:not([data-class])`)?.getAttribute("value");
      return typeof value === "number"
        ? !(Math.abs(Number(shown) - value) <= 1e-9 * value + 1e-15)
        : shown !== (value ?? "undefined");
    });
  await expect.poll(() => app.page.evaluate(wrong, expected), { message: hash, intervals: [20] }).toEqual([]);
}

test("every programme matches the reference, and 40 rounds are refused", async ({ app, page }) => {
  await app.open("#/screening");
  for (const it of programmes) {
    const rounds = it.by_round.slice(0, 30);
    const keys = {
      sens: it.sensitivity,
      spec: 1 - it.false_alarm_first,
      spec2: 1 - it.false_alarm_later,
      prev: it.prevalence,
      incidence: it.incidence,
    };
    const rates = Object.entries(keys).map(([key, share]) => `${key}=${percent(share)}`);
    await expectLink(app, `#/screening?${rates.join("&")}&rounds=${rounds.length}`, {
      found: sum(rounds, "found"),
      false_alarms: sum(rounds, "false_alarms"),
      still_missed: rounds.at(-1).missed,
      any_false_alarm: rounds.at(-1).any_false_alarm,
      any_false_alarm_if_never_diseased: rounds.at(-1).any_false_alarm_if_never_diseased,
    });
    expect(await page.locator("main").textContent()).not.toContain("NaN");
  }
  for (const { name, independent } of studies) {
    await expectLink(app, `#/screening?example=${name}`, { any_false_alarm_if_never_diseased: independent });
  }
  // Later rounds are like the first, and nobody new falls ill.
  await expectLink(app, "#/screening?sens=90&spec=95&prev=2&rounds=2", { found: 0.0198, false_alarms: 0.098 });

  await app.open("#/screening?rounds=40");
  await expect(app.alert()).toContainText(/rounds=40.*number of rounds.*30/);
  await expect(page.locator("data:visible")).toHaveCount(0);
});

test("Hubbard's 61% stands beside the model's 66% only while the rates are Hubbard's", async ({ app, page }) => {
  await app.open("#/screening");
  const comparison = app.panel("answer").getByText("Hubbard reported 61% after 10 rounds. This model gives 66%");
  await expect(comparison).toBeInViewport();
  await expect(app.panel("answer")).toContainText("assumes that rounds are independent");
  await expect(app.panel("chance").getByRole("img")).toHaveAccessibleName(/model 66%.*reported 61% \(59% to 63%\)/);
  await expect(app.panel("people").getByRole("img")).toHaveAccessibleName(
    /23 found, <1 still missed, 647 .* 330 never/,
  );

  await app.slider("Rounds").press("End");
  await expect(app.panel("table").locator("tbody tr")).toHaveCount(30);
  await expect(comparison).toBeVisible();
  await app.field("Rounds").fill("31");
  await app.field("Rounds").blur();
  await expect(app.alert()).toContainText("30");
  await expect(app.field("Rounds")).toHaveValue("31");
  await app.field("Rounds").fill("10");

  await app.field("Later specificity").fill("95");
  await expect(page.locator("main")).not.toContainText(/Hubbard|reported/);
  await expect(app.panel("answer")).toContainText("assumes that rounds are independent");
});

test("every workload matches the reference", async ({ app }) => {
  await app.open("#/explore?tab=workload");
  for (const it of workloads) {
    const rates = `sens=${percent(it.sensitivity)}&spec=${percent(it.specificity)}&prev=${percent(it.prevalence)}`;
    const { alerts, false_alerts, misses, number_needed_to_evaluate: nne } = it;
    const keys = it.name === "study-epic-sepsis" ? "example=wong-2021" : rates;
    await expectLink(app, `#/explore?${keys}&perday=${it.cases_per_day}`, { alerts, false_alerts, misses, nne });
  }
});

test("the workload has words for rare alerts, and follows a second setting", async ({ app, page }) => {
  await app.open("#/explore?sens=85&spec=99&prev=0.1&prev2=50&tab=workload");
  await app.field("People tested a day").fill("12");
  await expect(app.result("alerts")).toHaveText("about one every 8 days");
  await app.expectResults({ alerts: 5.16, misses: 0.9 }, "second");
  await app.field("People tested a day").fill("0");
  await expect(app.result("nne")).toHaveText(/nobody is tested/);

  await app.list("Example").selectOption("wong-2021");
  await expect(page.locator(".source")).toContainText("Repeat alerts in a stay are not counted");
  await app.link("Make a sheet for the patient").click();
  await expect(page).toHaveURL(/#\/sheet\?.*example=wong-2021/);
});

test("a chance and a workload can be asked for first", async ({ app, page }) => {
  for (const [link, guess] of [
    ["#/screening?ask=any_false_alarm", "65"],
    // By hand: 1 − 0.9⁵.
    ["#/screening?sens=90&spec=90&prev=20&rounds=5&ask=any_false_alarm_if_never_diseased", "41"],
    ["#/explore?example=wong-2021&ask=nne", "8"],
  ]) {
    await app.open(link);
    await expect(page.locator("data")).toHaveCount(0);
    await page.locator(".quiz").getByRole("textbox").fill(guess);
    await page.keyboard.press("Enter");
    await expect(page.locator(".feedback.right")).toBeVisible();
    await expect(app.panel("people")).toBeVisible();
  }
});
