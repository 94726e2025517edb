// Writes a problem as a package of version 2025-09, which opens again as the same problem.
import { stringify } from 'yaml';
import { type Data, toBytes } from '../../api/bytes.ts';
import { languageOfFile, USUAL_ENDINGS } from '../../api/languages.ts';
import { isReadable, type SourceFile } from '../class/submissions.ts';
import { EXPECTATIONS, type ProblemDescription } from '../problems/description.ts';
import { platformOf } from '../problems/toolbox.ts';
import { baseNameOf } from '../program-files.ts';
import type { Files } from '../runner.ts';
import { FORMAT_PATH, OWN_SETTINGS_PATH } from './open.ts';

/** Safe on any system, and not hidden. */
function plainName(name: string): string {
  return name.replace(/[^\w.+-]/g, '_').replace(/^\.|^$/, '_');
}

function fileNameOf({ name, language }: SourceFile): string {
  const plain = plainName(baseNameOf(name));
  return languageOfFile(plain) === language ? plain : plain + USUAL_ENDINGS[language];
}

class Writer {
  readonly files = new Map<string, Uint8Array>();

  add(path: string, content: Data): void {
    this.files.set(path, toBytes(content));
  }

  /** Leaves out a file that would set nothing. */
  addYaml(path: string, settings: object): void {
    if (Object.values(settings).some((value) => value !== undefined)) {
      this.add(path, stringify(settings));
    }
  }

  /** Gives the program's name in `folder`. With other files, it is a folder itself. */
  addProgram(folder: string, program: SourceFile): string {
    const { name, language, source, files } = program;
    const own = this.#freeName(folder, files ? plainName(baseNameOf(name)) : fileNameOf(program));
    if (files === undefined) {
      this.add(`${folder}/${own}`, source);
      return own;
    }
    for (const [path, content] of Object.entries(files)) {
      this.add(`${folder}/${own}/${path}`, content);
    }
    this.add(`${folder}/${own}/main${USUAL_ENDINGS[language]}`, source);
    return own;
  }

  /** A user's program may be named as one of the package's is. */
  #freeName(folder: string, name: string): string {
    const isTaken = [...this.files.keys()].some((path) =>
      `${path}/`.startsWith(`${folder}/${name}/`),
    );
    return isTaken ? this.#freeName(folder, `own-${name}`) : name;
  }

  /** Gives the new name of each program. */
  addValidators({ validators }: ProblemDescription): Map<string, string> {
    const names = new Map<string, string>();
    for (const validator of validators) {
      const { name } = validator;
      if ('format' in validator) {
        this.add(`input_validators/${plainName(name)}`, validator.format);
      } else if (isReadable(validator)) {
        names.set(name, this.addProgram('input_validators', validator));
      } else {
        // Without a trace of it, the other validators would seem to be all that there are.
        this.add(`input_validators/${plainName(name)}/run`, `# Not saved. ${validator.reason}\n`);
      }
    }
    return names;
  }

  async addTests(
    { tests }: ProblemDescription,
    validators: ReadonlyMap<string, string>,
  ): Promise<void> {
    for (const { name, isSample, input, answer, flags, validatorFlags } of tests) {
      const parts = name.replace(/^(sample|secret)[/ ]/, '').split('/');
      let path = `data/${isSample ? 'sample' : 'secret'}/${parts.map(plainName).join('/')}`;
      while (this.files.has(`${path}.in`)) {
        path += '_';
      }
      this.add(`${path}.in`, await input.read());
      if (answer !== undefined) {
        this.add(`${path}.ans`, await answer.read());
      }
      const renamed = Object.entries(validatorFlags ?? {}).map(([each, args]) => [
        validators.get(each),
        args,
      ]);
      this.addYaml(`${path}.yaml`, {
        output_validator_args: flags,
        input_validator_args: validatorFlags && Object.fromEntries(renamed),
      });
    }
  }

  /** Gives the new name of each reference. */
  addSubmissions({ references, submissions }: ProblemDescription): string[] {
    const names = new Map<SourceFile, string>();
    for (const [folder, verdict] of Object.entries(EXPECTATIONS)) {
      for (const { program, expected } of submissions) {
        if (expected === verdict && isReadable(program)) {
          names.set(program, this.addProgram(`submissions/${folder}`, program));
        }
      }
    }
    return references.map(
      (reference) => names.get(reference) ?? this.addProgram('submissions/accepted', reference),
    );
  }

  addChecker({ checker }: ProblemDescription): void {
    if (checker !== undefined && !isReadable(checker)) {
      throw new Error(`The checker ${checker.name} cannot be saved. ${checker.reason}`);
    }
    if (checker !== undefined) {
      this.addProgram('output_validator', checker);
    }
  }
}

/** The package's files, by path. Rejects if it has a checker that could not be read. */
export async function packageFiles(description: ProblemDescription): Promise<Files> {
  const { title, statement, seconds, timeMultiplier, flags, format, generator } = description;
  const { isVetted, checker, mayMindCase } = description;
  const writer = new Writer();
  writer.addYaml('problem.yaml', {
    problem_format_version: '2025-09',
    name: title,
    limits: {
      time_limit: seconds,
      time_multipliers: timeMultiplier && { ac_to_time_limit: timeMultiplier },
      memory: platformOf(description).memoryMegabytes,
    },
  });
  writer.add('statement/problem.en.md', `${statement}\n`);
  writer.addYaml('data/test_group.yaml', {
    output_validator_args: flags.length > 0 ? flags : undefined,
  });
  await writer.addTests(description, writer.addValidators(description));
  const [reference] = writer.addSubmissions(description);
  writer.addChecker(description);

  if (format !== undefined) {
    writer.add(FORMAT_PATH, format.text);
  }
  writer.addYaml(OWN_SETTINGS_PATH, {
    vetted: isVetted,
    reference: isVetted ? undefined : reference,
    vetted_checker: checker && checker.followsKattis === true,
    may_mind_case: mayMindCase || undefined,
    guessed_format: format?.isGuess,
    generator: generator && writer.addProgram('generators', generator),
  });
  return Object.fromEntries(writer.files);
}
