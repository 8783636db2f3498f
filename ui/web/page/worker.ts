// The workbench runs here, so that long work never freezes the page.

import load, { type Program } from "workbench";
import type { FromWorker, Reply, ToWorker } from "./view.ts";

function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

async function start(wasmBinary: ArrayBuffer): Promise<Program> {
  const module = await load({ wasmBinary, locateFile: () => "" });
  return new module.Program(Math.floor(Math.random() * 2 ** 31), (label, share) => {
    post({ kind: "progress", label, share });
  });
}

let program: Program;
let queue = Promise.resolve();

async function handle(message: ToWorker): Promise<void> {
  if (message.kind === "start") {
    program = await start(message.wasm);
  } else if (message.kind === "obey") {
    const reply = JSON.parse(program.obey(JSON.stringify(message.command), message.file)) as Reply;
    post({ kind: "reply", reply });
  } else {
    const bitmap = await program.paint(JSON.stringify(message.request));
    post({ kind: "picture", bitmap }, [bitmap]);
  }
}

// One at a time, as the page matches pictures to its requests by their order.
self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  queue = queue
    .then(() => handle(data))
    .catch((error: unknown) => {
      post({ kind: "failure", message: String(error) });
    });
};
