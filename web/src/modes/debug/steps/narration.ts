// What a step did, in words. It says only what was recorded, and never why.
import { toText } from '../../../../../wasm/api/bytes.ts';
import type { RecordedRun } from '../../../../../wasm/judge/steps/record.ts';
import type { Recording, Step } from '../../../../../wasm/judge/steps/recording.ts';
import {
  differenceOf,
  isUnset,
  textOf,
  type Value,
} from '../../../../../wasm/judge/steps/value.ts';
import type { Evidence } from '../../../../../wasm/judge/verdict.ts';
import { spanOf, stackAt, stepAt, variablesAt } from './replay.ts';

const MOST_CHANGES = 4;
const MOST_QUOTED = 40;

export function quote(bytes: Uint8Array): string {
  const text = toText(bytes.subarray(0, MOST_QUOTED)).replaceAll('\n', '↵');
  return `“${text}${bytes.length > MOST_QUOTED ? '…' : ''}”`;
}

/** Such as "a[2] = 5". */
export function describeChange(name: string, value: Value, old: Value | undefined): string {
  const difference = differenceOf(value, old);
  return `${name}${difference.path} = ${textOf(difference.value)}`;
}

/** A call's own and the global ones, or else those of a caller. */
function changesAt(recording: Recording, step: number): string[] {
  const [own = [], ...outer] = stackAt(recording, step).map(({ recorded }) => recorded.variables);
  const changes = [[...own, ...recording.globals], ...outer].map((variables) =>
    variablesAt(recording, variables, step)
      .filter(({ value, old }) => value !== old && !isUnset(value))
      .map(({ variable, value, old }) => describeChange(variable.name, value, old)),
  );
  const all = changes.find(({ length }) => length > 0) ?? [];
  const more = all.length - MOST_CHANGES;
  return more > 0 ? [...all.slice(0, MOST_CHANGES), `${more} more`] : all;
}

function eventOf(recording: Recording, step: number, { event, returned }: Step): string[] {
  if (event === 'calls') {
    const callee = recording.calls[stepAt(recording, step + 1)?.call ?? -1];
    return [`called ${callee?.head.name ?? 'a function'}`];
  }
  const result = returned === undefined ? '' : ` ${textOf(returned)}`;
  return event === 'returns' ? [`returned${result}`] : [];
}

export function describeStep({ recording, input }: RecordedRun, step: number): string | undefined {
  const taken = stepAt(recording, step);
  if (taken === undefined) {
    return undefined;
  }
  const changes = changesAt(recording, step).join(', ');
  if (taken.event === 'starts') {
    const name = recording.calls[taken.call]?.head.name;
    return `${name} started${changes && `, with ${changes}`}.`;
  }

  const read = input.subarray(...spanOf(recording, step, 'read'));
  const printed = recording.printed?.subarray(...spanOf(recording, step, 'printed'));
  const deeds = [
    ...(read.length > 0 ? [`read ${quote(read)}`] : []),
    ...(changes === '' ? [] : [`set ${changes}`]),
    ...(printed?.length ? [`printed ${quote(printed)}`] : []),
    ...eventOf(recording, step, taken),
  ];
  if (deeds.length > 0) {
    return `Line ${taken.line} ${new Intl.ListFormat('en').format(deeds)}.`;
  }
  // Such a line is mostly a condition, whose outcome shows in where it leads.
  const next = stepAt(recording, step + 1);
  return next?.call === taken.call
    ? `Line ${taken.line} led to line ${next.line}.`
    : `Line ${taken.line}.`;
}

/** What is wrong at a step, if anything is known to be. */
export function describeTrouble(run: RecordedRun, evidence: Evidence, step: number): string[] {
  const notes = run.recording.notes.filter((note) => note.step === step);
  const faults = notes.map(({ message }) => `Here ${message}.`);
  const { cause, reason, wrongLine, isDisagreement } = evidence;
  const other = isDisagreement ? 'the reference' : 'the expected output';
  const sentences = {
    // With another right answer, or a checker, a difference need not be the wrong part.
    'wrong output':
      wrongLine === undefined || isDisagreement
        ? `The first difference from ${other} is here.`
        : 'The output first goes wrong here.',
    'missing output': 'The program ended here, and more output was expected.',
    stop:
      evidence.verdict === 'time-out'
        ? 'The recording ends here, with the program still running.'
        : `The program stopped here. ${cause ? `${cause.message}.` : reason}`,
    fault: undefined,
    end: undefined,
  };
  const opening = step === run.opening.step ? sentences[run.opening.reason] : undefined;
  return opening === undefined ? faults : [...faults, opening];
}
