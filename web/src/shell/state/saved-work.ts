// Drafts as a person sees them: in the list of saved work, and as files.
import type { Draft } from '../../document/drafts.ts';
import { PUZZLES, toBytes } from '../../engine/api.ts';
import { pluralised } from '../../wording.ts';
import type { Session } from './session.ts';

const PREVIEW_LENGTH = 36;
const LONGEST_FILE_NAME = 60;

function previewOf(input: string): string {
  const text = input.trim();
  const start = text.slice(0, PREVIEW_LENGTH).replace(/\s*[\r\n]\s*/g, ' / ');
  return text.length > PREVIEW_LENGTH ? `${start}…` : start;
}

/** When it was saved and how large it is, and on a second line how it starts. */
export function describeDraft({ input, output, savedAt }: Draft): string {
  const facts = [
    new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
    input === '' ? 'empty' : pluralised(input.trimEnd().split('\n').length, 'line'),
    ...(output === '' ? [] : ['with output']),
  ];
  return `${facts.join(' · ')}\n${previewOf(input)}`;
}

function fileNameOf(index: number, name: string): string {
  const words = name.replace(/\.in$/, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return [index + 1, ...words].join('-').slice(0, LONGEST_FILE_NAME);
}

/** Every puzzle's drafts by path, numbered from the oldest. Any system allows these names. */
export function filesOf(session: Session): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const { id } of PUZZLES) {
    for (const [index, { name, input, output }] of session.savedWork(id).toReversed().entries()) {
      const path = `${id}/${fileNameOf(index, name)}`;
      files[`${path}.in`] = toBytes(input);
      if (output !== '') {
        files[`${path}.out`] = toBytes(output);
      }
    }
    for (const [index, { name, input }] of session.savedPrograms(id).toReversed().entries()) {
      files[`${id}/programs/${fileNameOf(index, name)}.txt`] = toBytes(input);
    }
  }
  return files;
}
