// Students paste their program where its input or output belongs.
import type { Language } from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';

export const LANGUAGE_NAMES: Record<Language, string> = {
  c: 'C',
  'c++': 'C++',
  python: 'Python',
  javascript: 'JavaScript',
  java: 'Java',
};

/** A program shows what it is long before this. */
const SAMPLE_LENGTH = 20_000;

/** Null if the text is not source code. */
export async function detectLanguage(
  client: EngineClient,
  text: string,
  abort?: AbortSignal,
): Promise<Language | null> {
  const detected = await client.call('detect', { input: text.slice(0, SAMPLE_LENGTH) }, abort);
  return detected.ok ? detected.language : null;
}

/** The name of a text's programming language, or null if it is not source code. */
export async function detectLanguageName(
  client: EngineClient,
  text: string,
  abort?: AbortSignal,
): Promise<string | null> {
  const language = await detectLanguage(client, text, abort);
  return language && LANGUAGE_NAMES[language];
}
