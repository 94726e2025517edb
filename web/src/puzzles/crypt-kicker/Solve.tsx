import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { ReadOnly } from '../../controls/hooks.ts';
import { lazy } from '../../controls/lazy.tsx';
import type { SolveProps } from '../../modes/solve/context.ts';
import { Stage } from '../../picture/Stage.tsx';
import { Picture } from './Picture.tsx';
import './crypt.css';

type Props = SolveProps<'crypt-kicker'>;

const Crack = lazy(async () => (await import('./Crack.tsx')).Crack);
const Composer = lazy(async () => (await import('./Composer.tsx')).Composer);

/** The judge's answer, and beneath it the reading that needs no pangram. */
function Unsolved(props: Props): JSX.Element {
  const { context, evidence } = props;
  return (
    <div class="crypt-unsolved">
      {evidence.clashes.length > 0 && <Picture {...props} />}
      <p class="muted">
        With no “quick brown fox” in it, the judge prints <strong>No solution.</strong> Jumpboard
        tries to crack it anyway.
      </p>
      {/* A new text must not show the reading of the one before. */}
      <Crack key={context.document.origin.value} {...props} />
    </div>
  );
}

export function View(props: Props): JSX.Element {
  const { context, evidence } = props;
  const index = context.analysis.shown.value?.index;
  const readOnly = useContext(ReadOnly);
  const cracks = evidence.pangramLine === null && !readOnly;
  const [composing, setComposing] = useState(false);

  return (
    <>
      <Stage
        key={index}
        player={context.player}
        picture={() => (cracks ? <Unsolved {...props} /> : <Picture {...props} />)}
        summary={evidence.summary}
      />
      {!readOnly && (
        <details class="crypt-own" onToggle={(event) => setComposing(event.currentTarget.open)}>
          <summary>Write and encipher your own message</summary>
          {composing && <Composer key={index} {...props} />}
        </details>
      )}
    </>
  );
}
