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
