// The way to test a program that the page cannot run.
import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import type { Language } from '../../engine/api.ts';
import type { Subject } from '../../session/trial.ts';
import type { Workspace } from '../../shell/state/workspace.ts';

const FILE_NAMES: Record<Language, string> = {
  c: 'main.c',
  'c++': 'main.cpp',
  python: 'main.py',
  javascript: 'main.js',
  java: 'Main.java',
};

interface CommandLineProps {
  readonly workspace: Workspace;
  readonly subject: Subject;
}

export function CommandLine({ workspace: { notices }, subject }: CommandLineProps): JSX.Element {
  const file = FILE_NAMES[subject.language];
  const command = `jumpboard stress ${subject.puzzle} ${file}`;

  return (
    <>
      <p>
        With Jumpboard's command line installed (its README says how), this command does the same
        search:
      </p>
      <code class="command">{command}</code>
      <div class="toolbar">
        <Button
          label="Copy command"
          icon={mdiContentCopy}
          onClick={() => copy(command, notices, 'Command copied.')}
        />
        <Button
          label={`Download ${file}`}
          icon={mdiDownload}
          onClick={() => download(file, subject.source)}
        />
      </div>
      <p class="muted">
        With nothing to install: in Solve, press "Test my program", and paste what your program
        prints.
      </p>
    </>
  );
}
