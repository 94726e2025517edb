// The steps to take, until there is a result.
import type { JSX } from 'preact';
import type { Language } from '../../engine/api.ts';
import { Invitation } from '../debug/ResultPanel.tsx';

export function SampleInvitation({ language }: { readonly language: Language }): JSX.Element {
  return (
    <Invitation language={language}>
      <li>
        Paste a sample, your program, and a reference solution, which may be slow. You need no
        generator.
      </li>
      <li>
        Press <strong>Find my bug</strong>. Both programs are run on inputs like the sample, until
        they disagree.
      </li>
    </Invitation>
  );
}

export function TestsInvitation(props: {
  readonly language: Language;
  readonly canVerify: boolean;
}): JSX.Element {
  const { language, canVerify } = props;
  const aside = (
    <>
      {canVerify && (
        <>
          <strong>Verify</strong> judges the package's own submissions.{' '}
        </>
      )}
      <strong>Grade a class</strong> judges your students' programs.
    </>
  );
  return (
    <Invitation language={language} aside={aside}>
      <li>Paste your program.</li>
      <li>
        Press <strong>Find my bug</strong>. It is run on the problem's tests, and on generated
        inputs.
      </li>
    </Invitation>
  );
}
