import { expect, fixture, test } from "../support/app.ts";
import { answer, pasteTable } from "../support/cases.ts";

test("points out the class that the averages hide, and opens it as a study", async ({ app, page }) => {
  await app.open("#/classes");
  await expect(app.panel("answer")).toContainText(/made-up example, 93.4%.*hides Malignant, with only 3 of 10/);
  await app.expectResults({ lowest_sensitivity: 0.3, accuracy: 0.934 });
  await expect(app.panel("matrix")).toContainText("largest share: Malignant called Normal");
  await app.tab("One class");
  await app.list("Class").selectOption("Benign");
  await page.getByRole("link", { name: "Open as a 2×2 study" }).click();
  await app.expectResults({ tp: 76, fp: 39, fn: 14, tn: 871 });
});

test("every reference matrix matches", async ({ app }) => {
  for (const { matrix, per_class, macro_defined_only, micro, kappa, mcc } of fixture("multiclass").matrices) {
    await app.open(`#/classes?m=${matrix.join(";")}`);
    await app.expectResults({ macro_ppv: macro_defined_only.ppv, micro_f1: micro.f1, kappa, mcc: mcc ?? "undefined" });
    await app.expectResults({ sensitivity: per_class[1].sensitivity ?? "undefined" }, "Class 2");
  }
});

test("a matrix can be pasted, edited, grown and renamed", async ({ app }) => {
  await app.open("#/classes");
  await pasteTable(app, "\tcat\tdog\ncat\t8\t2\ndog\t0\t10");
  await answer(app, "10");
  await app.expectResults({ sensitivity: 0.8 }, "cat");
  await app.button("Add a class").click();
  await app.field("Name of class 3").fill("bird, small");
  await app.field("True class 3, predicted class 1").fill("5");
  await app.expectResults({ sensitivity: 0, ppv: "undefined" }, "bird, small");
  await expect(app.panel("averages")).toContainText("PPV leave out bird, small (never predicted)");
});

test("takes 30 classes and refuses 31", async ({ app }) => {
  const identity = (size) =>
    Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => +(row === column)));
  await app.open(`#/classes?m=${identity(30).join(";")}`);
  await app.expectResults({ accuracy: 1 });
  await app.expectNoSidewaysScroll();
  await pasteTable(app, identity(31).join("\n"));
  await expect(app.alert()).toContainText("2 to 30");
});

test("points out a low PPV, every tie, and nothing in a perfect matrix", async ({ app }) => {
  await app.open("#/classes?m=1800,0,200;0,1800,200;0,0,10&names=A,B,Rare");
  await expect(app.panel("answer")).toContainText(/A and B.*Rare.*PPV of 2.4%/);
  await app.open("#/classes?m=5,0;0,9");
  await expect(app.panel("answer")).toContainText(/100% of cases get the right class(?!.*Class \d)/);
});

test("a class with no column is asked about before it gets zeros", async ({ app }) => {
  const text = "Actual \\ Predicted\tcat\tdog\ncat\t30\t2\ndog\t3\t5\nfox\t4\t25";
  await app.open("#/classes");
  await pasteTable(app, text);
  await answer(app, "No");
  await expect(app.alert()).toContainText("no column for “fox”");
  await pasteTable(app, `${text}\n`);
  await answer(app, "Yes");
  await app.expectResults({ sensitivity: 0, ppv: "undefined" }, "fox");
});

test("an array keeps its labels, and averages, shares and the paragraph are fit to quote", async ({ app }) => {
  await app.open("#/classes?cells=percent");
  await pasteTable(app, "[[90  0  0]\n [ 8  0  0]\n [ 2  0  0]]");
  await answer(app, "90");
  await app.expectResults({ sensitivity: 1 }, "0");
  await expect(app.result("macro_f1")).toHaveText("0.316");
  await expect(app.panel("averages")).toContainText(/leave out Class 1 and Class 2.*gives 30% \(macro\) and 81%/);
  await app.button("Row %").click();
  expect((await app.export("matrix", "CSV")).text).toContain("2,1,0,0");
  await app.tab("Write it up");
  await expect(app.field("Results paragraph")).toHaveValue(
    /^Accuracy over 3 classes was 90.0% \(90 of 100; 95% CI 82.6% to 94.5%\).*Class 2.*never predicted.*Wilson/,
  );
});

test("every box fits a phone, and many classes are entered row by row", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const clipped = () =>
    app.panel("controls").evaluate((panel) => {
      const isClipped = (part) => part.scrollWidth > part.clientWidth;
      return [...panel.querySelectorAll(".scroll, input[type=text]")].filter(isClipped).length;
    });
  for (const size of [5, 7]) {
    const names = ["ductal", "lobular", "mixed"].map((kind) => `Invasive carcinoma ${kind}`);
    await app.open(`#/classes?m=${Array(size).fill(Array(size).fill(160_000)).join(";")}&names=${names}`);
    await app.field("True class 1, predicted class 2").fill("");
    await app.field("True class 1, predicted class 2").blur();
    await expect(app.alert()).toBeVisible();
    expect(await clipped()).toBe(0);
  }
  await app.field("True class 1, predicted class 2").fill("160000");
  await app.button("Next true class").click();
  await expect(app.field("True class 2, predicted class 1")).toBeFocused();
  await app.field("True class 2, predicted class 2").fill("0");
  await app.expectResults({ sensitivity: 0 }, "Invasive carcinoma lobular");
  await app.expectNoSidewaysScroll();
});
