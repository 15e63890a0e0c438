#!/usr/bin/env node
// The installed command, which the build bundles with the libraries so that it starts sooner.
import { pathToFileURL } from 'node:url';
import { builtFile } from '../corpus/built-file.js';

/** These run unbundled, as the API does, so that a process has one `InputError` and one of every other class. */
const USES_API = ['backup', 'restore', 'serve', 'worker'];

const name = process.argv.slice(2).find((argument) => !argument.startsWith('-')) ?? '';
void (USES_API.includes(name) ? import(pathToFileURL(builtFile('cli/main.js')).href) : import('./main.js'));
