import type { JSX } from 'preact';
import { Stage } from '../../picture/Stage.tsx';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { Composer } from './Composer.tsx';
import { Picture } from './Picture.tsx';
import './crypt.css';

export function View(props: CaseProps<'crypt-kicker'>): JSX.Element {
  const { workspace, evidence } = props;
  return (
    <Stage
      key={workspace.analysis.shown.value?.index}
      player={workspace.player}
      picture={() => <Picture {...props} />}
      summary={evidence.summary}
      tools={<Composer {...props} />}
    />
  );
}
