import { mdiFolderOpenOutline, mdiPlusBoxOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { inMegabytes, LIMITS } from '../../../../wasm/judge/class/files.ts';
import { Button } from '../../controls/Button.tsx';
import { chooseFiles, chooseFolder, treeOf } from '../../controls/dropped-files.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import { withCommas } from '../../wording.ts';
import type { DebugContext } from '../debug/context.ts';
import { Headline } from '../debug/Headline.tsx';
import { NO_RUNTIMES } from '../debug/wording.ts';
import type { Grading } from './grading.ts';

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
        onClick={() => chooseFiles((files) => grading.take(files.map(treeOf)))}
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

export function GradeCommand({ target }: { readonly target: string }): JSX.Element {
  return <code class="command">jumpboard grade {target} FOLDER</code>;
}

interface ClassInvitationProps {
  readonly context: DebugContext;
  readonly grading: Grading;
}

export function ClassInvitation({ context, grading }: ClassInvitationProps): JSX.Element {
  const { title, rules, RulesChoice } = context;

  if (!RUNTIMES_AVAILABLE) {
    return (
      <div class="card result whole-width">
        <Headline tone="plain" title="Grade it on the command line">
          {NO_RUNTIMES}
        </Headline>
        <GradeCommand target={context.commandTarget(rules.value)} />
      </div>
    );
  }

  return (
    <div class="card panel whole-width">
      <div class="invitation class-invitation">
        <h3>Test a whole class's programs for {title}</h3>
        <ol>
          <li>
            Drop their source files, a folder or a zip here. A download from Moodle, Canvas,
            Blackboard or Gradescope gives a row for each student.
          </li>
          <li>Every program is run on the same inputs, and gets a verdict and a mark.</li>
          <li>
            See which mistakes are commonest, add your comments, and hand back feedback and marks.
          </li>
        </ol>
        <div class="toolbar">
          <FileButtons grading={grading} primary />
        </div>
        <p class="muted">
          The programs and their grades are saved in this browser only, and the programs run in a
          sandbox: C, C++, Python and JavaScript. Java needs the command line. A zip may be up to{' '}
          {inMegabytes(LIMITS.zipBytes)}, or {inMegabytes(LIMITS.unpackedBytes)} unpacked, with{' '}
          {withCommas(LIMITS.files)} files.
        </p>
      </div>
      {RulesChoice && <RulesChoice />}
    </div>
  );
}
