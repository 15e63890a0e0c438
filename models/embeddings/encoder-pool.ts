import { fork, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { EmbeddingModelError } from './embedding-error.js';
import type { ModelFiles } from './model-files.js';

export interface EncoderSetup {
  files: ModelFiles;
  threads: number;
}

export type EncoderReply = { vectors: Float32Array } | { error: string };

/** Each holds a copy of the model, so further cores become threads inside these. */
const MAX_PROCESSES = 4;

/**
 * Encodes groups of texts in child processes, which end with the call. ONNX Runtime blocks the thread that it runs on,
 * and its Node binding cannot be loaded into several worker threads.
 */
export async function encodeInProcesses(
  files: ModelFiles,
  groups: readonly string[][],
  receive: (group: number, vectors: Float32Array) => Promise<void>,
  { threads, signal }: { threads: number; signal?: AbortSignal },
): Promise<void> {
  signal?.throwIfAborted();
  const script = createRequire(import.meta.url).resolve('#dist/models/embeddings/encoder-process.js');
  const count = Math.min(threads, MAX_PROCESSES, groups.length);
  const children = Array.from({ length: count }, (_, child) => {
    const setup: EncoderSetup = { files, threads: Math.floor((threads + child) / count) };
    return fork(script, [JSON.stringify(setup)], {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
  });
  const stop = (): void => children.forEach((child) => child.kill('SIGKILL'));
  signal?.addEventListener('abort', stop);

  let next = 0;
  let failure: unknown;
  async function feed(child: ChildProcess): Promise<void> {
    const ask = questioner(child, files);
    while (next < groups.length) {
      const group = next++;
      await receive(group, await ask(groups[group]));
    }
  }
  await Promise.all(
    children.map((child) =>
      feed(child).catch((error: unknown) => {
        failure ??= error;
        stop();
      }),
    ),
  );
  stop();
  signal?.removeEventListener('abort', stop);
  signal?.throwIfAborted();
  if (failure) throw failure;
}

function questioner(child: ChildProcess, { folder }: ModelFiles): (texts: string[]) => Promise<Float32Array> {
  let ended: Error | undefined;
  let settle: (reply: EncoderReply | Error) => void = () => undefined;
  child.on('message', (reply: EncoderReply) => settle(reply));
  child.on('error', (error) => settle((ended = error)));
  child.on('exit', (code, signal) =>
    settle((ended = new Error(`The process that ran the embedding model ended (${signal ?? code}).`))),
  );
  return async (texts) => {
    const reply =
      ended ??
      (await new Promise<EncoderReply | Error>((resolve) => {
        settle = resolve;
        child.send(texts);
      }));
    if (reply instanceof Error) throw reply;
    if ('vectors' in reply) return reply.vectors;
    throw new EmbeddingModelError(
      `The embedding model in ${folder} could not be run (${reply.error}). ` +
        'If its files are damaged, delete the folder and get them again.',
    );
  };
}
