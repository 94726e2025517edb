import { mdiCheckCircle, mdiCloseCircle, mdiHelpCircle, mdiKeyboardSpace } from '@mdi/js';
import type { JSX } from 'preact';
import { Button, Icon } from '../../controls/Button.tsx';
import type { Verdict } from '../../engine/api.ts';
import type { WorkspaceProps } from '../state/workspace.ts';

const LOOKS: Record<
  Verdict,
  { readonly title: string; readonly icon: string; readonly tone: string }
> = {
  accepted: { title: 'Accepted', icon: mdiCheckCircle, tone: 'good' },
  'presentation error': { title: 'Presentation error', icon: mdiKeyboardSpace, tone: 'warn' },
  'wrong answer': { title: 'Wrong answer', icon: mdiCloseCircle, tone: 'bad' },
  'not judged': { title: 'Not judged', icon: mdiHelpCircle, tone: 'warn' },
};

/** Scrolls up to the picture, since the verdict may lie far below it. */
function revealPicture(): void {
  const card = document.querySelector('.picture-column > .card');
  if (card !== null && card.getBoundingClientRect().top < 0) {
    card.scrollIntoView({ block: 'start' });
  }
}

export function VerdictBanner({ workspace }: WorkspaceProps): JSX.Element {
  const result = workspace.checking.result.value;
  if (result === null) {
    return <div aria-live="polite" />;
  }

  const { title, icon, tone } = LOOKS[result.verdict];
  const next = workspace.checking.faultAfter(workspace.analysis.shown.value?.index ?? 0);
  return (
    <div aria-live="polite" class={`verdict ${tone}`}>
      <Icon path={icon} />
      <div>
        <p>
          <strong>{title}.</strong> {result.summary}
        </p>
        {result.fault && (
          <p>
            Line {result.fault.spot.line}: {result.fault.message}
          </p>
        )}
        {next !== undefined && (
          <Button
            label={`Go to the mistake in case ${next + 1}`}
            onClick={() => {
              workspace.document.showCase(next);
              revealPicture();
            }}
          />
        )}
      </div>
    </div>
  );
}
