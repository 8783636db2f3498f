import { dirname } from "node:path";
import { cli, expect, projectFile, test, User } from "./user.ts";

async function answerTheQuestion(user, answer) {
  await user.press("Lessons");
  await user.turnTo("5 of");
  await user.field("Your answer").fill(answer);
}

test("a lesson is done, reloaded, handed in, and accepted by mark", async ({ user, page }) => {
  await user.press("Lessons");
  await user.turnTo("2 of");
  await expect(page.getByRole("meter")).toHaveCount(0);
  await user.press("C Nothing");
  await user.text(".verdict").toContainText("The model agrees");
  await user.turnTo("3 of");
  await page.getByRole("slider", { name: "Disappointment to Relief" }).fill("-0.8");
  await user.press("Compare with the model");
  await user.text(".task").toContainText(/You −0\.80\s+◆ Model −1\.00/);
  await user.turnTo("4 of");
  await user.press("B Hope");
  await user.turnTo("5 of");
  await user.field("Your answer").fill("Agency, and anger.");
  await user.turnTo("6 of");
  await user.step(10);
  await user.isAt(10);
  await user.clickCell(0, 5);
  await user.step();
  await user.text(".verdict").toContainText("✓ Met");

  await page.reload();
  await user.isAt(11);
  await user.text(".verdict").toContainText("✓ Met");
  await user.press("The task before");
  await expect(user.field("Your answer")).toHaveValue("Agency, and anger.");

  await user.press("Hand in…");
  await page.getByRole("dialog").getByRole("textbox").fill("Åsa Lee");
  const { name, path } = await user.download(() => user.press("OK"));
  expect(name).toBe("Åsa-lee-hand-in.txt");
  await user.text(".hint").toContainText(name);
  const [header, row] = cli("mark", dirname(path))
    .split("\n")
    .map((line) => line.split(","));
  const mark = (column) => row[header.indexOf(column)];
  expect(["student", "tasks_set", "tasks_done", "challenges_met", "problems"].map(mark)).toEqual([
    "Åsa Lee",
    "5",
    "5",
    "1",
    "",
  ]);
});

test("an unfinished attempt at another task outlasts a reload", async ({ user, page }) => {
  await user.press("Lessons");
  await user.turnTo("6 of");
  await user.clickCell(7, 7);
  await user.step(2);
  await user.isAt(2);
  await user.press("The task before");
  await user.text(".position").toContainText("5 of");

  await page.reload();
  await user.turnTo("6 of");
  await user.isAt(2);
});

test("answers reach a new tab, and another student starts afresh", async ({ user, context }) => {
  await answerTheQuestion(user, "Mine");
  const other = new User(await context.newPage());
  await other.visit();
  await other.press("Lessons");
  await other.turnTo("5 of");
  await expect(other.field("Your answer")).toHaveValue("Mine");
  await other.press("Student…");
  await other.page.getByRole("dialog").getByRole("textbox").fill("Bo");
  await other.press("OK");
  await other.press("Start afresh");
  await other.text(".position").toHaveText("Introduction");
  await other.turnTo("5 of");
  await expect(other.field("Your answer")).toHaveValue("");
});

test("if the browser refuses to store an answer, the page says so, and it can be handed in", async ({
  user,
  page,
}) => {
  await user.press("Lessons");
  await user.turnTo("5 of");
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await user.field("Your answer").fill("No room for this");
  await expect(page.getByRole("alert")).toContainText("will not store your work");
  await user.press("Hand in…");
  await page.getByRole("dialog").getByRole("textbox").fill("Cy");
  expect((await user.download(() => user.press("OK"))).text).toContain("> No room for this");
});

test("every page of the course opens, with the part that it is about in view", async ({
  user,
  page,
}) => {
  await user.press("Lessons");
  const names = [
    "appraisal",
    "four-pairs",
    "two-models",
    "enemy-and-friend",
    "temperament",
    "formula",
    "coping",
    "experiment",
    "own-room",
    "gossip",
    "fear",
    "where-it-is-wrong",
  ];
  for (const name of names) {
    const { tasks } = JSON.parse(projectFile(`resources/lessons/${name}.json`));
    await user.turnTo("Introduction");
    for (const [index, task] of tasks.entries()) {
      await user.turnTo(`${index + 1} of ${tasks.length}`);
      if (task.rate || task.predict) {
        await user.text("main > .veil").toBeVisible();
      } else if (task.show) {
        await user.text(`[id="${task.show}"]`).toBeInViewport();
      }
    }
  }
  await expect(user.button("Next ›")).toBeDisabled();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a lesson's experiment gives the means of the native program, and a typical run", async ({
  user,
  page,
}) => {
  await user.press("Lessons");
  await user.choose("Lesson", "Run an experiment");
  await user.turnTo("2 of");
  await user.press("Experiment…");
  await user.press("Run");
  await user.text(".results").toContainText("2,000 runs.");
  const [header, ...rows] = cli(
    "experiment",
    "rush-hour",
    "--runs",
    "200",
    "--set",
    "mind=coper",
    "--set",
    "spill_chance=0.2",
  )
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const mean = rows.reduce((sum, row) => sum + Number(row[header.indexOf("delivered")]), 0) / 200;
  await page.getByText("The numbers").click();
  const cell = page.getByRole("row", { name: /coper 0\.2 / }).getByRole("button");
  await expect(cell).toContainText(`${mean} ±`);
  await cell.click();
  await expect(page.getByRole("combobox", { name: "Mind" }).locator(":checked")).toHaveText(
    "Coper",
  );
});

test("a room is painted, outlasts a reload, runs, and opens in the native program", async ({
  user,
  page,
}) => {
  await user.choose("Scenario", "Manual");
  await user.menu("Edit scenario…");
  await user.press("Clear");
  await page.mouse.move(...(await user.placeOf(3, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await user.placeOf(3, 7)));
  await page.mouse.up();
  await user.text(".editor .verdict").toContainText("Walls cut the table off");
  await page.getByRole("radio", { name: "Block", exact: true }).check();
  await user.clickCell(3, 4);
  await page.getByRole("radio", { name: "Block goes" }).check();
  await user.field("Event step").fill("6");
  await user.clickCell(3, 4);
  await user.text(".editor").toContainText("Step 6: a block goes from [3, 4]");

  await page.reload();
  const { path, text } = await user.download(() => user.press("Save"));
  expect(JSON.parse(text).board[3]).toBe("####o###");
  expect(cli("run", path)).toContain("remove [3, 4] by script");
  await user.press("Run it");
  await user.text(".under-board").toContainText("1 served");
});
