#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { InputError } from '../text/input-error.js';

const BAD_INPUT = 2;
const FAILURE = 3;

const { version, description } = createRequire(import.meta.url)('hamzaban/package.json') as Record<
  string,
  string
>;
const program = new Command('hamzaban').description(description).version(version).exitOverride();

// A file in commands/ holds options only, and imports its library when it runs, so that --help is instant.
const folder = new URL('commands/', import.meta.url);
const files = readdirSync(folder).filter((file) => file.endsWith('.js'));
const named = files.filter((file) => file === `${process.argv[2]}.js`);
for (const file of named.length > 0 ? named : files) {
  const { command } = (await import(new URL(file, folder).href)) as { command: Command };
  program.addCommand(command.exitOverride());
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    const detail =
      error instanceof Error ? (process.env.HAMZABAN_DEBUG ? error.stack : error.message) : error;
    console.error(`hamzaban: ${detail}`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : FAILURE;
  }
}
