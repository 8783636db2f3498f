import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { pageAddress, root } from "./places.ts";

export { expect };

export function cli(...words) {
  const options = { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 };
  return execFileSync(join(root, "build/bin/robot-waiter-cli"), words, options);
}

export function projectFile(path) {
  return readFileSync(join(root, path), "utf8");
}

/** Does what a person would, by the labels on the page. */
export class User {
  constructor(page) {
    this.page = page;
  }

  async visit(address = pageAddress) {
    await this.page.goto(address);
    await this.page.locator(".moment").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  text(selector) {
    return expect(this.page.locator(selector));
  }

  meter(name) {
    return this.page.getByRole("meter", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  choose(name, label) {
    return this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  async menu(item) {
    await this.page.getByText("Menu", { exact: true }).click();
    await this.press(item);
  }

  async step(count = 1) {
    await this.button("Step").focus();
    for (let step = 0; step < count; ++step) {
      await this.page.keyboard.press("ArrowRight");
    }
  }

  async isAt(step) {
    await this.text(".moment").toHaveText(`Round 1, step ${step}`);
  }

  /** On a board of 8 by 8, which lies in the middle of its picture. */
  async placeOf(row, column) {
    const board = this.page.getByRole("application", { name: "Board" }).last();
    await board.scrollIntoViewIfNeeded();
    const box = await board.boundingBox();
    const cell = Math.min(box.width, box.height) / 8.3;
    return [
      box.x + box.width / 2 + (column - 3.5) * cell,
      box.y + box.height / 2 + (row - 3.5) * cell,
    ];
  }

  async clickCell(row, column) {
    await this.page.mouse.click(...(await this.placeOf(row, column)));
  }

  open(name, content) {
    const buffer = Buffer.from(
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    return this.page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });
  }

  /** Returns the file that the action downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = test.info().outputPath("saved", file.suggestedFilename());
    await file.saveAs(path);
    return { path, name: file.suggestedFilename(), text: readFileSync(path, "utf8") };
  }

  async dismiss(message) {
    await expect(this.page.getByRole("dialog", { name: "Message" })).toContainText(message);
    await this.press("OK");
    await expect(this.page.getByRole("dialog", { name: "Message" })).toBeHidden();
  }

  async turnTo(position) {
    const shown = this.page.locator(".position");
    for (let now; !(now = await shown.textContent()).startsWith(position);) {
      await this.press("Next ›");
      await expect(shown).not.toHaveText(now);
    }
  }
}

/** Every test also fails on an uncaught error, a breach of the policy, or a request. */
export const test = base.extend({
  faults: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      const isPage = request.isNavigationRequest() && request.url().startsWith("file:");
      if (!isPage && !/^(blob|data):/.test(request.url())) {
        faults.push(`request for ${request.url()}`);
      }
    });
    await use(faults);
    expect(faults).toEqual([]);
  },
  user: async ({ page, faults }, use) => {
    expect(faults).toEqual([]);
    const user = new User(page);
    await user.visit();
    await use(user);
  },
});
