// The problem's name and statement, and the ways to another problem.
import { mdiDownload, mdiFilePlusOutline, mdiFolderOpenOutline, mdiPackageVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { Button, Icon } from '../../controls/Button.tsx';
import { chooseFolder, treeOf } from '../../controls/dropped-files.ts';
import { pluralised } from '../../wording.ts';
import type { AnyTab } from './any-tab.ts';

/** A longer statement can be folded away. */
const ONE_LINE = /^.{1,160}$/;

function Statement({ text }: { readonly text: string }): JSX.Element {
  return ONE_LINE.test(text) ? (
    <p class="statement">{text}</p>
  ) : (
    <details class="statement" open>
      <summary>Statement</summary>
      <div class="card">{text}</div>
    </details>
  );
}

function About({ tab }: { readonly tab: AnyTab }): JSX.Element | null {
  const { statement } = tab.problems.problem.value;
  const state = tab.packages.state.value;
  if (state.kind === 'lost') {
    return <p class="warning">{state.reason}</p>;
  }
  if (state.kind !== 'open') {
    return statement === '' ? null : <Statement text={statement} />;
  }

  const { description } = state;
  const facts = [
    pluralised(description.tests.length, 'test'),
    description.checker && 'a checker',
    description.validators.length > 0 && pluralised(description.validators.length, 'validator'),
    description.submissions.length > 0 && pluralised(description.submissions.length, 'submission'),
  ].filter((fact) => typeof fact === 'string');

  return (
    <details class="statement">
      <summary>
        {description.statement === '' ? 'About the package' : 'Statement'}. The package has{' '}
        {new Intl.ListFormat('en').format(facts)}
        {description.notes.length > 0 && `; ${pluralised(description.notes.length, 'note')}`}.
      </summary>
      <div class="card">
        {description.notes.map((note) => (
          <p key={note} class="warning">
            {note}
          </p>
        ))}
        {description.statement || 'It has no statement that can be shown as text.'}
      </div>
    </details>
  );
}

export function ProblemBar({ tab }: { readonly tab: AnyTab }): JSX.Element {
  const { problems } = tab;
  const refusal = tab.packages.refusal.value;

  const open = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    tab.openPackage([...(input.files ?? [])].map(treeOf));
    // Otherwise the same file could not be chosen again.
    input.value = '';
  };

  return (
    <div class="problem-bar">
      <h1 class="text-never">Any problem</h1>
      <input
        type="text"
        class="problem-name"
        aria-label="Problem name"
        placeholder="Name this problem"
        value={problems.problem.value.name}
        onInput={(event) => problems.writeText('name', event.currentTarget.value)}
      />
      <div class="toolbar">
        <Button
          label="New problem"
          icon={mdiFilePlusOutline}
          text="wide"
          onClick={() => problems.startNew()}
        />
        <label class="button" title="A package as a .zip or .kpp, or .in files with their answers">
          <Icon path={mdiPackageVariant} />
          <span class="text-wide">Open a problem</span>
          <input type="file" class="text-never" multiple onChange={open} />
        </label>
        <Button
          label="Open a folder"
          icon={mdiFolderOpenOutline}
          text="wide"
          onClick={() => chooseFolder((folder) => tab.openPackage([folder]))}
        />
        <Button
          label="Save as a package"
          icon={mdiDownload}
          text="wide"
          onClick={() => tab.savePackage()}
        />
      </div>
      {refusal !== null && (
        <p class="warning" role="alert">
          {refusal}
        </p>
      )}
      {tab.packages.isReading.value ? (
        <p class="statement">Reading the files…</p>
      ) : (
        <About tab={tab} />
      )}
    </div>
  );
}
