import type { RunnableLanguage } from '../sandbox/sandbox.ts';

/** How much longer a run may take here than at the judge, whose tools are faster. */
const ALLOWANCE: Record<RunnableLanguage, number> = { c: 4, 'c++': 6, python: 5, javascript: 10 };
const LARGE_INPUT_BYTES = 10_000;

/** A tiny input needs no allowance, and without one an endless loop is reported quickly. */
export function scaledTimeLimit(seconds: number, language: RunnableLanguage, bytes: number): number {
  return seconds * (1 + (ALLOWANCE[language] - 1) * Math.min(1, bytes / LARGE_INPUT_BYTES));
}
