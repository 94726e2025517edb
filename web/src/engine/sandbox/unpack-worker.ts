// Unpacks one xz file, which for the compiler would hold up the page for seconds.
import { expose, transfer } from 'comlink';
import { XzReadableStream } from 'xz-decompress';

/** Also proves that the file is whole, since xz ends with a checksum. */
async function unpack(packed: ArrayBuffer): Promise<Uint8Array> {
  const stream = new XzReadableStream(new Response(packed).body ?? new ReadableStream());
  const content = await new Response(stream).arrayBuffer();
  return transfer(new Uint8Array(content), [content]);
}

export type Unpack = typeof unpack;

expose(unpack);
