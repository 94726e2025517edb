import type { JSX } from 'preact';
import type { PuzzleId } from '../../engine/api.ts';
import type { PuzzlePage } from '../../session/puzzle-page.ts';

export function AboutProblem({ page }: { readonly page: PuzzlePage<PuzzleId> }): JSX.Element {
  return (
    <section class="about">
      <h2>The format</h2>
      <p>
        <strong>In:</strong> {page.inputFormat}
      </p>
      <p>
        <strong>Out:</strong> {page.outputFormat}
      </p>
      {page.judges && (
        <p class="judges">
          <strong>Judge:</strong>
          {page.judges.map(({ name, url }) => (
            <a key={name} href={url} target="_blank" rel="noreferrer">
              {name}
            </a>
          ))}
        </p>
      )}
    </section>
  );
}
