<script lang="ts">
  import { api, uploadFiles } from '../../app/api.js';
  import { list } from '../../app/format.js';
  import { useWorkspace } from '../../app/workspace.svelte.js';
  import { t } from '../../messages/en/selection.js';
  import Button from '../../ui/Button.svelte';
  import FileDrop from '../../ui/FileDrop.svelte';
  import Form from '../../ui/Form.svelte';

  let { offerSample, onadd }: { offerSample: boolean; onadd: () => unknown } = $props();
  const workspace = useWorkspace();
  const codes = $derived(workspace.campaign.sourceLanguages.map(({ code }) => code));
  let files = $state.raw<File[]>([]);

  async function upload(): Promise<void> {
    const campaignId = workspace.id;
    await api('POST /campaigns/:campaignId/seeds', {
      campaignId,
      body: { uploadIds: await uploadFiles(files) },
    });
    files = [];
    await onadd();
  }

  async function addSample(): Promise<void> {
    await api('POST /campaigns/:campaignId/seeds/sample');
    await onadd();
  }
</script>

<Form submit={t('upload')} disabled={files.length === 0} onsubmit={upload}>
  <FileDrop multiple label={t('chooseFiles')} hint={t('filesHint', { columns: list(codes) })} bind:files />
</Form>
{#if offerSample && codes[0] === 'en'}
  <div class="well row spread">
    <p class="muted small">{t('sampleHint')}</p>
    <Button icon="sparkle" onclick={addSample}>{t('sample')}</Button>
  </div>
{/if}

<style>
  p {
    flex: 1 1 14rem;
  }
</style>
