import { expect, test } from "./support/app.ts";

const SCREENS = [
  "#/explore",
  "#/explore?example=mammography&prev2=50&n=100",
  "#/explore?sens=0&spec=100&prev=0.001&n=1000000",
  "#/explore?sens=120",
  "#/explore?embed=1&show=curve,table",
  "#/study?groups=North,50,20,5,400;South,38,25,7,455",
  "#/study?tp=1000000000&fp=0&fn=999999999&tn=1000000000&against=comparator",
  "#/study?tp=0&fp=0&fn=0&tn=0",
  "#/threshold?rule=cost&heights=scaled",
  "#/patient?tests=90:95:pos,lr:4:0.2:neg&testat=1&treatat=40",
  "#/levels",
  "#/levels?d=0,0,30,4&h=55,0,0,9&pre=2,15,60&result=2",
  "#/screening?rounds=30",
  "#/sheet?result=neg",
  "#/compare",
  "#/study?tp=43&fp=18&fn=7&tn=132&id=5&ih=12",
  "#/classes",
  "#/data",
  "#/story",
  "#/story?step=4",
  "#/story?step=5",
  "#/teach?step=2",
  "#/teach/plan",
  "#/learn",
  "#/learn/positive?step=2",
  "#/learn/practice?kind=table",
  "#/learn/worksheet",
  "#/learn/glossary",
  "#/explore?ask=ppv",
  "#/paper",
  "#/paper?sens=87.2&pos=198",
];

for (const screen of SCREENS) {
  for (const [colorScheme, width] of [
    ["light", 1366],
    ["dark", 320],
  ]) {
    test(`${screen} is accessible in ${colorScheme} at ${width} px`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 768 });
      await app.open(screen);
      await app.expectAccessible();
      await app.expectNoSidewaysScroll();
    });
  }
}

test("Escape leaves the page menu and the large QR code, and nothing more", async ({ app, page }) => {
  await page.setViewportSize({ width: 683, height: 384 });
  await app.open();
  await app.button("Explore").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(app.button("Explore")).toBeFocused();
  await expect(page.getByRole("link", { name: "Learn" })).toBeHidden();
  await app.button("Share").click();
  await app.button("Fill the screen").click();
  await page.keyboard.press("Escape");
  await expect(app.button("Copy link")).toBeVisible();
});

test("a long figure keeps clear of its sentence on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("#/explore?sens=99.999&spec=99.999&prev=0.001");
  const overflow = (headlines) => headlines.map((headline) => headline.scrollWidth - headline.clientWidth);
  expect(await page.locator(".headline").evaluateAll(overflow)).toEqual([0, 0]);
});
