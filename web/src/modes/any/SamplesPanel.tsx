// One sample at a time, with the way to the others.
import { mdiDeleteOutline, mdiPlus } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { samplesOf } from '../../../../wasm/judge/problems/own-problem.ts';
import { IconButton } from '../../controls/Button.tsx';
import { TextBox } from '../../controls/text/TextBox.tsx';
import type { AnyTab } from './any-tab.ts';
import { marked } from './FormatPanel.tsx';

export function SamplesPanel({ tab }: { readonly tab: AnyTab }): JSX.Element {
  const { problems } = tab;
  const samples = samplesOf(problems.problem.value);
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, samples.length - 1);

  const check = tab.format.check.value;
  const unread = check.kind === 'sound' ? check.unread : undefined;
  const diagnostics = useMemo(
    () => (unread?.sample === index ? [marked(unread.fault)] : []),
    [unread, index],
  );

  const add = (): void => {
    problems.addSample();
    choose(samples.length);
  };

  return (
    <div class="card panel samples-panel" data-sample={index}>
      <div class="sample-side" data-part="input">
        <div class="panel-head">
          <h2>Sample input</h2>
          {samples.length > 1 && (
            <select
              aria-label="Sample on show"
              value={index}
              onChange={(event) => choose(Number(event.currentTarget.value))}
            >
              {samples.map((_, place) => (
                <option key={place} value={place}>
                  {place + 1} of {samples.length}
                </option>
              ))}
            </select>
          )}
          <IconButton label="Add a sample" icon={mdiPlus} onClick={add} />
        </div>
        <TextBox
          ready
          label="Sample input"
          text={samples[index]?.input ?? ''}
          placeholder="From the statement."
          diagnostics={diagnostics}
          onEdit={(text, how) => problems.writeSample(index, 'input', text, how)}
        />
      </div>
      <div class="sample-side" data-part="output">
        <div class="panel-head">
          <h2>Sample output</h2>
          {index > 0 && (
            <IconButton
              label="Remove this sample"
              icon={mdiDeleteOutline}
              onClick={() => problems.removeSample(index)}
            />
          )}
        </div>
        <TextBox
          ready
          label="Sample output"
          text={samples[index]?.output ?? ''}
          placeholder="If you have it."
          onEdit={(text, how) => problems.writeSample(index, 'output', text, how)}
        />
      </div>
    </div>
  );
}
