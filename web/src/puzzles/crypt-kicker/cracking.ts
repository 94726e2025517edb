// Asks the core for the most likely reading, again whenever the text or a pin changes.
import { useLatest } from '../../controls/loading.ts';
import type { Cracked } from '../../engine/api.ts';
import { failure, loadWordList, type Result, toBytes } from '../../engine/api.ts';
import type { EngineClient } from '../../engine/client.ts';
import type { Pairs } from './keys.ts';

/** A search for every key that is typed would hold up the judge's answer, which shares the worker. */
const TYPING_PAUSE_MS = 400;

/** A reply, with what it answers. */
export interface Attempt {
  readonly cipher: string;
  readonly pins: Pairs;
  readonly reply: Result<Cracked>;
}

/** A plain letter can stand under one cipher letter only, so an earlier pin to it gives way. */
export function withPin(pins: Pairs, cipher: string, plain: string): Pairs {
  const others = [...pins].filter(([, taken]) => taken !== plain);
  return new Map([...others, [cipher, plain]]);
}

export function withoutPin(pins: Pairs, cipher: string): Pairs {
  return new Map([...pins].filter(([pinned]) => pinned !== cipher));
}

/** Reads pins as a document or a link has them. */
export function parsePins(text: string): Pairs {
  let pins: Pairs = new Map();
  for (const [, cipher = '', plain = ''] of text.matchAll(/([a-z])([a-z])/g)) {
    pins = withPin(pins, cipher, plain);
  }
  return pins;
}

export function printPins(pins: Pairs): string {
  return [...pins].flat().join('');
}

async function crack(client: EngineClient, text: string, pins: Pairs): Promise<Result<Cracked>> {
  const words = await loadWordList().catch(() => undefined);
  if (words === undefined) {
    return failure('The word list could not be loaded. Check the connection, and reload the page.');
  }
  return client.call('crack', {
    input: toBytes(text),
    pins: [...pins].map(([cipher, plain]) => ({ cipher, plain })),
    words,
  });
}

export function useAttempt(client: EngineClient, cipher: string, pins: Pairs): Attempt | undefined {
  const attempt: Attempt | undefined = useLatest(
    async (abort) => {
      const isTyping = attempt !== undefined && attempt.cipher !== cipher;
      await new Promise((resolve) => setTimeout(resolve, isTyping ? TYPING_PAUSE_MS : 0));
      abort.throwIfAborted();
      return { cipher, pins, reply: await crack(client, cipher, pins) };
    },
    [client, cipher, pins],
  );
  return attempt;
}
