// Links, and the parts of the page itself, are gzipped and then in URL-safe Base64.

/** One byte more than the workbench takes, so that it can say what is wrong. */
export const mostBytes = 16 * 2 ** 20 + 1;

export async function pack(text: string): Promise<string> {
  const zipped = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops soon after `mostBytes`. Rejects what is damaged. */
export async function unpack(packed: string): Promise<ArrayBuffer> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  // A small piece cannot swell much before it is counted.
  const pieceSize = 2 ** 14;
  let taken = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      stream.enqueue(bytes.subarray(taken, (taken += pieceSize)));
      if (taken >= bytes.length) {
        stream.close();
      }
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("gzip")).getReader();
  const unzipped: BlobPart[] = [];
  for (let size = 0; size < mostBytes;) {
    const { done, value } = await reader.read();
    if (done) {
      break;
    }
    unzipped.push(value);
    size += value.length;
  }
  return new Blob(unzipped).arrayBuffer();
}
