import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const root = join(import.meta.dirname, "../..");
export const pageFile = join(root, "build/web/robot-waiter.html");
export const pageAddress = pathToFileURL(pageFile).href;
export const chromiumPath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
