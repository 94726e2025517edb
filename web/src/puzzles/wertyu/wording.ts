// What is said about one keystroke.
import { inCapitals, isInvisible, type Stroke } from './strokes.ts';

function nameOf(character: string): string {
  if (!isInvisible(character)) {
    return `“${character}”`;
  }
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `The invisible character U+${code.padStart(4, '0')}`;
}

export function strokeCaption({ struck, meant }: Stroke, keyboard: readonly string[]): string {
  if (struck !== meant) {
    return `${nameOf(struck)} was struck, so ${nameOf(meant)}, one key to its left, was meant.`;
  }
  if (struck === ' ') {
    return 'A space stays a space.';
  }
  const hasKey = keyboard.some((row) => row.includes(inCapitals(struck)));
  const reason = hasKey ? 'has no key to its left' : 'is not on this keyboard';
  return `${nameOf(struck)} ${reason}, so it is passed on unchanged.`;
}
