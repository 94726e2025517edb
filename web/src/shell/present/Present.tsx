// The view for a projector: the picture, and one bar.
import { mdiEyeOffOutline, mdiEyeOutline, mdiFullscreenExit } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { ReadOnly } from '../../controls/hooks.ts';
import { useEscape, useShortcut } from '../../controls/shortcuts.ts';
import { linesIn } from '../../lines.ts';
import { outputLinesOf } from '../../session/case-lines.ts';
import { CaseList } from '../CaseList.tsx';
import { ModeSwitch } from '../ModeSwitch.tsx';
import { PictureCard } from '../PictureCard.tsx';
import type { WorkspaceProps } from '../state/workspace.ts';
import { useClicker } from './clicker.ts';
import './present.css';

const MOST_ANSWER_LINES = 40;

/** In Solve, the picture itself is the answer. */
function AnswerLines({ workspace: { analysis } }: WorkspaceProps): JSX.Element | null {
  const answer = analysis.currentAnswer.value;
  const lines = answer && outputLinesOf(answer.outline, analysis.shown.value?.index ?? 0);
  if (!lines) {
    return null;
  }
  const last = Math.min(lines.last, lines.first + MOST_ANSWER_LINES);
  const text = linesIn(answer.output, { ...lines, last });
  return <output aria-label="Answer">{text.join('  |  ')}</output>;
}

function PresentBar({ workspace }: WorkspaceProps): JSX.Element {
  const { presentation, modes } = workspace;
  const mode = modes.current.value;
  const hidden = presentation.answerHidden.value;
  const leave = (): void => presentation.present(false);
  const toggleAnswer = (): void => presentation.showAnswer(presentation.answerHidden.value);

  useClicker(workspace);
  useShortcut('a', toggleAnswer);
  useEscape(() => document.querySelector(':popover-open') || leave());
  useEffect(() => {
    // In full screen, the browser keeps Escape to itself.
    const follow = (): unknown => document.fullscreenElement ?? leave();
    document.addEventListener('fullscreenchange', follow);
    return () => {
      document.removeEventListener('fullscreenchange', follow);
      if (document.fullscreenElement) {
        document.exitFullscreen();
      }
    };
  }, [workspace]);

  return (
    <div class="present-bar">
      <h1>{workspace.title}</h1>
      <CaseList workspace={workspace} pickerOnly />
      {mode === 'watch' && !hidden && <AnswerLines workspace={workspace} />}
      <span class="spacer" />
      {mode !== 'play' && (
        <Button
          label={hidden ? 'Show the answer' : 'Hide the answer'}
          icon={hidden ? mdiEyeOutline : mdiEyeOffOutline}
          text="wide"
          onClick={toggleAnswer}
        />
      )}
      <ModeSwitch workspace={workspace} without="debug" />
      <IconButton label="Leave Present" icon={mdiFullscreenExit} onClick={leave} />
    </div>
  );
}

export function Present({ workspace }: WorkspaceProps): JSX.Element {
  const readOnly = workspace.modes.current.value !== 'play';
  return (
    <main class={readOnly ? 'presenting read-only' : 'presenting'}>
      <PresentBar workspace={workspace} />
      <ReadOnly value={readOnly}>
        <PictureCard workspace={workspace} />
      </ReadOnly>
    </main>
  );
}
