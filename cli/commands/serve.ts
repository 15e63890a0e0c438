import { defineCommand, wholeNumber } from '../define-command.js';
import { printReport } from '../output.js';
import { stopOnSignal } from '../stop-on-signal.js';

interface Options {
  data?: string;
  port?: number;
  host?: string;
  jobs: boolean;
  recover?: string;
  json?: boolean;
}

export const command = defineCommand(
  'serve',
  'Run the web app and API, on the embedded database or DATABASE_URL',
  ['serve', 'serve --data /srv/hamzaban --host 0.0.0.0 --port 8080'],
)
  .option('--data <dir>', 'folder of the embedded database (default: data)')
  .option('--port <n>', 'port to listen on (default: 8080)', wholeNumber(0, 65_535))
  .option('--host <host>', 'address to listen on (default: 127.0.0.1, this computer only)')
  .option('--no-jobs', 'leave background jobs to `hamzaban worker`')
  .option('--recover <username>', 'also print a link that sets a new password for an account')
  .action(async (options: Options) => {
    const { readConfig, startServer, operatorLink } = await import('../../api/index.js');
    const { env } = process;
    const config = readConfig({
      ...env,
      HAMZABAN_DATA: options.data ?? env.HAMZABAN_DATA,
      HAMZABAN_HOST: options.host ?? env.HAMZABAN_HOST,
      HAMZABAN_PORT: options.port ?? env.HAMZABAN_PORT,
    });
    const { app, url, stop } = await startServer(config, options);
    const path = await operatorLink(app, options.recover).catch(async (error: unknown) => {
      await stop();
      throw error;
    });
    stopOnSignal(stop);
    const purpose = options.recover ? 'Set a new password' : 'Create the first administrator';
    printReport(
      { url, link: path && url + path },
      options,
      ({ link }) =>
        `Hamzaban is running at ${url}${link ? `\n\n${purpose} with this link, which works once:\n  ${link}` : ''}`,
    );
  });
