// Prints the figures of "The page" in docs/performance.md.

import { readFileSync, statSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath, pageAddress, pageFile } from "./places.ts";

const frameMs = 1000 / 60;

/** In the page: notes the first picture, and lets `settled` wait until the worker owes nothing. */
function watchWorker() {
  let owed = 0;
  let onSettled;
  window.settled = () => new Promise((resolve) => (onSettled = resolve));
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      const later = new MessageChannel();
      later.port1.onmessage = () => owed === 0 && onSettled?.();
      this.addEventListener("message", ({ data }) => {
        if (data.kind === "picture") {
          window.firstPicture ??= performance.now();
        }
        owed -= data.kind === "progress" ? 0 : 1;
        later.port2.postMessage(null);
      });
    }
    postMessage(message) {
      owed += message.kind === "start" ? 0 : 1;
      super.postMessage(message);
    }
  };
}

/** In the page: from each key until its last picture is on its canvas, and the page is laid out. */
async function timeSteps(count) {
  const times = [];
  for (let step = 0; step < count; ++step) {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await window.settled();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

/** In the page: a step at each frame. Gives the mean time from one to the next. */
async function keepPace(count) {
  const start = performance.now();
  for (let step = 0; step < count; ++step) {
    await new Promise(requestAnimationFrame);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  }
  await window.settled();
  return (performance.now() - start) / count;
}

async function openPage(browser) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(watchWorker);
  await page.goto(pageAddress);
  await page.waitForFunction(() => window.firstPicture);
  return page;
}

/** Of all the browser's processes, with shared pages counted once. Linux only. */
async function megabytes(browser) {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  const sizes = processInfo.map(
    ({ id }) => /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1],
  );
  return Math.round(sizes.reduce((sum, size) => sum + Number(size), 0) / 1024);
}

const browser = await chromium.launch({ executablePath: chromiumPath });
console.log(`Chromium ${browser.version()}; the page has ${statSync(pageFile).size} bytes`);

const starts = [];
for (let run = 0; run < 5; ++run) {
  const page = await openPage(browser);
  starts.push(Math.round(await page.evaluate(() => window.firstPicture)));
  await page.close();
}
console.log(`First picture, five times: ${starts.join(", ")} ms`);

const page = await openPage(browser);
await page.getByLabel("Scenario", { exact: true }).selectOption({ label: "Full house" });
await page.getByRole("tab", { name: "Team" }).waitFor();
await page.evaluate(timeSteps, 50);
const times = await page.evaluate(timeSteps, 300);
const inFrames = (share) => (times[Math.floor(share * times.length)] / frameMs).toFixed(2);
console.log(
  `A step of Full house with its drawing, in frames: median ${inFrames(0.5)}, 95th percentile ${inFrames(0.95)}`,
);

console.log(
  `With a step at each frame, frames a step: ${((await page.evaluate(keepPace, 600)) / frameMs).toFixed(2)}`,
);

// An hour at the usual 3 steps a second.
if (!process.argv.includes("--quick")) {
  for (let minutes = 10; minutes <= 60; minutes += 10) {
    await page.evaluate(timeSteps, 10 * 60 * 3);
    console.log(`After the steps of ${minutes} minutes: ${await megabytes(browser)} MB`);
  }
}
await browser.close();
