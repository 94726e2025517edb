// The problem in our own words, with its judge's sample.
import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import { useLoaded } from '../controls/loading.ts';
import { type PuzzleId, toText } from '../engine/api.ts';
import type { PuzzleEngine } from '../engine/puzzle-engine.ts';
import type { PuzzlePage } from './puzzle-page.ts';
import './about.css';

interface AboutProps {
  readonly page: PuzzlePage<PuzzleId>;
  readonly engine: PuzzleEngine<PuzzleId>;
  readonly withSample: boolean;
  readonly onOpenSample?: (sample: string) => void;
}

function Sample({ title, text }: { readonly title: string; readonly text: string }): JSX.Element {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <pre>{text}</pre>
    </figure>
  );
}

export function AboutProblem(props: AboutProps): JSX.Element | null {
  const { page, engine, withSample, onOpenSample } = props;
  const about = useLoaded(
    async (abort) => {
      const statement = (await page.statement?.().catch(() => undefined))?.STATEMENT;
      if (statement === undefined) {
        return undefined;
      }
      const { sample = page.example } = statement;
      const solved = await engine.call('solve', { input: sample, strict: false }, abort);
      return solved.ok ? { ...statement, sample, answer: toText(solved.output) } : undefined;
    },
    [page],
  );
  if (about === undefined) {
    return null;
  }

  return (
    <section class="about">
      <h2>The problem</h2>
      <p>{about.story}</p>
      <p>
        <strong>Input:</strong> {about.input}
      </p>
      <p>
        <strong>Output:</strong> {about.output}
      </p>
      {withSample && (
        <div class="samples">
          <Sample title="Sample input" text={about.sample} />
          <Sample title="Sample output" text={about.answer} />
        </div>
      )}
      <p class="judges">
        {onOpenSample && (
          <Button label="Open the sample" onClick={() => onOpenSample(about.sample)} />
        )}
        {page.judges?.map(({ name, url }) => (
          <a key={name} href={url} target="_blank" rel="noreferrer">
            {name}
          </a>
        ))}
      </p>
    </section>
  );
}
