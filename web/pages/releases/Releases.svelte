<script lang="ts">
  import { api } from '../../app/api.js';
  import { Resource } from '../../app/resource.svelte.js';
  import { t as nav } from '../../messages/en/nav.js';
  import { t } from '../../messages/en/releases.js';
  import Loaded from '../../ui/Loaded.svelte';
  import Page from '../../ui/Page.svelte';
  import ReleaseCard from './ReleaseCard.svelte';
  import ReleaseForm from './ReleaseForm.svelte';

  const resource = new Resource(() => api('GET /campaigns/:campaignId/releases'));
</script>

<Page narrow title={nav('releases')} lead={t('lead')}>
  <ReleaseForm onstart={resource.reload} />
  <Loaded {resource}>
    {#snippet children(releases)}
      {#each releases as release (release.id)}<ReleaseCard {release} onend={resource.reload} />{/each}
    {/snippet}
  </Loaded>
</Page>
