// What every compiler must do, whether it is the machine's own or the page's.
import { expect } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';

/** Each prints its NAME and its input, then each argument with that file's text, and exits with 42. */
const ECHOES = {
  c: `#include <stdio.h>
int main(int argc, char** argv) {
  char word[20];
  scanf("%s", word);
  printf("NAME %s", word);
  for (int i = 1; i < argc; i++) {
    FILE* file = fopen(argv[i], "r");
    printf(" %s=%s", argv[i], file && fscanf(file, "%s", word) == 1 ? word : "none");
  }
  return 42;
}`,
  python: `import os, sys
print("NAME", input(), end="")
for name in sys.argv[1:]:
    print(f" {name}={open(name).read() if os.path.exists(name) else 'none'}", end="")
sys.exit(42)`,
  javascript: `const fs = require('fs');
process.stdout.write('NAME ' + fs.readFileSync(0, 'utf8'));
for (const name of process.argv.slice(2)) {
  process.stdout.write(' ' + name + '=' + (fs.existsSync(name) ? fs.readFileSync(name, 'utf8') : 'none'));
}
process.exitCode = 42;`,
};

/** Each is a checker of several files. It adds its input to a report, in the folder that it is given. */
const REPORTERS = {
  c: {
    source: `#include <sys/stat.h>
#include "lib/a.h"
int main(int argc, char** argv) {
  struct stat folder;
  char path[99], word[9];
  if (stat(argv[1], &folder) != 0 || !S_ISDIR(folder.st_mode) || stat("none", &folder) == 0) return 1;
  sprintf(path, "%s/%s", argv[1], name());
  if (scanf("%s", word) == 1) { FILE* file = fopen(path, "a"); fputs(word, file); fclose(file); }
}`,
    files: {
      'lib/a.h': toBytes('#pragma once\n#include <stdio.h>\n#include "b.h"\n'),
      'lib/b.h': toBytes('const char* name(void);\n'),
      'name.c': toBytes('#include "lib/a.h"\nconst char* name(void) { return "report.txt"; }\n'),
    },
  },
  python: {
    source: `import os, sys
from lib.names import NAME
assert os.path.isdir(sys.argv[1])
for word in sys.stdin.read().split():
    open(sys.argv[1] + "/" + NAME, "a").write(word)`,
    files: { 'lib/names.py': toBytes('NAME = "report.txt"') },
  },
  javascript: {
    source: `const fs = require('fs');
const word = fs.readFileSync(0, 'utf8');
if (word) fs.appendFileSync(process.argv[2] + '/report.txt', word);`,
  },
};

async function expectReports(compile, language) {
  const checker = await compile({ language, ...REPORTERS[language] });
  for (const word of ['one', 'two', undefined]) {
    const options = { seconds: 20, args: ['./'], reportFile: 'report.txt' };
    const { ending, report } = await checker.run(toBytes(word ?? ''), options);
    expect({ ending, report }).toEqual({ ending: { kind: 'exit', status: 0 }, report: word });
  }
  checker.close();
}

export async function expectProgramsToBeValues(compile, language) {
  const named = (name) => compile({ language, source: ECHOES[language].replace('NAME', name) });
  const [first, second] = [await named('first'), await named('second')];

  async function run(executable, args = [], files = {}) {
    const { output, ending } = await executable.run(toBytes('in'), { seconds: 20, args, files });
    expect(ending).toEqual({ kind: 'exit', status: 42 });
    return toText(output);
  }

  // A given NAME.in is not the input, and a given NAME.out is not the output.
  const files = { 'a.in': toBytes('question'), 'a.out': toBytes('answer'), 'é "b"': toBytes('x') };
  expect(await run(first)).toBe('first in');
  expect(await run(second, Object.keys(files), files)).toBe(
    'second in a.in=question a.out=answer é "b"=x',
  );
  expect(await run(second, ['a.out'])).toBe('second in a.out=none');

  second.close();
  expect(await run(first)).toBe('first in');
  first.close();

  await expectReports(compile, language);
}
