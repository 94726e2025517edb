import { MAX_INPUT_BYTES, toText } from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';
import type { Notices } from './notices.ts';

/** A file's text, or undefined after a notice that says why it has none. */
export async function textOf(
  file: File,
  client: EngineClient,
  notices: Notices,
): Promise<string | undefined> {
  // One byte past the limit is enough for the engine to refuse the file.
  const bytes = await file
    .slice(0, MAX_INPUT_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  const decoded = bytes && (await client.call('decode', { input: new Uint8Array(bytes) }));

  if (!decoded?.ok) {
    const reason = decoded?.error.message ?? 'It could not be read.';
    notices.show({ message: `${file.name} was not opened. ${reason}`, lasting: true });
    return undefined;
  }
  if (decoded.encoding !== null) {
    notices.say(`${file.name} is saved as ${decoded.encoding}, and was read as such.`);
  }
  return toText(decoded.text);
}
