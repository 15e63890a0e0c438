export { startServer, startWorker } from './server.js';
export { operatorLink } from './accounts/operator-link.js';
export { readConfig } from './config.js';
