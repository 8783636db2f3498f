import { readdirSync, writeFileSync } from "node:fs";
import { root } from "./places.ts";
import { cli, expect, projectFile, test } from "./user.ts";

async function facesOf(user, scenario, steps) {
  await user.choose("Scenario", scenario);
  const faces = [];
  for (let step = 1; step <= steps; ++step) {
    await user.step();
    await user.isAt(step);
    const face = await user.page.locator(".emotion").textContent();
    if (faces.at(-1) !== face) {
      faces.push(face);
    }
  }
  return faces.join(" ");
}

test("Joy ends in pride", async ({ user }) => {
  expect(await facesOf(user, "Joy", 14)).toBe("Joy Pride");
  await user.text(".under-board").toContainText("1 served, 0 lost");
});

test("Frustration goes through despair and relief to embarrassment", async ({ user }) => {
  expect(await facesOf(user, "Frustration", 29)).toBe(
    "Joy Disappointment Frustration Disappointment Hope Frustration Despair Relief Frustration Embarrassment",
  );
});

test("a scripted run plays to its end, stops, and can be rewound", async ({ user, page }) => {
  await user.choose("Scenario", "Frustration");
  await user.choose("Speed", "60 steps/s");
  await user.press("Start");
  await user.isAt(29);
  await expect(user.button("Start")).toBeVisible();
  await page.getByRole("slider", { name: "Step on show" }).fill("12");
  await expect(user.meter("Relief or disappointment")).toHaveAttribute("aria-valuenow", "-1");
  await user.tab("Why");
  await user.text("[role=tabpanel]").toContainText("How it appraises that");
});

test("a click drops a block, which angers the waiter, and another takes it away", async ({
  user,
  page,
}) => {
  await user.choose("Scenario", "Manual");
  const picture = () => page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
  await user.step(5);
  await user.isAt(5);
  const before = await picture();
  await user.clickCell(0, 6);
  await user.clickCell(1, 7);
  await page.mouse.move(0, 0);
  await user.step();
  await user.text(".now").toContainText("Anger → you");
  expect(await picture()).not.toBe(before);

  await user.clickCell(0, 6);
  await user.step();
  await user.text(".emotion").toHaveText("Relief");
  const { text } = await user.download(() => user.menu("Save recording"));
  expect(JSON.parse(text).clicks).toEqual([
    { round: 1, step: 6, add: [0, 6] },
    { round: 1, step: 6, add: [1, 7] },
    { round: 1, step: 7, remove: [0, 6] },
  ]);
});

test("an edit of the mind replays the run, a mistake is named, and Undo goes back", async ({
  user,
}) => {
  await user.choose("Scenario", "Joy");
  await user.step(3);
  await user.tab("Mind");
  await user.field("Formula for joy").fill("-0.25 * elapsed");
  await expect(user.meter("Joy or frustration")).toHaveAttribute("aria-valuetext", "−0.75");
  await user.field("Formula for joy").fill("-0.25 * elapsd");
  await user.text("[role=tabpanel]").toContainText("elapsed");
  await user.text(".tabs > .bad").toContainText("Mistake in the formula for joy");
  await user.press("Undo mistake");
  await expect(user.field("Formula for joy")).toHaveValue("-0.25 * elapsed");

  await user.press("Add a rule");
  await user.field("Condition of rule 1").fill("1");
  await user.text(".entry[aria-current=true]").toContainText("1. If");
  const { path } = await user.download(() => user.press("Save the mind"));
  expect(cli("run", "joy", "--set", `mind=${path}`, "--max-steps", "3")).toContain("-0.750");
});

test("a setting takes a decimal comma, and refuses what is out of range", async ({ user }) => {
  await user.tab("Settings");
  await user.field("Learning rate").fill("0,5");
  await user.field("Learning rate").press("Enter");
  await expect(user.field("Learning rate")).toHaveValue("0.5");
  await user.field("Learning rate").fill("7");
  await user.field("Learning rate").press("Enter");
  await user.dismiss("is not a number from 0 to 1");
  await expect(user.field("Learning rate")).toHaveValue("0.5");
});

test("a restaurant shows who likes whom, and an event leads to its step", async ({
  user,
  page,
}) => {
  const scenario = JSON.parse(projectFile("resources/scenarios/full-house.json"));
  await user.open("feud.json", {
    format: "waiter-recording",
    scenario,
    seed: 1,
    max_steps: 1000,
    steps: 98,
    clicks: [],
  });
  await page.getByRole("button", { name: /Rex made Ada spill a dish\.\s+Ada → Rex/ }).click();
  await user.text("[role=tabpanel]").toContainText("Ada's liking for Rex is −0.");
  await page.keyboard.press("4");
  await user.text(".portrait").toContainText("Rex, ");
});

test("long work shows its progress, leaves the page alive, and can be stopped", async ({
  user,
  page,
}) => {
  await user.choose("Scenario", "Full house");
  await user.step(4);
  await user.menu("New experiment…");
  await user.field("Runs of each").fill("3000");
  await user.press("Run");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.press("Stop");
  await expect(page.getByRole("dialog")).toBeHidden();
  await user.step();
  await user.isAt(5);
  await user.text(".crew").toContainText("Rex");
});

for (const file of readdirSync(`${root}/resources/scenarios`)) {
  test(`${file} gives the moves and values of the native program`, async ({ user }) => {
    const scenario = JSON.parse(projectFile(`resources/scenarios/${file}`));
    const recording = {
      format: "waiter-recording",
      scenario,
      seed: 7,
      max_steps: 1000,
      steps: 600,
      clicks: [],
    };
    await user.open("run.json", recording);
    await expect(user.button("Undo opening")).toBeEnabled();
    const ours = (await user.download(() => user.menu("Export trace"))).text.split(/[,\n]/);
    const path = test.info().outputPath("run.json");
    writeFileSync(path, JSON.stringify(recording));
    const native = cli("replay", path, "--format", "csv").split(/[,\n]/);
    expect(ours.length).toBe(native.length);
    expect(ours.length).toBeGreaterThan(600 * 30);
    const differing = ours.findIndex(
      (cell, at) => cell !== native[at] && !(Math.abs(cell - native[at]) < 1e-5),
    );
    expect(differing, `${ours[differing]} against ${native[differing]}`).toBe(-1);
  });
}
