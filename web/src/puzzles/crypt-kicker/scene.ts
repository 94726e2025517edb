// What the evidence puts into the lines and the key table.
import type { CaseOf, EvidenceOf } from '../../engine/api.ts';
import { LETTERS, type Pairs, pairsOf } from './keys.ts';
import type { Line } from './line-layout.ts';

type Message = CaseOf<'crypt-kicker'>;
type CryptEvidence = EvidenceOf<'crypt-kicker'>;

/** Three times what the judge allows. */
const MAX_COLUMNS = 240;

/** One character more than is drawn, to tell whether the line goes on. */
export function charactersOf(text = ''): string[] {
  // A character takes at most two units of a string.
  return [...text.slice(0, 2 * (MAX_COLUMNS + 1))].slice(0, MAX_COLUMNS + 1);
}

export function lineAt(message: Message, evidence: CryptEvidence, index: number): Line {
  const cipher = charactersOf(message.lines[index]);
  const plain = charactersOf(evidence.plain[index]);
  const line = { index, cipher: cipher.slice(0, MAX_COLUMNS), plain };

  if (index === evidence.pangramLine) {
    return { ...line, tone: 'good', note: '✓ The pangram: it gives the key.' };
  }
  const clash = evidence.clashes.find((found) => found.line === index);
  if (clash) {
    return {
      ...line,
      plain: evidence.pangramLine === null ? [...evidence.pangram] : plain,
      marked: [clash.earlierColumn, clash.column],
      tone: 'bad',
      note: `✗ Not the pangram: ${clash.reason}.`,
    };
  }
  if (cipher.length > MAX_COLUMNS) {
    return { ...line, note: `Only the first ${MAX_COLUMNS} characters are drawn.` };
  }
  return line;
}

export interface KeyView {
  readonly title: string;
  readonly pairs: Pairs;
  readonly marked?: readonly string[];
}

/** Without a key, it shows how far the first line that nearly fits got. */
export function keyView(message: Message, evidence: CryptEvidence): KeyView {
  if (evidence.pangramLine !== null) {
    return { title: 'The key', pairs: pairsOf(LETTERS, evidence.key) };
  }
  const [clash] = evidence.clashes;
  if (clash === undefined) {
    return { title: 'No key was found', pairs: new Map() };
  }
  const cipher = (message.lines[clash.line] ?? '').toLowerCase();
  return {
    title: `The key from line ${clash.line + 1}, up to the clash`,
    pairs: pairsOf(cipher, evidence.pangram.slice(0, clash.column)),
    marked: [...new Set([cipher.charAt(clash.earlierColumn), cipher.charAt(clash.column)])],
  };
}
