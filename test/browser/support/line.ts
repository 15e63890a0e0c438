import { onTestFinished } from 'vitest';
import { Line } from '../../../bench/browser/line.js';

export async function openLine(serverUrl: string) {
  const line = await Line.open(serverUrl);
  onTestFinished(() => line.close());
  return line;
}
