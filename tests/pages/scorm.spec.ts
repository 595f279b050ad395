import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { App, expect, PHONE, test } from "../support/app.ts";
import { answer, examplePpv, give, next, pack, prevalence } from "../support/lessons.ts";
import { host } from "../support/server.ts";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");

test.use(PHONE);

test("a package reports to scorm-again, resumes, and keeps its grade on review", async ({ app, context }) => {
  await app.open("#/teach");
  await give(app, "Marked activity");
  const { bytes } = await app.download("Save the SCORM package");
  expect(bytes.length).toBeLessThan(2_000_000);
  const [files, folder] = [unzipSync(bytes), test.info().outputPath("course")];
  const [, start] = /<resource [^>]*href="([^"]+)"/.exec(strFromU8(files["imsmanifest.xml"]));
  mkdirSync(folder);
  writeFileSync(`${folder}/lesson.html`, files[start]);
  writeFileSync(`${folder}/index.html`, `<!doctype html><meta name="viewport" content="width=device-width">`);
  const platform = await host({ "/": folder });

  /** Each call that the run time refuses is noted. */
  async function launch(cmi) {
    const page = await context.newPage();
    await page.goto(platform.origin);
    await page.addScriptTag({ content: RUN_TIME });
    await page.evaluate((cmi) => {
      const api = new Scorm12API({ logLevel: 5 });
      api.loadFromJSON(cmi);
      const [set, refused] = [api.LMSSetValue, []];
      api.LMSSetValue = (name, value) => {
        const isTaken = set.call(api, name, value);
        refused.push(...(isTaken === "true" ? [] : [`${name}=${value}`]));
        return isTaken;
      };
      Object.assign(window, { API: api, refused });
      document.body.innerHTML = `<iframe src="lesson.html" width="367" height="666"></iframe>`;
    }, cmi);
    const leave = async () => {
      await page.locator("iframe").evaluate((frame) => frame.remove());
      expect(await page.evaluate(() => [window.refused, API.isTerminated()])).toEqual([[], true]);
      return page.evaluate(() => JSON.parse(JSON.stringify(API.cmi)));
    };
    return { student: new App(page, "", page.frameLocator("iframe")), leave };
  }
  const kept = ({ core, suspend_data }, more = {}) => {
    const { student_id, lesson_location, lesson_status, score } = core;
    return { suspend_data, core: { student_id, lesson_location, lesson_status, score, ...more } };
  };

  const other = await launch({ core: { student_id: "student2" } });
  let { student, leave } = await launch({ core: { student_id: "student1" } });
  const own = await prevalence(student);
  expect(await prevalence(other.student)).not.toBe(own);
  await next(student, "Before the test");
  await student.button("A negative one").click();
  await next(student, "A positive D-dimer");
  await answer(student, 96);
  await student.expectNoSidewaysScroll();
  let cmi = await leave();
  expect(cmi.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "25" } });
  expect(Object.values(cmi.interactions)).toMatchObject([
    { id: "step-2-try-1", student_response: "2", result: "correct" },
    { id: "step-2-try-2", student_response: "" },
    { id: "step-3-try-1", student_response: "96%", result: "wrong" },
  ]);

  ({ student, leave } = await launch(kept(cmi)));
  await expect(student.root.locator(".setting")).toContainText(`About ${own}%`);
  await answer(student, examplePpv(own).toFixed(1));
  for (const title of ["Fill in the tree", "Had it been negative"]) {
    await next(student, title);
    await student.button("Show the answer").click();
  }
  await next(student, "You scored 1.5 of 4");
  cmi = await leave();
  expect(cmi.core).toMatchObject({ lesson_status: "completed", score: { raw: "37.5" } });

  for (const lesson_mode of ["review", "normal"]) {
    ({ student, leave } = await launch({ ...kept(cmi, { lesson_mode, lesson_location: "2" }), suspend_data: "" }));
    await student.button("A positive one").click();
    expect((await leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "37.5" } });
  }

  await app.page.goto(`${platform.origin}/lesson.html`);
  await expect(app.page.getByText("your marks are not recorded")).toBeVisible();
  await platform.close();
});

test("a question on Your data takes its answer from the example, in a package under 2 MB", async ({ app, page }) => {
  const rows = readFileSync("assets/data/wdbc.csv", "utf8").trim().split("\n");
  const cancers = rows.map((row) => row.split(",")).filter((row) => row[0] === "malignant" && row[5] === "test");
  const found = cancers.filter((row) => Number(row[1]) >= 0.15).length;
  const lesson = `title = "Biopsies"\n[[step]]\nlink = "#/data?threshold=0.15&show=table"
scene = "It finds {tp} of {diseased}."\nask = "What is its sensitivity?"\nanswer = "sensitivity"\n`;
  const scene = `It finds ${found} of ${cancers.length}.`;

  await app.open(`#/teach?lesson=${pack(lesson)}`);
  await app.field("Scene").waitFor();
  expect(await page.locator(".concerns").innerText()).toBe("");
  await expect(app.field("Scene")).toHaveText(scene);
  await expect(page.getByRole("region", { name: "What a student sees" })).toContainText(scene);
  await give(app, "Marked activity");
  const { bytes } = await app.download("Save the SCORM package");
  expect(bytes.length).toBeLessThan(2_000_000);

  const files = unzipSync(bytes);
  const start = test.info().outputPath("lesson.html");
  writeFileSync(start, files[/<resource [^>]*href="([^"]+)"/.exec(strFromU8(files["imsmanifest.xml"]))[1]]);
  await page.goto(pathToFileURL(start).href);
  await expect(page.locator(".setting")).toHaveText(scene);
  await expect(page.locator(".citation")).toContainText("CC BY 4.0");
  await answer(app, `${found}/${cancers.length}`);
  await expect(page.locator(".feedback")).toContainText("Right.");
  await app.expectResults({ tp: found });
});
