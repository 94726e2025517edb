import type { JSX } from 'preact';
import type { Language } from '../../engine/api.ts';
import type { Activity } from '../../session/debugging.ts';
import { LANGUAGE_NAMES } from '../../session/source-code.ts';
import { pluralised } from '../../wording.ts';
import { inputCount, megabytes } from './wording.ts';

interface ProgressProps {
  readonly activity: Activity;
  readonly language: Language;
}

/** `share` runs from 0 to 1, and is left out where the end is not known. */
function describe({ activity, language }: ProgressProps): {
  title: string;
  detail?: string;
  share?: number;
} {
  switch (activity.phase) {
    case 'downloading':
      return {
        title: `Downloading the tools for ${LANGUAGE_NAMES[language]}`,
        detail: `${megabytes(activity.loaded)} of ${megabytes(activity.total)}`,
        share: activity.loaded / activity.total,
      };
    case 'starting':
      return { title: 'Getting ready' };
    case 'compiling':
      return { title: 'Compiling your program' };
    case 'running':
    case 'diagnosing':
      return { title: 'Running your program' };
    case 'searching':
      return {
        title: 'Looking for an input that fails',
        detail: `${inputCount(activity.tried)} tried`,
        share: activity.share,
      };
    case 'shrinking':
      return { title: 'Found one. Making it smaller', detail: pluralised(activity.bytes, 'byte') };
  }
}

export function Progress(props: ProgressProps): JSX.Element {
  const { title, detail, share } = describe(props);
  return (
    <div class="debug-progress">
      <h3>{title}…</h3>
      <progress key={title} aria-label={title} value={share} />
      <p class="muted">{detail}</p>
    </div>
  );
}
