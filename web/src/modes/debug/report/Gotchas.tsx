// Which of the known mistakes an input would expose.
import type { JSX } from 'preact';
import type { Exposure, KnownMistake } from '../../../engine/api.ts';
import type { OwnRun } from './reporting.ts';

const GROUPS: readonly { exposure: Exposure; title: string; tone: string }[] = [
  { exposure: 'always', title: 'Mistakes it would expose', tone: 'good' },
  { exposure: 'sometimes', title: 'Mistakes it would expose in some programs only', tone: 'warn' },
  { exposure: 'never', title: 'Mistakes it would miss', tone: 'bad' },
  { exposure: 'unknown', title: 'Mistakes it is too large to try on', tone: 'warn' },
];

function shareExposed(mistakes: readonly KnownMistake[]): string {
  const exposed = mistakes.filter(({ exposure }) => exposure === 'always');
  return `${exposed.length} of ${mistakes.length}`;
}

/** Almost any input exposes a mistake of layout, so those are counted apart. */
export function describeScore(mistakes: readonly KnownMistake[]): string {
  const ofMethod = shareExposed(mistakes.filter(({ inMethod }) => inMethod));
  const ofLayout = shareExposed(mistakes.filter(({ inMethod }) => !inMethod));
  return `This input would expose ${ofMethod} known mistakes in the method, and ${ofLayout} in reading and printing.`;
}

export function Gotchas({ gotchas }: Pick<OwnRun, 'gotchas'>): JSX.Element {
  if (!gotchas.ok) {
    return <p>The input was not tried on the known mistakes. {gotchas.error.message}</p>;
  }

  const groups = GROUPS.map((group) => ({
    ...group,
    mistakes: gotchas.mistakes.filter(({ exposure }) => exposure === group.exposure),
  })).filter(({ mistakes }) => mistakes.length > 0);

  return (
    <>
      <p>{describeScore(gotchas.mistakes)}</p>
      {groups.map(({ title, tone, mistakes }) => (
        <div key={title} class={`gotchas ${tone}`}>
          <h5>{title}</h5>
          <ul aria-label={title}>
            {mistakes.map(({ id, label, inMethod }) => (
              <li key={id}>{inMethod ? <b>{label}</b> : label}</li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
