import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENCODINGS, ENDINGS, FRAMES, LOOKALIKES, OWN_FORMS, SPACING_FORMS } from './forms.ts';
import { bytes, CASES, engine, PUZZLES, text } from './support.ts';

const SPACES_ARE_DATA = ['wertyu', 'crypt-kicker'];

function cleanInputs(puzzle) {
  const clean = CASES.filter(
    (each) => each.puzzle === puzzle && engine.solve(puzzle, each.input, { strict: true }).ok,
  );
  const generated = fc
    .record({ seed: fc.nat(), kind: fc.constantFrom('small', 'small', 'random') })
    .map((options) => engine.generate(puzzle, options).input);
  return fc.oneof(fc.constantFrom(...clean.map(({ input }) => text(input))), generated, generated);
}

function mixes(puzzle) {
  const atMostOne = (forms) => fc.subarray(forms, { maxLength: Math.min(1, forms.length) });
  return fc.record({
    own: atMostOne(OWN_FORMS[puzzle] ?? []),
    spacing: fc.subarray(SPACES_ARE_DATA.includes(puzzle) ? [] : SPACING_FORMS),
    frame: atMostOne(FRAMES),
    characters: fc.subarray([...LOOKALIKES, ...ENDINGS]),
    encode: fc.constantFrom(...ENCODINGS),
  });
}

describe.each(PUZZLES)('%s', (puzzle) => {
  test('any mix of forms gives the clean answer, and tidies to the clean text', () => {
    const property = fc.property(cleanInputs(puzzle), mixes(puzzle), (clean, mix) => {
      // An empty first line of data cannot be told from the one under a heading.
      fc.pre(!clean.startsWith('\n'));
      const { output } = engine.solve(puzzle, clean);
      let lines = clean.split('\n').slice(0, -1);
      for (const form of [...mix.own, ...mix.spacing, ...mix.frame]) {
        lines = form(lines, output.trimEnd());
      }
      const loose = mix.characters.reduce(
        (changed, form) => form(changed),
        `${lines.join('\n')}\n`,
      );
      const input = mix.encode(loose);
      const shown = JSON.stringify(loose);

      const solved = engine.solve(puzzle, input);
      expect(solved.error, shown).toBeUndefined();
      expect(text(solved.output), shown).toBe(output);
      expect(
        solved.notes.filter(({ kind }) => kind !== 'form'),
        shown,
      ).toEqual([]);
      expect(text(engine.call('tidy', { puzzle, input }).input), shown).toBe(clean);
      expect(engine.solve(puzzle, input, { strict: true }).ok, shown).toBe(
        input.equals(bytes(clean)),
      );
      // Typed digits alone may well be a sequence, which is the more structured reading.
      if (puzzle !== 'wertyu' || /[A-Z]/.test(clean)) {
        expect(engine.detect(input).candidates, shown).toContain(puzzle);
      }
    });
    fc.assert(property, { numRuns: 400 });
  });
});
