// The frame of every Watch view: a picture, pseudocode with its current line, and one sentence.

import type { ComponentChildren, JSX } from 'preact';
import { Stage } from '../../picture/Stage.tsx';
import type { Player } from '../../session/player.ts';
import { pluralised, withCommas } from '../../wording.ts';
import './lesson.css';

interface StepCount {
  readonly total: number;
  readonly finished: boolean;
}

export function countSteps({ total, finished }: StepCount): string {
  return `${finished ? '' : 'over '}${pluralised(total, 'step')}`;
}

export interface Narration {
  /** Of the pseudocode, from 1. */
  readonly line: number;
  readonly sentence: string;
}

interface LessonProps<Step> {
  readonly player: Player;
  readonly trace: (StepCount & { readonly steps: readonly Step[] }) | undefined;
  readonly code: string;
  /** Said before the first step. */
  readonly opening: string;
  readonly narrate: (step: Step, index: number) => Narration | undefined;
  /** `position` counts the steps that are done, with a fraction while one is under way. */
  readonly picture: (position: number) => ComponentChildren;
  /** Goes under the pseudocode. */
  readonly aside?: (done: number) => ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
  /** Puts the pseudocode under a picture that needs the whole width. */
  readonly wide?: boolean;
}

export function Lesson<Step>(props: LessonProps<Step>): JSX.Element {
  const { player, trace, code, picture, aside } = props;
  const steps = trace?.steps ?? [];
  const narrationAt = (done: number): Narration | undefined => {
    const step = steps[done - 1];
    return step && props.narrate(step, done - 1);
  };

  const withCode = (position: number): JSX.Element => {
    const highlighted = narrationAt(Math.round(position))?.line;
    return (
      <div class={props.wide ? 'lesson wide' : 'lesson'}>
        <div>{picture(position)}</div>
        <div class="lesson-side">
          <ol class="pseudocode" aria-label="Pseudocode">
            {code.split('\n').map((line, index) => (
              <li
                key={index}
                aria-current={index + 1 === highlighted}
                style={{ '--indent': line.search(/\S/) }}
              >
                {line.trim()}
              </li>
            ))}
          </ol>
          {aside?.(Math.round(position))}
        </div>
      </div>
    );
  };

  return (
    <Stage
      player={player}
      tools={props.tools}
      picture={withCode}
      summary={props.opening}
      caption={(done) => narrationAt(done)?.sentence}
    >
      {trace && (trace.total > steps.length || !trace.finished) && (
        <p class="warning">
          Only the first {withCommas(steps.length)} steps can be watched.{' '}
          {trace.total > steps.length
            ? `The whole run takes ${countSteps(trace)}.`
            : 'After that, the recursion goes too deep for a browser.'}
        </p>
      )}
      {props.children}
    </Stage>
  );
}
