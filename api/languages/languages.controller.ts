import { Controller } from '@nestjs/common';
import {
  addLanguage,
  addOrthography,
  addVariety,
  type Language,
  mergeVariety,
  removeLanguage,
  renameVariety,
  updateLanguage,
  updateOrthography,
} from '../../contract/index.js';
import { directionOf } from '../../text/scripts.js';
import { ActionLog } from '../actions/action-log.js';
import type { ActionDetail } from '../actions/action.entities.js';
import { Database } from '../database/database.js';
import { inSteps } from '../database/in-steps.js';
import { identifier, sql } from '../database/sql.js';
import { invalidField } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import type { MemberRow } from '../members/member.entities.js';
import { Recounts } from '../translations/recounts.js';
import { Needs } from '../translations/needs.js';
import { LABEL_USERS } from './label-users.js';
import { LanguageRow, OrthographyRow, VarietyRow } from './language.entities.js';
import { checkRules, Languages } from './languages.js';

@Controller()
export class LanguagesController {
  constructor(
    private readonly db: Database,
    private readonly languages: Languages,
    private readonly needs: Needs,
    private readonly recounts: Recounts,
    private readonly log: ActionLog,
  ) {}

  @Serves(addLanguage)
  async add({ member, body }: Call<typeof addLanguage>): Reply<typeof addLanguage> {
    const language = await this.db.transaction(async () => {
      await this.log.record(member, 'language.add', { language: body.code });
      const added = await this.languages.add(member.campaignId, body);
      await this.recounts.order(added.id, 'needs');
      return added;
    });
    await this.recounts.finish(member.campaignId);
    return language;
  }

  @Serves(updateLanguage)
  update({ member, params, body }: Call<typeof updateLanguage>): Reply<typeof updateLanguage> {
    return this.change(member, params.languageId, 'language.update', async (language) => {
      const { quorum, copies, perVariety } = language;
      await this.db.update(LanguageRow, language, {
        ...body,
        direction: directionOf(body.script ?? language.script),
      });
      if (language.quorum !== quorum) await this.recounts.order(language.id, 'states');
      if (language.copies !== copies || language.perVariety !== perVariety)
        await this.recounts.order(language.id, 'needs');
      return body;
    });
  }

  @Serves(removeLanguage)
  async remove({ member, params }: Call<typeof removeLanguage>): Reply<typeof removeLanguage> {
    await this.change(member, params.languageId, 'language.remove', async ({ id }) => {
      await this.db.table(LanguageRow).delete(id);
      return {};
    });
  }

  @Serves(addVariety)
  addVariety({ member, params, body }: Call<typeof addVariety>): Reply<typeof addVariety> {
    return this.change(member, params.languageId, 'variety.add', async ({ id, perVariety }) => {
      await this.db.insert(VarietyRow, { languageId: id, name: body.name });
      if (perVariety) await this.recounts.order(id, 'needs');
      return body;
    });
  }

  @Serves(renameVariety)
  renameVariety({ member, params, body }: Call<typeof renameVariety>): Reply<typeof renameVariety> {
    return this.change(member, params.languageId, 'variety.rename', async ({ id }) => {
      const variety = await this.db.get(VarietyRow, { id: params.varietyId, languageId: id });
      const from = variety.name;
      await this.db.update(VarietyRow, variety, body);
      return { from, to: body.name };
    });
  }

  @Serves(mergeVariety)
  async mergeVariety({ member, params, body }: Call<typeof mergeVariety>): Reply<typeof mergeVariety> {
    const { languageId } = params;
    const from = await this.db.get(VarietyRow, { id: params.varietyId, languageId });
    const into = await this.db.get(VarietyRow, { id: body.intoId, languageId });
    if (from.id === into.id) throw invalidField('intoId', 'Choose another variety');
    await this.moveTranslations(from, into);
    return this.change(member, languageId, 'variety.merge', async ({ id, perVariety }) => {
      for (const table of LABEL_USERS.variety) {
        await this.db.rows(
          sql`UPDATE ${identifier(table)} SET variety_id = ${into.id} WHERE variety_id = ${from.id}`,
        );
      }
      await this.db.table(VarietyRow).delete(from.id);
      if (perVariety) await this.recounts.order(id, 'needs');
      return { from: from.name, to: into.name };
    });
  }

  @Serves(addOrthography)
  addOrthography({ member, params, body }: Call<typeof addOrthography>): Reply<typeof addOrthography> {
    return this.change(member, params.languageId, 'orthography.add', async ({ id }) => {
      checkRules(body.rules);
      await this.db.insert(OrthographyRow, { ...body, languageId: id });
      return { name: body.name };
    });
  }

  @Serves(updateOrthography)
  updateOrthography({
    member,
    params,
    body,
  }: Call<typeof updateOrthography>): Reply<typeof updateOrthography> {
    return this.change(member, params.languageId, 'orthography.update', async ({ id }) => {
      checkRules(body.rules);
      const orthography = await this.db.get(OrthographyRow, { id: params.orthographyId, languageId: id });
      return { name: (await this.db.update(OrthographyRow, orthography, body)).name };
    });
  }

  /** Ahead of a merge's own transaction, which is then left with little to move. */
  private async moveTranslations({ id, languageId }: VarietyRow, into: VarietyRow): Promise<void> {
    const ids = await this.db.ids(
      sql`SELECT id FROM translation WHERE language_id = ${languageId} AND variety_id = ${id}`,
    );
    await inSteps(ids, (some) =>
      this.db.locked('language', languageId, async () => {
        const moved = await this.db.rows<{ sentenceId: number }>(
          sql`UPDATE translation SET variety_id = ${into.id} WHERE id = ANY(${some}) RETURNING sentence_id`,
        );
        await this.needs.refresh(
          languageId,
          moved.map(({ sentenceId }) => sentenceId),
        );
      }),
    );
  }

  /** Locks the language, logs what the work returns, and gives the language as it then is. */
  private async change(
    member: MemberRow,
    id: number,
    action: string,
    work: (language: LanguageRow) => Promise<ActionDetail>,
  ): Promise<Language> {
    const changed = await this.db.locked('language', id, async () => {
      const language = await this.db.get(LanguageRow, { id });
      await this.log.record(member, action, { language: language.code, ...(await work(language)) });
      return (await this.languages.list(member.campaignId, id))[0];
    });
    await this.recounts.finish(member.campaignId);
    return changed;
  }
}
