// The case without its answer, for a class or a friend to think about.
import { mdiEyeOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { useLoaded } from '../../controls/loading.ts';
import type { PuzzleId } from '../../engine/api.ts';
import { Figure } from '../../picture/Figure.tsx';
import type { CaseProps } from '../../session/analysis.ts';
import type { PuzzlePage } from '../puzzle-page.ts';
import './hidden-answer.css';

interface HiddenAnswerProps extends CaseProps<PuzzleId> {
  readonly page: PuzzlePage<PuzzleId>;
  readonly onShow: () => void;
}

export function HiddenAnswer({ page, onShow, ...props }: HiddenAnswerProps): JSX.Element {
  const watch = useLoaded(async () => page.watch?.(), [page]);

  return (
    <div class="stage hidden-answer">
      <div class="picture">
        <Figure>{(size) => watch && <watch.Question {...props} size={size} />}</Figure>
      </div>
      <div class="toolbar centred">
        <span>The answer is hidden. Can you find it?</span>
        <Button label="Show the answer" icon={mdiEyeOutline} primary onClick={onShow} />
      </div>
      <p class="caption">{page.task}</p>
    </div>
  );
}
