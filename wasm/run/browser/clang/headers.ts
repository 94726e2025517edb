// Which names a source may use at a judge. Here all the standard headers are read first, and
// libc++'s include more of each other than GCC's do, so the compiler itself would miss no #include.

const AFTER_CPP11 = 'after-c++11';
const EVERYTHING = /^bits\/(std|ext)c\+\+\.h$/;

export class GccHeaders {
  /** A header's own names, and the headers that it includes, in angle brackets. */
  readonly #declared = new Map<string, string[]>();
  /** The usual headers that declare each name: those of its first row. */
  readonly #homes = new Map<string, string[]>();
  /** By the list of headers. Mending a source asks about its list once for each name. */
  readonly #answers = new Map<string, ReadonlySet<string>>();

  /** The names that C++11 does not have. */
  readonly newer: ReadonlySet<string>;

  /** Each row of gcc-names.txt has some headers, a colon, and what they all declare. */
  constructor(table: string) {
    for (const [, key = '', listed = ''] of table.matchAll(/^(\w[^:]*):(.*(?:\n .*)*)/gm)) {
      const headers = key.split(/\s+/);
      const names = listed.match(/\S+/g) ?? [];
      for (const header of headers) {
        this.#declared.set(header, [...(this.#declared.get(header) ?? []), ...names]);
      }
      for (const name of names.filter((each) => !this.#homes.has(each))) {
        this.#homes.set(name, headers);
      }
    }
    this.newer = new Set(this.#declared.get(AFTER_CPP11));
  }

  /** The names that these headers are known to declare. */
  declaredBy(headers: readonly string[]): ReadonlySet<string> {
    const key = headers.join();
    const names = this.#answers.get(key) ?? this.#gather(headers);
    this.#answers.set(key, names);
    return names;
  }

  /** The names that they do not declare. */
  missingFrom(headers: readonly string[]): ReadonlySet<string> {
    const declared = this.declaredBy(headers);
    return new Set([...this.#homes.keys()].filter((name) => !declared.has(name)));
  }

  /** The usual header for a name. A row lists the plainer headers first. */
  homeOf(name: string): string | undefined {
    const homes = this.#homes.get(name) ?? [];
    const home = [name, 'algorithm'].find((each) => homes.includes(each)) ?? homes[0];
    return home?.replace(/^(\w+)\.h$/, 'c$1');
  }

  #gather(headers: readonly string[]): Set<string> {
    if (headers.some((header) => EVERYTHING.test(header))) {
      return new Set(this.#homes.keys());
    }
    const names = new Set(headers.map((header) => `<${header}>`));
    // A loop over a Set also visits what is added during it.
    for (const name of names) {
      const header = /^<(.+)>$/.exec(name)?.[1] ?? '';
      for (const more of this.#declared.get(header) ?? []) {
        names.add(more);
      }
    }
    return names;
  }
}
