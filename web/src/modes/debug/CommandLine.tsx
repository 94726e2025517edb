// The way to test a program that the page cannot run.
import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import type { Language } from '../../engine/api.ts';
import type { ResultProps } from './ResultPanel.tsx';

const FILE_NAMES: Record<Language, string> = {
  c: 'main.c',
  'c++': 'main.cpp',
  python: 'main.py',
  javascript: 'main.js',
  java: 'Main.java',
};

export function CommandLine({ workspace, debugging }: ResultProps): JSX.Element {
  const { judge, program, notices } = workspace;
  const file = FILE_NAMES[debugging.language.value];
  const command = `jumpboard stress ${judge.alias.value} ${file}`;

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
          onClick={() => download(file, program.source.value)}
        />
      </div>
      <p class="muted">
        With nothing to install: in Solve, press "Test my program", and paste what your program
        prints.
      </p>
    </>
  );
}
