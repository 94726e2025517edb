// The frame of every Watch view: a picture, pseudocode with its current line, and one sentence.

import type { ComponentChildren, JSX } from 'preact';
import { useLoaded } from '../../controls/loading.ts';
import type { PuzzleId, TraceOf } from '../../engine/api.ts';
import { Stage } from '../../picture/Stage.tsx';
import type { Workspace } from '../../session/workspace.ts';
import { pluralised, withCommas } from '../../wording.ts';
import './lesson.css';

/** The trace of the case on show, once the core has made it. */
export function useTrace<Id extends PuzzleId>(
  workspace: Workspace<Id>,
  shown: object,
  method = 0,
): TraceOf<Id> | undefined {
  const { puzzle, engine, analysis } = workspace;
  return useLoaded(
    async (abort) => {
      const input = analysis.answer.peek()?.text ?? '';
      const index = analysis.shown.peek()?.index ?? 0;
      const traced = await engine.call('trace', { puzzle, input, index, method }, abort);
      if (!traced.ok) {
        workspace.notices.say(traced.error.message);
      }
      return traced.ok ? (traced.trace as TraceOf<Id>) : undefined;
    },
    [shown, method],
  );
}

interface Counted {
  readonly total: number;
  readonly finished: boolean;
}

export function countSteps({ total, finished }: Counted): string {
  return `${finished ? '' : 'over '}${pluralised(total, 'step')}`;
}

export interface Narration {
  /** Of the pseudocode, from 1. */
  readonly line: number;
  readonly sentence: string;
}

interface LessonProps<Id extends PuzzleId, Step> {
  readonly workspace: Workspace<Id>;
  readonly trace: (Counted & { readonly steps: readonly Step[] }) | undefined;
  readonly code: string;
  /** Said before the first step. */
  readonly opening: string;
  readonly narrate: (step: Step, index: number) => Narration;
  /** `position` counts the steps that are done, with a fraction while one is under way. */
  readonly picture: (position: number) => ComponentChildren;
  /** Goes under the pseudocode. */
  readonly aside?: (done: number) => ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
  /** Puts the pseudocode under a picture that needs the whole width. */
  readonly wide?: boolean;
}

export function Lesson<Id extends PuzzleId, Step>(props: LessonProps<Id, Step>): JSX.Element {
  const { workspace, trace, code, picture, aside } = props;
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
      workspace={workspace}
      tools={props.tools}
      picture={withCode}
      summary={props.opening}
      timeline={{
        steps: steps.length,
        rest: 'start',
        caption: (done) => narrationAt(done)?.sentence,
      }}
    >
      {trace && (trace.total > steps.length || !trace.finished) && (
        <p class="warning">
          Only the first {withCommas(steps.length)} steps can be watched. The whole run takes{' '}
          {countSteps(trace)}.
        </p>
      )}
      {props.children}
    </Stage>
  );
}
