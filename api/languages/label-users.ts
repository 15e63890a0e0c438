/** The tables that point to a variety or an orthography, which a merge must move and a removal must check. */
export const LABEL_USERS = {
  variety: ['member', 'translation', 'lease', 'dictionary_entry'],
  orthography: ['member', 'translation', 'bulk_fix'],
};
