import type { JSX } from 'preact';
import type { CaseProps } from '../../ui/puzzle-page.ts';
import { Stage } from '../../ui/Stage.tsx';
import { Composer } from './Composer.tsx';
import { Picture } from './Picture.tsx';
import './crypt.css';

export default function Solve(props: CaseProps<'crypt-kicker'>): JSX.Element {
  const { workspace, evidence } = props;
  return (
    <Stage
      workspace={workspace}
      picture={() => <Picture key={workspace.analysis.shown.value?.index} {...props} />}
      summary={evidence.summary}
      tools={<Composer {...props} />}
    />
  );
}
