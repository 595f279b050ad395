// The main journeys in Firefox and WebKit, over WebDriver. scripts/browsers runs this.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { host } from "./support/server.ts";

const FOLDER = "test-results/browsers";
const firefox = execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
const BROWSERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { binary: firefox } }],
  webkit: ["WebKitWebDriver", {}],
};

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      assert.ok(tries < 100, error);
      await sleep(150);
    }
  }
}

async function journeys(name, send, address) {
  const run = (script, ...args) => send("execute/sync", { script, args });
  const find = (value) => eventually(() => send("element", { using: "xpath", value }));
  const act = async (path, action, body = {}) => send(`element/${Object.values(await find(path))[0]}/${action}`, body);
  const press = (label) => act(`//*[self::button or self::a][normalize-space()="${label}"]`, "click");
  const type = async (label, text) => {
    const path = `//input[@id=//label[.="${label}"]/@for]`;
    await run("arguments[0].focus(); arguments[0].select()", await find(path));
    await send("actions", {
      actions: [
        {
          type: "key",
          id: "keys",
          actions: [...text].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ]),
        },
      ],
    });
  };
  const expect = (slug, expected) =>
    eventually(async () => {
      const value = await run(`return document.querySelector('data[data-metric=${slug}]').value`);
      assert.ok(Math.abs(value - expected) < 1e-6, `${name}: ${slug} is ${value}, not ${expected}`);
    });
  const look = async (page) => {
    await sleep(500);
    writeFileSync(`${FOLDER}/${name}-${page}.png`, await send("screenshot"), "base64");
  };

  await send("url", { url: address });
  await expect("ppv", 180 / 670);
  await type("Prevalence", "1 in 2");
  await expect("ppv", 18 / 19);
  await act('//input[@aria-label="Sensitivity"]', "value", { text: "\uE014" });
  await expect("sensitivity", 0.91);
  await press("Reset");
  await look("explore");
  await press("Share");
  await find('//canvas[@aria-label="QR code for the link"]');
  await look("share");
  await press("Close");
  await press("Threshold");
  await type("Threshold", "0");
  await expect("specificity", 0.5);
  await look("threshold");
  await press("Patient");
  await press("Negative");
  await expect("posttest", 20 / 9330);
  await press("Research");
  await type("True positives", "38");
  await expect("sensitivity", 0.76);
  await look("study");
  await press("Classes");
  await expect("accuracy", 0.934);
  await press("Check a paper");
  await expect("tables_fitting", 1);
  await press("Your data");
  await expect("n_used", 284);
  await look("data");
  await run(`const files = new DataTransfer(), input = document.querySelector("[type=file]");
    files.items.add(new File(["truth;score\\n1;0,8\\n0;0,3\\n1;0,2\\n0;0,1"], "mine.csv"));
    input.files = files.files; input.dispatchEvent(new Event("change"))`);
  await expect("auc", 0.75);
  await press("Learn");
  await act('//a[contains(., "positive result")]', "click");
  await press("Next");
  await press("Show the answer");
  await find('//*[@data-figure="tree"]');
  await look("learn");
  await press("Explore");
  await act('//a[contains(., "two-minute story")]', "click");
  for (const step of [1, 2, 3]) {
    await act(`//*[@data-step="${step}"]//*[contains(@class, "primary")]`, "click");
    await look(`story-${step + 1}`);
  }
  await expect("ppv", 180 / 670);
}

mkdirSync(FOLDER, { recursive: true });
const site = await host({ "/": "dist" });
for (const [name, [program, alwaysMatch]] of Object.entries(BROWSERS)) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const headers = { "content-type": "application/json" };
  const request = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${name} ${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  await eventually(() => request("status"));
  const { sessionId, capabilities } = await request("session", { capabilities: { alwaysMatch } });
  try {
    const send = (path, body) => request(`session/${sessionId}/${path}`, body);
    await send("window/rect", { width: 1366, height: 860 });
    for (const address of [pathToFileURL("dist/posttest.html").href, `${site.origin}/`]) {
      await journeys(name, send, address);
    }
    console.log(`${name} ${capabilities.browserVersion} passed, from the single file and hosted`);
  } finally {
    await request(`session/${sessionId}`, undefined, "DELETE");
    driver.kill();
  }
}
await site.close();
