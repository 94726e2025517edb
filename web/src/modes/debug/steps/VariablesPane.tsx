// One call's variables and the global ones. Pressing a name lists that variable's changes.
import { mdiClose } from '@mdi/js';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Call, Recording, Variable } from '../../../../../wasm/judge/steps/recording.ts';
import { isGroup, isUnset } from '../../../../../wasm/judge/steps/value.ts';
import { IconButton } from '../../../controls/Button.tsx';
import { withCommas } from '../../../wording.ts';
import { describeChange } from './narration.ts';
import { countUpTo, type Shown, stepAt, variablesAt } from './replay.ts';
import { keepInView } from './scrolling.ts';
import { ValueView } from './ValueView.tsx';

/** So many changes are listed on each side of the step on show. */
const CHANGES_AROUND = 50;

interface PaneProps {
  readonly recording: Recording;
  readonly step: number;
  readonly onGoTo: (step: number) => void;
}

function Changes(
  props: PaneProps & { readonly variable: Variable; readonly onClose: () => void },
): JSX.Element {
  const { recording, step, variable, onGoTo, onClose } = props;
  const { name, changes } = variable;
  const latest = countUpTo(changes, step) - 1;
  const first = Math.max(0, latest - CHANGES_AROUND);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => keepInView(list.current, '[aria-current="true"]'), [variable, latest]);

  const rows = changes.slice(first, latest + CHANGES_AROUND).map((change, offset) => {
    const old = changes[first + offset - 1]?.value;
    return (
      change.value !== undefined &&
      !isUnset(change.value) && (
        <li key={change.step}>
          <button
            type="button"
            aria-current={first + offset === latest}
            onClick={() => onGoTo(change.step)}
          >
            <span class="muted">
              step {withCommas(change.step)}, line {stepAt(recording, change.step)?.line}
            </span>{' '}
            {describeChange(name, change.value, old)}
          </button>
        </li>
      )
    );
  });
  return (
    <div class="changes">
      <h3>Changes of {name}</h3>
      <IconButton label="Close the changes" icon={mdiClose} onClick={onClose} />
      <ol ref={list} aria-label={`Changes of ${name}`}>
        {rows}
      </ol>
    </div>
  );
}

interface RowProps extends Shown {
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function Row({ variable, value, old, isChosen, onChoose }: RowProps): JSX.Element {
  // Most steps leave most values alone, and a grid is slow to draw.
  const view = useMemo(() => <ValueView value={value} old={old} />, [value, old]);
  const classes = [
    value !== old && !isUnset(value) && 'has-changed',
    isGroup(value) && value.kind !== 'tuple' && 'is-group',
  ];
  const size = isGroup(value) && value.kind !== 'record' && value.kind !== 'tuple' && value.size;
  return (
    <li class={classes.filter(Boolean).join(' ')}>
      <button type="button" title="List its changes" aria-pressed={isChosen} onClick={onChoose}>
        {variable.name}
      </button>
      {size ? <small class="muted">size {withCommas(size)}</small> : ' '}
      {view}
      {!isGroup(old) && old !== value && old && <small class="muted">was {old}</small>}
    </li>
  );
}

/** A grid would push the numbers that follow it out of view. */
function smallFirst(shown: readonly Shown[]): Shown[] {
  return shown.toSorted((one, other) => Number(isGroup(one.value)) - Number(isGroup(other.value)));
}

export function VariablesPane(props: PaneProps & { readonly call: Call | undefined }): JSX.Element {
  const { recording, step, call } = props;
  const [chosen, setChosen] = useState<Variable | undefined>(undefined);
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepInView(pane.current, '.changed'), [step, call]);
  useLayoutEffect(() => keepInView(pane.current, '[aria-pressed="true"]'), [chosen]);

  const groups = [
    { title: `In ${call?.head.name || 'this block'}`, variables: call?.variables ?? [] },
    { title: 'Global', variables: recording.globals },
  ]
    .map(({ title, variables }) => ({
      title,
      shown: smallFirst(variablesAt(recording, variables, step)),
    }))
    .filter(({ shown }) => shown.length > 0);

  return (
    <section class="variables-pane" aria-label="Variables">
      <div ref={pane} class="variables">
        {groups.length === 0 && <h3>No variables yet</h3>}
        {groups.map(({ title, shown }) => (
          <div key={title}>
            <h3>{title}</h3>
            <ul>
              {shown.map((each) => (
                <Row
                  key={each.variable}
                  {...each}
                  isChosen={each.variable === chosen}
                  onChoose={() => setChosen(each.variable === chosen ? undefined : each.variable)}
                />
              ))}
            </ul>
          </div>
        ))}
      </div>
      {chosen && <Changes {...props} variable={chosen} onClose={() => setChosen(undefined)} />}
    </section>
  );
}
