import type { JSX } from 'preact';
import { Stage } from '../../picture/Stage.tsx';
import type { CaseProps } from '../../session/puzzle-page.ts';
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
