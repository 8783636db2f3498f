import { createServer } from "node:http";
import axe from "axe-core";
import { expect, projectFile, test, User } from "./user.ts";

async function expectAccessible(page, where) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    where,
  ).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, where).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 390, 844],
]) {
  test.describe(`${colorScheme}, ${width} pixels wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("axe finds nothing serious, and nothing is wider than the screen", async ({
      user,
      page,
    }) => {
      await user.choose("Scenario", "Full house");
      await user.step(30);
      for (const tab of ["Team", "Now", "Why", "PAD", "Settings", "Mind"]) {
        await user.tab(tab);
        await page.getByRole("tabpanel", { name: tab }).waitFor();
        await expectAccessible(page, tab);
      }
      await user.press("Lessons");
      for (const position of ["Introduction", "2 of", "3 of", "5 of"]) {
        await user.turnTo(position);
        await expectAccessible(page, position);
      }
      await user.menu("Edit scenario…");
      await user.button("Run it").waitFor();
      await expectAccessible(page, "the editor");
      await user.press("Close");
      await user.menu("New experiment…");
      await user.press("Run");
      await page.getByText("The numbers").click();
      await expectAccessible(page, "an experiment");
    });
  });
}

test("the keyboard alone chooses a room, blocks the way and asks why", async ({ user, page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; !(await target.evaluate((one) => one === document.activeElement));) {
      expect(++presses).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
  };
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
    }
  };
  await tabTo(page.getByRole("combobox", { name: "Scenario" }));
  await press("m");
  await tabTo(page.getByRole("application", { name: "Board" }));
  await press("ArrowUp", "ArrowUp", "Enter");
  await user.text(".board .unseen").toHaveText("[5, 0]: block");
  await tabTo(page.getByRole("tab", { name: "Now" }));
  await press("ArrowRight");
  await page.getByRole("tabpanel", { name: "Why" }).waitFor();
  await press("Tab", "ArrowRight");
  await user.isAt(1);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a tap drops one block", async ({ user, page }) => {
    await user.choose("Scenario", "Manual");
    await page.touchscreen.tap(...(await user.placeOf(5, 5)));
    await user.button("Step").tap();
    const { text } = await user.download(() => user.menu("Save recording"));
    expect(JSON.parse(text).clicks).toEqual([{ round: 1, step: 1, add: [5, 5] }]);
  });
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("it runs at once in a site's frame, even a sandboxed one, and asks for nothing", async ({
    page,
  }) => {
    const asked = [];
    const frames =
      '<iframe src="/page"></iframe><iframe src="/page" sandbox="allow-scripts"></iframe>';
    const server = createServer(({ url }, response) => {
      asked.push(url);
      response.setHeader("Content-Type", "text/html");
      response.end(
        url === "/page"
          ? projectFile("build/web/robot-waiter.html")
          : `<link rel="icon" href="data:,">${frames}`,
      );
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    try {
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const [plain, sandboxed] = page
        .frames()
        .slice(1)
        .map((frame) => new User(frame));
      for (const user of [plain, sandboxed]) {
        await user.text(".moment").toContainText(/step [2-9]/);
      }
      await plain.text("[role=alert]").toHaveCount(0);
      await sandboxed.text("[role=alert]").toContainText("will not store your work");
      expect(asked).toEqual(["/", "/page", "/page"]);
    } finally {
      server.close();
    }
  });
});
