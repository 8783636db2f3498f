// Draws docs/pictures/page.png: the page on a laptop and on a phone.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath, pageAddress, root } from "./places.ts";
import { User } from "./user.ts";

const browser = await chromium.launch({ executablePath: chromiumPath });

async function shoot(options, name, steps, shown) {
  const user = new User(await browser.newPage({ reducedMotion: "reduce", ...options }));
  const scenario = JSON.parse(readFileSync(`${root}/resources/scenarios/${name}.json`, "utf8"));
  await user.visit(pageAddress);
  await user.press("Close the welcome");
  await user.open("run.json", {
    format: "waiter-recording",
    scenario,
    seed: 1,
    max_steps: 1000,
    steps: 0,
    clicks: [],
  });
  await user.step(steps);
  await user.text(".emotion").toHaveText(shown);
  await user.page.mouse.move(0, 0);
  await user.page.waitForTimeout(1000);
  return `<img src="data:image/png;base64,${(await user.page.screenshot()).toString("base64")}">`;
}

const laptop = await shoot(
  { viewport: { width: 1280, height: 720 } },
  "full-house",
  98,
  "Anger at Rex",
);
const phone = await shoot(
  { viewport: { width: 390, height: 844 }, colorScheme: "dark" },
  "frustration",
  12,
  "Disappointment",
);
const both = await browser.newPage({ viewport: { width: 1640, height: 724 } });
await both.setContent(`<style>body { display: flex; justify-content: space-between; margin: 0 }
  img { height: 720px; border: 2px solid gray; border-radius: 12px }</style>${laptop}${phone}`);
await both.screenshot({ path: `${root}/docs/pictures/page.png`, omitBackground: true });
await browser.close();
