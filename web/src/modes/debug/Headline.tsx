import { mdiAlertCircle, mdiCheckCircle, mdiCloseCircle, mdiInformation } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import type { Ruling } from '../../../../wasm/judge/class/grade.ts';
import { Icon } from '../../controls/Button.tsx';

const ICONS = {
  good: mdiCheckCircle,
  warn: mdiAlertCircle,
  bad: mdiCloseCircle,
  plain: mdiInformation,
};

export type Tone = keyof typeof ICONS;

const DOUBTFUL: readonly Ruling['verdict'][] = [
  'presentation error',
  'undefined behaviour',
  'memory fault',
  'not judged',
];

export function toneOf({ verdict, caveat }: Ruling): Tone {
  if (caveat !== undefined || DOUBTFUL.includes(verdict)) {
    return 'warn';
  }
  return verdict === 'accepted' ? 'good' : 'bad';
}

export function ToneIcon({ tone }: { readonly tone: Tone }): JSX.Element {
  return <Icon path={ICONS[tone]} />;
}

interface HeadlineProps {
  readonly tone: Tone;
  readonly title: string;
  /** Carries on from the title, in lighter type. */
  readonly detail?: string;
  readonly children?: ComponentChildren;
}

export function Headline({ tone, title, detail, children }: HeadlineProps): JSX.Element {
  return (
    <div class={`headline ${tone}`}>
      <ToneIcon tone={tone} />
      <h3>
        {title}
        {detail && <span>{detail}</span>}
      </h3>
      {children && <p>{children}</p>}
    </div>
  );
}
