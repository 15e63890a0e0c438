<script lang="ts">
  import { api } from '../../app/api.js';
  import { Resource } from '../../app/resource.svelte.js';
  import { t as nav } from '../../messages/en/nav.js';
  import { t } from '../../messages/en/selection.js';
  import Card from '../../ui/Card.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Page from '../../ui/Page.svelte';
  import SeedUpload from './SeedUpload.svelte';
  import SelectionForm from './SelectionForm.svelte';
  import SelectionResult from './SelectionResult.svelte';

  const resource = new Resource(() =>
    Promise.all([api('GET /campaigns/:campaignId/seeds'), api('GET /campaigns/:campaignId/selections')]),
  );
</script>

<Page narrow title={nav('selection')} lead={t('lead')}>
  <Loaded {resource}>
    {#snippet children([seeds, selections])}
      {#each selections as selection (selection.id)}
        <SelectionResult
          {selection}
          seed={seeds.find(({ id }) => id === selection.seedId)}
          onend={resource.reload}
        />
      {/each}
      {#if seeds.length > 0}
        {#key seeds[0].id}<SelectionForm {seeds} onstart={resource.reload} />{/key}
      {/if}
      <Card title={t(seeds.length > 0 ? 'addAnother' : 'seedTitle')}>
        <SeedUpload offerSample={seeds.length === 0} onadd={resource.reload} />
      </Card>
    {/snippet}
  </Loaded>
</Page>
