<!-- @component Offers the multilingual model where the server's own would not understand the reference language. -->
<script lang="ts">
  import { api } from '../../app/api.js';
  import { sourceName } from '../../app/language-names.js';
  import { Resource } from '../../app/resource.svelte.js';
  import { useWorkspace } from '../../app/workspace.svelte.js';
  import { t } from '../../messages/en/selection.js';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Notice from '../../ui/Notice.svelte';

  const workspace = useWorkspace();
  const reference = $derived(workspace.campaign.sourceLanguages[0]);
  const findBetter = async (): Promise<string | undefined> => {
    if (/^eng?(?![a-z])/.test(reference.code)) return;
    const { isEnglishOnly, multilingual } = await api('GET /campaigns/:campaignId/embedding-models');
    return isEnglishOnly ? multilingual : undefined;
  };
  const better = new Resource(findBetter);
  let isWanted = $state(true);

  /** It asks again if the answer has not come, since going on without one would pick the wrong model. */
  export const model = async (): Promise<string | undefined> =>
    isWanted ? (better.value ?? findBetter()) : undefined;
</script>

{#if better.value}
  <Notice tone={isWanted ? undefined : 'warn'}>
    {t('englishOnly', { language: sourceName(reference) })}
  </Notice>
  <Checkbox
    label={t('multilingual')}
    hint={t('multilingualHint', { model: better.value.split('/')[1] })}
    bind:checked={isWanted}
  />
{/if}
