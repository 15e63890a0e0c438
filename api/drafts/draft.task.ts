import {
  ChatClient,
  type ChatSettings,
  FewShotTranslator,
  type TranslatorSettings,
} from '../../evaluation/index.js';
import type { TaskContext } from '../jobs/tasks.js';

interface Input {
  chat: ChatSettings;
  settings: TranslatorSettings;
  sentences: string[];
}

/** A draft for each sentence; empty where the model gave none. */
export async function run(
  { chat, settings, sentences }: Input,
  { onProgress }: TaskContext,
): Promise<string[]> {
  const translator = new FewShotTranslator(new ChatClient(chat), settings);
  const drafts = await translator.translate(sentences, {
    onProgress: (_, done) => onProgress({ stage: 'draft', done }),
  });
  return drafts.map(({ text }) => text);
}
