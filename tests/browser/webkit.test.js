// The main pages in WebKit, which is Safari's engine. Puppeteer cannot drive it, so this uses WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";

import { inProject, squeezed, written } from "./harness.js";

let server, driver;

before(async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  server = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  await waitForServer(`http://127.0.0.1:${port}`, 60_000);
  driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName: "MiniBrowser" }).build();
});

after(async () => {
  await driver?.quit();
  process.kill(-server.pid);
});

const text = async (selector) => squeezed(await driver.executeScript("return document.querySelector(arguments[0]).innerText", selector));
const press = (...keys) => driver.actions().sendKeys(...keys).perform();

async function open(command, place = "") {
  await driver.get(pathToFileURL(written(command)).href + place);
  await driver.wait(until.elementLocated(By.css("#contents option")), 30_000);
}

test("a run steps", async () => {
  await open("export classic", "#step=12");
  await press(Key.ARROW_RIGHT);
  assert.match(await text(".sentence"), /^POP <2,4> Dead end/);
  assert.ok((await driver.findElement(By.css(".rows")).getRect()).width > 150);
});

test("a question is answered", async () => {
  await open("export classic --predict");
  await press(Key.ARROW_RIGHT);
  assert.equal(await text("#finish"), "Score: 1 of 1");
});

test("a lesson turns its pages", async () => {
  await open("teach stacks-and-queues");
  await press(Key.ARROW_RIGHT, Key.ARROW_RIGHT);
  assert.deepEqual([await text("#text h2"), await text(".container li b")], ["Push", "'A'"]);
});

test("a program shows its hint", async () => {
  await open(`export ${inProject("mazes/programs/recordings/no_copy.py.jsonl")}`);
  await driver.findElement(By.css("#hint")).click();
  assert.match(await text(".sentence"), /^HINT Line 14 also changed/);
});
