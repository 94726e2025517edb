import { MAX_INPUT_BYTES } from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';
import type { Notices } from './notices.ts';

/** A file's text, or undefined after a notice that says why it has none. */
export async function textOf(
  file: File,
  client: EngineClient,
  notices: Notices,
): Promise<string | undefined> {
  // One byte past the limit is enough for the engine to refuse the file.
  const decoded = await client.readFile(file.slice(0, MAX_INPUT_BYTES + 1));
  if (!decoded.ok) {
    const message = `${file.name} was not opened. ${decoded.error.message}`;
    notices.show({ message, lasting: true });
    return undefined;
  }
  if (decoded.encoding !== null) {
    notices.say(`${file.name} is saved as ${decoded.encoding}, and was read as such.`);
  }
  return decoded.text;
}
