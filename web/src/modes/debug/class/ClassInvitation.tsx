import { mdiFolderOpenOutline, mdiPlusBoxOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../../controls/Button.tsx';
import { chooseFiles, chooseFolder, givenOf } from '../../../controls/given-files.ts';
import { RUNTIMES_AVAILABLE } from '../../../engine/sandbox/sandbox.ts';
import { inMegabytes, LIMITS } from '../../../engine/testing/grading.ts';
import type { Grading } from '../../../session/grading.ts';
import type { Workspace } from '../../../shell/state/workspace.ts';
import { withCommas } from '../../../wording.ts';
import { JudgeChoice } from '../../JudgeChoice.tsx';
import { Headline } from '../Headline.tsx';
import { NO_RUNTIMES } from '../wording.ts';

interface FileButtonsProps {
  readonly grading: Grading;
  /** In the invitation they are the main thing. Above a table they give way on a phone. */
  readonly primary?: boolean;
}

export function FileButtons({ grading, primary }: FileButtonsProps): JSX.Element {
  const text = primary ? 'always' : 'wide';
  return (
    <>
      <Button
        label="Choose files"
        icon={mdiPlusBoxOutline}
        text={text}
        primary={primary}
        onClick={() => chooseFiles((files) => grading.take(files.map(givenOf)))}
      />
      <Button
        label="Choose folder"
        icon={mdiFolderOpenOutline}
        text={text}
        onClick={() => chooseFolder((folder) => grading.take([folder]))}
      />
    </>
  );
}

export function GradeCommand({ puzzle }: { readonly puzzle: string }): JSX.Element {
  return <code class="command">jumpboard grade {puzzle} FOLDER</code>;
}

interface ClassInvitationProps {
  readonly workspace: Workspace;
  readonly grading: Grading;
}

export function ClassInvitation({ workspace, grading }: ClassInvitationProps): JSX.Element {
  const { judge, title } = workspace;

  if (!RUNTIMES_AVAILABLE) {
    return (
      <div class="card result whole-width">
        <Headline tone="plain" title="Grade it on the command line">
          {NO_RUNTIMES}
        </Headline>
        <GradeCommand puzzle={judge.alias.value} />
      </div>
    );
  }

  return (
    <div class="card panel whole-width">
      <div class="invitation class-invitation">
        <h3>Test a whole class's programs for {title}</h3>
        <ol>
          <li>Drop their source files, a folder or a zip here. Each source file is one program.</li>
          <li>Every program is run on the same inputs, and gets a verdict.</li>
          <li>See which mistakes are commonest, open any program, and save the table as CSV.</li>
        </ol>
        <div class="toolbar">
          <FileButtons grading={grading} primary />
        </div>
        <p class="muted">
          The programs stay in this browser, and run in a sandbox: C, C++, Python and JavaScript.
          Java needs the command line. A zip may be up to {inMegabytes(LIMITS.zipBytes)}, or{' '}
          {inMegabytes(LIMITS.unpackedBytes)} unpacked, with {withCommas(LIMITS.files)} files.
        </p>
      </div>
      <JudgeChoice judge={judge} />
    </div>
  );
}
