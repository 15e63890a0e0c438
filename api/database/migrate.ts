import { MigrationExecutor } from 'typeorm';
import { MIGRATIONS } from '../../migrations/index.js';
import { InputError } from '../../text/input-error.js';
import type { Database } from './database.js';

/** Brings the schema up to date in one transaction. Of several processes that start together, one does the work. */
export function migrate(db: Database): Promise<void> {
  return db.locked('schema', 0, async () => {
    const executor = new MigrationExecutor(db.source, db.manager.queryRunner);
    const known = new Set(MIGRATIONS.map(({ name }) => name));
    if ((await executor.getExecutedMigrations()).some(({ name }) => !known.has(name))) {
      throw new InputError('This database was last used by a newer Hamzaban. Upgrade Hamzaban to open it.');
    }
    await executor.executePendingMigrations();
  });
}
