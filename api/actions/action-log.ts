import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { type ActionDetail, ActionRow } from './action.entities.js';

@Injectable()
export class ActionLog {
  constructor(private readonly db: Database) {}

  /** Call it inside the action's transaction. An actor without an id is the server itself. */
  async record(
    actor: { campaignId: number; id?: number },
    action: string,
    detail: ActionDetail = {},
  ): Promise<void> {
    await this.db.insert(ActionRow, { campaignId: actor.campaignId, actorId: actor.id, action, detail });
  }
}
