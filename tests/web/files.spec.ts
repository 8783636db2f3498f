import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { pageAddress, root } from "./places.ts";
import { cli, expect, projectFile, test, User } from "./user.ts";

function linkTo(content) {
  return `${pageAddress}#open=${gzipSync(content).toString("base64url")}`;
}

async function stranger(context, address) {
  const user = new User(await context.newPage());
  await user.visit(address);
  return user;
}

test("each stored scenario, recording, mind and lesson opens, also as other programs save it", async ({
  user,
  page,
}) => {
  const files = readdirSync(`${root}/tests/data`).filter((name) =>
    /^(scenario|recording|mind|lesson).*-v\d.*json$/.test(name),
  );
  expect(files.length).toBeGreaterThan(7);
  for (const name of files) {
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await expect(user.button("Undo")).toBeDisabled();
    await user.open(name, "\uFEFF" + projectFile(`tests/data/${name}`).replaceAll("\n", "\r\n"));
    await expect(page.getByRole("button", { name: /^Undo ./ }), name).toBeEnabled();
    await expect(page.getByRole("dialog"), name).toHaveCount(0);
  }
});

test("a dropped recording opens, and what the page saves replays natively", async ({
  user,
  page,
}) => {
  const text = projectFile("tests/data/recording-v2.json");
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "joy"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, text);
  await user.text(".moment").not.toHaveText("Round 1, step 0");
  const { path } = await user.download(() => user.menu("Save recording"));
  expect(cli("replay", path)).toBe(cli("replay", `${root}/tests/data/recording-v2.json`));
});

test("a damaged file gets its cause, and the run stays", async ({ user }) => {
  await user.choose("Scenario", "Joy");
  await user.step(2);
  for (const [content, cause] of [
    ['{"board": ["W..T"', "bad.json: line 1"],
    ['{"board": ["W..T"], "colour": 1}', "colour"],
    ["", "is not JSON"],
    [Buffer.from([0x89, 0x50, 0xff, 0]), "is not JSON"],
    ["[".repeat(100_000), "bad.json"],
    ["{" + " ".repeat(17 * 2 ** 20), "limit of 16 MiB"],
    [projectFile("tests/data/hand-in-v1.txt"), "is a hand-in"],
    [projectFile("resources/stories/colony.json"), "open in the Robot Waiter window"],
  ]) {
    await user.open("bad.json", content);
    await user.dismiss(cause);
  }
  await user.isAt(2);
});

test("a link brings back a run, or a mind", async ({ user, page, context }) => {
  await user.choose("Scenario", "Manual");
  await user.choose("Mind", "Clockwork");
  await user.step(3);
  await user.clickCell(7, 7);
  await user.step(4);
  await user.menu("Copy link to this run");
  await user.press("OK");
  const other = await stranger(context, page.url());
  await other.isAt(7);
  const saved = await Promise.all(
    [user, other].map((one) => one.download(() => one.menu("Save recording"))),
  );
  expect(saved[1].text).toBe(saved[0].text);

  await user.menu("Copy link to this mind");
  await user.press("OK");
  const third = await stranger(context, page.url());
  await third.isAt(0);
  await third.tab("Mind");
  await expect(third.field("Name of the mind")).toHaveValue("Clockwork");
  await page.reload();
  await user.isAt(7);
});

test("a damaged link gets a message, and the page works", async ({ user, context }) => {
  const good = linkTo(projectFile("resources/scenarios/joy.json"));
  for (const [address, cause] of [
    [good.slice(0, -20), "cut short or damaged"],
    [`${pageAddress}#open=%%%`, "cut short or damaged"],
    [linkTo('{"board": 1}'), "board"],
    [linkTo("{" + " ".repeat(2 ** 28)), "limit of 16 MiB"],
  ]) {
    const other = await stranger(context, address);
    await other.dismiss(cause);
    await other.step();
    await other.isAt(1);
    await other.page.close();
  }
  await user.page.goto(good);
  await expect(
    user.page.getByRole("combobox", { name: "Scenario" }).locator(":checked"),
  ).toHaveText("Joy");
});

test("a saved page opens with its lesson, has no answer in it, and can be saved again", async ({
  user,
  context,
}) => {
  await user.open("mine.json", {
    format: "waiter-lesson",
    version: 2,
    name: "Mine",
    tasks: [{ text: "Why **so**?", scenario: "frustration", steps: 12 }],
  });
  await user.field("Your answer").fill("A private thought");
  const first = await user.download(() => user.menu("Save as a page"));
  expect(first.name).toBe("mine.html");
  expect(first.text).not.toContain("private thought");

  const student = await stranger(context, pathToFileURL(first.path).href);
  await student.text(".task strong").toHaveText("so");
  await student.press("Close the lessons");
  await student.step();
  const second = await student.download(() => student.menu("Save as a page"));
  expect(Math.abs(second.text.length - first.text.length)).toBeLessThan(2000);
  await (await stranger(context, pathToFileURL(second.path).href)).isAt(13);
});

test("markup in any name or text stays text", async ({ user, page }) => {
  const markup = (tag) => `<img src=${tag}><b id=x></script>`;
  const mind = {
    name: markup("m"),
    description: markup("d"),
    coping: [{ when: "1", do: "go", say: markup("s") }],
  };
  const scenario = {
    name: markup("n"),
    description: markup("d"),
    board: ["W...T", "W...T"],
    mind,
    waiters: [{ name: markup("a"), likes: { [markup("b")]: 0.5 } }, { name: markup("b") }],
    regimes: [{ name: markup("r") }, { name: markup("q") }],
  };
  const text = `${markup("t")} ![p](p.png) [bad](javascript:alert(1)) [file](file:///x) [good](https://example.org/)`;
  const options = [{ text: markup("o"), reply: markup("y"), right: true }, { text: "Other" }];
  await user.open(`${markup("f").replace("/", "")}.json`, {
    format: "waiter-lesson",
    version: 2,
    name: markup("l"),
    tasks: [{ text, scenario, steps: 2, options }],
  });
  await user.press(`A ${markup("o")}`);
  await user.press("Student…");
  await page.getByRole("dialog").getByRole("textbox").fill(markup("u"));
  await user.press("OK");
  await user.press("Keep it");
  for (const tag of "tolyuanm") {
    await user.text("body").toContainText(`<img src=${tag}>`);
  }
  for (const tab of ["Now", "Why", "PAD", "Settings", "Mind", "Team"]) {
    await user.tab(tab);
    await expect(page.getByRole("tabpanel", { name: tab })).toBeVisible();
    await user.text("img, #x").toHaveCount(0);
  }
  await user.text("a").toHaveAttribute("href", "https://example.org/");

  const saved = await user.download(() => user.menu("Save as a page"));
  expect(saved.name).toMatch(/^[\w-]+\.html$/);
  await user.visit(pathToFileURL(saved.path).href);
  await user.text(".task").toContainText(markup("t"));
  await user.text("img, #x").toHaveCount(0);
});

test("the policy stops a script and a request, should one get in", async ({
  user,
  page,
  faults,
}) => {
  const stopped = await page.evaluate(async () => {
    const directives = [];
    addEventListener("securitypolicyviolation", (breach) =>
      directives.push(breach.effectiveDirective),
    );
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.hasRun = true" }),
    );
    await fetch("data:,x").catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, 500));
    return { directives: directives.sort(), hasRun: window.hasRun };
  });
  expect(stopped).toEqual({ directives: ["connect-src", "script-src-elem"], hasRun: undefined });
  expect(faults.splice(0).join()).toContain("Content Security Policy");
  await user.step();
  await user.isAt(1);
});
