// bundle.ts provides both of these.

/** What app/web/main.cpp exports. */
declare module "workbench" {
  export interface Program {
    obey(command: string, file: Uint8Array | string): string;
    paint(request: string): Promise<ImageBitmap>;
  }

  export default function load(options: {
    wasmBinary: ArrayBuffer;
    locateFile: () => string;
  }): Promise<{
    Program: new (entropy: number, onProgress: (label: string, share: number) => void) => Program;
  }>;
}

declare const WORKER_SOURCE: string;
