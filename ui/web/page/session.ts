// The page's side of the session: it sends commands, and keeps the latest views.

import { batch, effect, signal } from "@preact/signals";
import { Connection } from "./connection.ts";
import { mostBytes, unpack } from "./packing.ts";
import { download, linkStart, share } from "./sharing.ts";
import {
  isNotebookRefused,
  store,
  storedDesk,
  storedFiles,
  storeDesk,
  watchStorage,
} from "./storage.ts";
import { isDark, prefersStillness } from "./theme.ts";
import type { Command, Reply, Views } from "./view.ts";

/** Null until the first document is open. */
export const views = signal<Views | null>(null);
/** Counts the replies after which a picture may differ. */
export const version = signal(0);
export const progress = signal<{ label: string; share: number } | null>(null);
export const notice = signal("");
/** A fault that the workbench could not tell of itself. */
export const trouble = signal("");
/** In steps a second. */
export const speed = signal(3);

const noticeMs = 5000;
const restAfterRoundMs = 1800;

let wasm: ArrayBuffer;
let connection: Connection;
let gathered: Partial<Views> = {};
let desk: string | undefined;
let isStarting = true;
let gesture = 0;
let tickDue = 0;
let tickTimer: number | undefined;
let noticeTimer: number | undefined;

/** See Connection.send for the key. Changes within one gesture are undone as one. */
export function send(name: string, details: object = {}, key = ""): void {
  connection.send({ do: name, gesture, ...details }, key);
}

export function paint(request: object): Promise<ImageBitmap | null> {
  return connection.paint(request);
}

/** Whether leaving the page now could lose something. */
export function hasUnsavedWork(): boolean {
  return (
    views.value !== null &&
    (views.value.has_unsaved || isNotebookRefused.value || connection.owes("lesson"))
  );
}

export function glideMs(): number {
  return prefersStillness.matches || speed.value > 20 ? 0 : Math.min(400, 1000 / speed.value);
}

export function showNotice(text: string): void {
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (notice.value = ""), noticeMs);
}

function keepTime({ step }: Views, hasTicked: boolean): void {
  if (!step.is_running) {
    clearTimeout(tickTimer);
    tickTimer = undefined;
  } else if (tickTimer === undefined) {
    const wait = hasTicked && step.ends_round ? restAfterRoundMs : 1000 / speed.value;
    tickDue = hasTicked ? Math.max(tickDue + wait, performance.now()) : performance.now() + wait;
    tickTimer = window.setTimeout(send, tickDue - performance.now(), "tick");
  }
}

function onReply(reply: Reply, command: Command): void {
  gathered = { ...gathered, ...reply.views };
  store(reply.stored);
  for (const { name, text } of reply.downloads) {
    download(name, text);
  }
  // Until the first document is open, the workbench has a default run that no one wants.
  isStarting &&= !connection.isIdle && !gathered.question;
  if (isStarting) {
    return;
  }
  if (reply.desk !== undefined) {
    storeDesk((desk = reply.desk));
  }
  if (reply.shared) {
    void share(reply.shared).finally(() => {
      storeDesk(desk ?? "");
    });
  }
  const latest = gathered as Views; // The first reply has them all.
  batch(() => {
    views.value = latest;
    version.value += command.do === "point at" ? 0 : 1;
    progress.value = null;
    if (reply.notice !== undefined) {
      showNotice(reply.notice);
    }
  });
  if (command.do === "tick") {
    tickTimer = undefined;
  }
  keepTime(latest, command.do === "tick");
}

function onFailure(message: string): void {
  if (isStarting && desk === undefined) {
    trouble.value = `Robot Waiter cannot run here. It needs a browser of 2023 or later. ${message}`;
    return;
  }
  trouble.value = `That could not be done, and Undo starts afresh. ${message}`;
  stop();
}

function connect(): void {
  isStarting = true;
  connection = new Connection(wasm, {
    onReply,
    onFailure,
    onProgress: (label, done) => (progress.value = { label, share: done }),
  });
  send("theme", { is_dark: isDark.peek() });
  send("stored", { files: storedFiles() });
  if (desk !== undefined) {
    connection.send({ do: "restore" }, "", desk);
  }
}

/** Nothing can interrupt a busy worker, so another takes its place, from the last desk. */
export function stop(): void {
  connection.close();
  clearTimeout(tickTimer);
  tickTimer = undefined;
  desk = isStarting ? undefined : desk;
  progress.value = null;
  connect();
}

export async function openFile(file: File): Promise<void> {
  try {
    const bytes = await file.slice(0, mostBytes).arrayBuffer();
    connection.send({ do: "open", name: file.name }, "", new Uint8Array(bytes));
  } catch {
    trouble.value = `The file was not opened. The browser cannot read ${file.name}.`;
  }
}

/** Null, with a message, if it is damaged. */
async function unpackDocument(packed: string, noun: string): Promise<Uint8Array | null> {
  try {
    return new Uint8Array(await unpack(packed));
  } catch {
    trouble.value = `The ${noun} was not opened: it is cut short or damaged. Ask for it again.`;
    return null;
  }
}

function linked(): string | undefined {
  return location.hash.startsWith(linkStart) ? location.hash.slice(linkStart.length) : undefined;
}

async function openLink(): Promise<void> {
  const packed = linked();
  const bytes = packed === undefined ? null : await unpackDocument(packed, "link");
  if (bytes) {
    connection.send({ do: "open", name: "link.json" }, "", bytes);
  }
}

/** Opens what was on show before a reload, or else the link, or else the page's own document. */
export async function start(): Promise<void> {
  wasm = await unpack(document.getElementById("wasm")?.textContent ?? "");
  desk = storedDesk();
  const noun = linked() === undefined ? "page" : "link";
  const packed = linked() ?? document.getElementById("document")?.textContent;
  const first =
    desk === undefined && packed !== undefined ? await unpackDocument(packed, noun) : null;
  connect();
  if (first) {
    connection.send({ do: "open", name: `${noun}.json` }, "", first);
  } else if (desk === undefined && !prefersStillness.matches) {
    send("play", { on: true });
  }

  effect(() => {
    send("theme", { is_dark: isDark.value });
  });
  watchStorage((files) => {
    send("stored", { files });
  });
  addEventListener("hashchange", () => void openLink());
  for (const beginning of ["pointerdown", "focusin"]) {
    addEventListener(beginning, () => ++gesture, true);
  }
}
