import type { Command, FromWorker, Reply, ToWorker } from "./view.ts";

export interface Listener {
  onReply(reply: Reply, command: Command): void;
  onProgress(label: string, share: number): void;
  onFailure(message: string): void;
}

interface Order {
  command: Command;
  file: Uint8Array | string;
  key: string;
}

/** A workbench in a worker. It gets one command at a time. */
export class Connection {
  private static readonly script = URL.createObjectURL(new Blob([WORKER_SOURCE]));

  private readonly worker = new Worker(Connection.script);
  private readonly waiting: Order[] = [];
  private readonly painters: ((bitmap: ImageBitmap | null) => void)[] = [];
  private inHand: Command | null = null;
  private isAsking = false;

  constructor(
    wasm: ArrayBuffer,
    private readonly listener: Listener,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      this.receive(data);
    };
    this.worker.onerror = (): void => {
      listener.onFailure("The browser did not start its worker.");
    };
    this.post({ kind: "start", wasm });
  }

  get isIdle(): boolean {
    return this.inHand === null && this.waiting.length === 0;
  }

  /** Whether a command of this name has yet to be answered. */
  owes(name: string): boolean {
    return this.inHand?.do === name || this.waiting.some(({ command }) => command.do === name);
  }

  /** A command replaces the one before it, if that still waits and has the same key. */
  send(command: Command, key = "", file: Uint8Array | string = ""): void {
    if (key !== "" && this.waiting.at(-1)?.key === key) {
      this.waiting.pop();
    }
    this.waiting.push({ command, file, key });
    this.sendNext();
  }

  /** Null if the connection closes first. */
  paint(request: object): Promise<ImageBitmap | null> {
    this.post({ kind: "paint", request });
    return new Promise((resolve) => this.painters.push(resolve));
  }

  close(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const painter of this.painters.splice(0)) {
      painter(null);
    }
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  // While a question is open, all but its reply must wait.
  private sendNext(): void {
    const next = this.waiting.findIndex(({ command }) => !this.isAsking || command.do === "reply");
    const order = this.inHand === null && next >= 0 ? this.waiting.splice(next, 1)[0] : undefined;
    if (order) {
      this.inHand = order.command;
      this.post({ kind: "obey", command: order.command, file: order.file });
    }
  }

  private receive(message: FromWorker): void {
    if (message.kind === "picture") {
      this.painters.shift()?.(message.bitmap);
    } else if (message.kind === "progress") {
      this.listener.onProgress(message.label, message.share);
    } else if (message.kind === "failure") {
      this.listener.onFailure(message.message);
    } else if (this.inHand) {
      const command = this.inHand;
      const { question } = message.reply.views;
      this.isAsking = question === undefined ? this.isAsking : question !== null;
      this.inHand = null;
      this.sendNext();
      this.listener.onReply(message.reply, command);
    }
  }
}
