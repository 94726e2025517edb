// The whole call stack, the running call on top.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useWidth } from '../../controls/hooks.ts';
import { withCommas } from '../../wording.ts';
import type { Frame } from './call-stack.ts';

interface StackPaneProps {
  readonly stack: readonly Frame[];
  /** For a stack that has only its innermost calls. */
  readonly depth?: number;
  /** The frame whose line and variables are shown, from the top. */
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

function Signature({ call, place }: Frame): JSX.Element {
  if (call.function === '') {
    return <b>the program</b>;
  }
  return (
    <>
      <b>{call.function}</b>(
      {call.arguments.map(({ name, value }, index) => (
        <span key={name}>
          {index > 0 && ', '}
          <span class="name">{name}=</span>
          {value}
        </span>
      ))}
      ){place.returned !== null && <samp>returns {place.returned}</samp>}
    </>
  );
}

function Locals({ place }: Frame): JSX.Element | null {
  if (place.locals.length === 0) {
    return null;
  }
  return (
    <dl>
      {place.locals.map(({ name, value }) => (
        <div key={name}>
          <dt class="name">{name} =</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function StackPane({
  stack,
  depth = stack.length,
  chosen,
  onChoose,
}: StackPaneProps): JSX.Element {
  const [list, width] = useWidth<HTMLOListElement>();
  // However small the screen, each step shows the running call with all of its variables.
  useLayoutEffect(() => {
    if (list.current !== null) {
      list.current.style.minHeight = `${list.current.querySelector('li')?.offsetHeight ?? 0}px`;
      list.current.scrollTop = 0;
    }
  }, [stack, width]);

  return (
    <div class="stack-pane">
      <h2>Call stack{depth > 0 && `, ${withCommas(depth)} deep`}</h2>
      <ol ref={list} class="cropped" aria-label="Call stack">
        {stack.map((frame, index) => (
          <li key={frame.place.call} aria-current={index === chosen}>
            <button type="button" onClick={() => onChoose(index)}>
              <Signature {...frame} />
            </button>
            {index === chosen && <Locals {...frame} />}
          </li>
        ))}
      </ol>
    </div>
  );
}
