// Students paste their program where its input or output belongs.
import { LANGUAGE_NAMES, LANGUAGE_SAMPLE } from '../../../wasm/api/languages.ts';
import type { Language } from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';

/** Null if the text is not source code. */
export async function detectLanguage(
  client: EngineClient,
  text: string,
  abort?: AbortSignal,
): Promise<Language | null> {
  const detected = await client.call('detect', { input: text.slice(0, LANGUAGE_SAMPLE) }, abort);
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
