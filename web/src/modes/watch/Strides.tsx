// The buttons that step into, over and out of a call, in one direction.
import { mdiChevronLeft, mdiChevronRight, mdiDebugStepOut, mdiDebugStepOver } from '@mdi/js';
import type { JSX } from 'preact';
import { Icon } from '../../controls/Button.tsx';
import { useShortcut } from '../../controls/shortcuts.ts';
import type { Player } from '../../session/player.ts';
import { type CallTree, type Stride, stepsAfterStride } from './call-stack.ts';

interface StridesProps {
  readonly player: Player;
  readonly trace: CallTree;
  readonly direction: 1 | -1;
}

export function Strides({ player, trace, direction }: StridesProps): JSX.Element {
  const isForward = direction === 1;
  const atEnd = player.position.value === (isForward ? player.steps.value : 0);

  const stride = (kind: Stride) => (): void =>
    player.seek(stepsAfterStride(trace, player.destination, kind, direction));
  useShortcut(isForward ? 'o' : 'O', stride('over'));
  useShortcut(isForward ? 'u' : 'U', stride('out'));

  const shift = isForward ? '' : 'Shift+';
  const buttons = [
    {
      word: 'into',
      key: isForward ? '→' : '←',
      icon: isForward ? mdiChevronRight : mdiChevronLeft,
      go: () => player.step(direction),
    },
    { word: 'over', key: `${shift}O`, icon: mdiDebugStepOver, go: stride('over') },
    { word: 'out', key: `${shift}U`, icon: mdiDebugStepOut, go: stride('out') },
  ];
  return (
    <>
      {(isForward ? buttons : buttons.toReversed()).map(({ word, key, icon, go }) => {
        const name = isForward ? `Step ${word}` : `Step back ${word}`;
        return (
          <button
            key={word}
            type="button"
            class={`button stride ${word} ${isForward ? 'forward' : 'back'}`}
            title={`${name} (${key})`}
            aria-label={name}
            aria-disabled={atEnd}
            onClick={go}
          >
            <Icon path={icon} />
            {word}
          </button>
        );
      })}
    </>
  );
}
