import type { JSX } from 'preact';
import type { CaseProps } from '../../ui/puzzle-page.ts';
import { Stage } from '../../ui/Stage.tsx';

export default function Solve({ workspace, evidence }: CaseProps<'crypt-kicker'>): JSX.Element {
  return <Stage workspace={workspace} picture={() => null} summary={evidence.summary} />;
}
