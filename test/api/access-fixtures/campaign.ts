import { key, SOURCES } from '../../support/client.js';

/** One row of each kind in a campaign, by parameter name, and a valid body or query for each route that takes one. */
export default async function arrange({
  at,
  inLanguage,
  coordinator,
  volunteer,
  language,
  sentenceIds,
}: any) {
  const seed = await coordinator.post(`${at}/seeds/sample`);
  const { job, id: selectionId } = await coordinator.post(`${at}/selections`, { seedId: seed.id, size: 1 });
  await coordinator.delete(`${at}/jobs/${job.id}`);
  const plan = { memberId: volunteer.me.id, orthographyId: null, replacements: [{ from: 'a', to: 'b' }] };
  const uploadIds = [await coordinator.upload(at, 'set.tsv', 'en\tfa\nGood night.\tشب خوش.\n')];
  const { orthographies } = await coordinator.post(`${inLanguage}/orthographies`, { name: 'Vrg' });
  const { varieties } = await coordinator.post(`${inLanguage}/varieties`, { name: 'East' });
  const translationId = (await volunteer.translate(sentenceIds[0], 'یک')).id;
  const ballot = { key: key(), revision: 1, verdict: 'approve' };
  return {
    ids: {
      languageId: language.id,
      varietyId: varieties[0].id,
      orthographyId: orthographies[0].id,
      memberId: volunteer.me.id,
      inviteId: (await coordinator.get(`${at}/invites`))[0].id,
      jobId: job.id,
      seedId: seed.id,
      selectionId,
      outsideSetId: (await coordinator.post(`${at}/outside-sets`, { uploadIds })).id,
      sentenceId: sentenceIds[0],
      translationId,
      entryId: (await volunteer.post(`${inLanguage}/dictionary`, { source: 'bread', translation: 'نؤن' })).id,
      fixId: (await coordinator.post(`${inLanguage}/bulk-fixes`, plan)).id,
      fixedSetId: (await coordinator.post(`${at}/fixed-sets`, { name: 'Benchmark', uploadIds })).id,
    },
    bodies: {
      updateCampaign: { sourceLanguages: SOURCES },
      updateLanguage: { quorum: 3 },
      addVariety: { name: 'West' },
      renameVariety: { name: 'West' },
      addOrthography: { name: 'Sarkhat' },
      updateOrthography: { name: 'Sarkhat' },
      updateMember: { state: 'suspended' },
      retireSentence: { isRetired: true },
      skipSentence: { reason: 'other' },
      revise: { key: key(), basedOn: 1, text: 'دو' },
      vote: ballot,
      rule: ballot,
      addDictionaryEntry: { source: 'water', translation: 'آؤ' },
      previewBulkFix: plan,
    },
    /** Bodies that hold this campaign's ids, which no other campaign may use. */
    bodiesWithIds: {
      addFixedSet: { name: 'Other', uploadIds },
      addSeedCorpus: { uploadIds },
      addOutsideSet: { uploadIds },
      previewUpload: { uploadIds },
      addBook: { uploadIds, languageId: language.id, citation: 'A grammar', licence: 'CC BY' },
      startImport: { uploadIds, languageId: language.id, status: 'review' },
      makeDrafts: { languageId: language.id },
      applyBulkFix: plan,
      createInvite: { languageId: language.id },
      mergeVariety: { intoId: varieties[0].id },
      startSelection: { seedId: seed.id, size: 1 },
      submitTranslation: { key: key(), sentenceId: sentenceIds[1], text: 'یک' },
    },
  };
}
