import { signal } from "@preact/signals";
import { pack } from "./packing.ts";
import type { Shared } from "./view.ts";

export const linkStart = "#open=";

/** The link that was made last, while it is on show. */
export const link = signal("");

export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  anchor.click();
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, anchor.href);
}

/** Of the page's own parts alone, so that nothing on show, and no student's work, goes along. */
function pageWith(packed: string): string {
  const parts = Array.from(
    document.querySelectorAll("head > [data-part]"),
    (part) => part.outerHTML,
  );
  const content = `<script type="text/plain" id="document">${packed}</script>`;
  return `<!doctype html>\n<html lang="en"><head>${parts.join("\n")}\n${content}</head><body></body></html>\n`;
}

export async function share({ as, name, text }: Shared): Promise<void> {
  const packed = await pack(text);
  if (as === "page") {
    download(`${name}.html`, pageWith(packed));
    return;
  }
  link.value = location.href.replace(/#.*/, "") + linkStart + packed;
  history.replaceState(null, "", link.value);
}
