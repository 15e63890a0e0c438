// `npm run bench -- NAME...` runs bench/suites/NAME.ts. With no name it runs every suite that is not marked slow.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

interface Suite {
  run: () => Promise<void> | void;
  slow?: boolean;
}

const folder = new URL('suites/', import.meta.url);
const known = readdirSync(folder).flatMap((file) => (file.endsWith('.js') ? [file.slice(0, -3)] : []));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Suites: ${known.join(', ')}.`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : known) {
  const suite = (await import(new URL(`${name}.js`, folder).href)) as Suite;
  if (suite.slow && asked.length === 0) {
    console.log(`\n## ${name}: slow, run it by name`);
    continue;
  }
  console.log(`\n## ${name}`);
  await suite.run();
}
