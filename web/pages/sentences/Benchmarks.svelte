<script lang="ts">
  import { api, apiUrl, uploadFiles } from '../../app/api.js';
  import { Resource } from '../../app/resource.svelte.js';
  import { useWorkspace } from '../../app/workspace.svelte.js';
  import { t as common } from '../../messages/en/common.js';
  import { t } from '../../messages/en/sentences.js';
  import Card from '../../ui/Card.svelte';
  import FileDrop from '../../ui/FileDrop.svelte';
  import Form from '../../ui/Form.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Progress from '../../ui/Progress.svelte';
  import TextField from '../../ui/TextField.svelte';

  const workspace = useWorkspace();
  const resource = new Resource(() => api('GET /campaigns/:campaignId/fixed-sets'));
  let name = $state('');
  let files = $state.raw<File[]>([]);

  async function add(): Promise<void> {
    const campaignId = workspace.id;
    await api('POST /campaigns/:campaignId/fixed-sets', {
      campaignId,
      body: { name, uploadIds: await uploadFiles(files) },
    });
    [name, files] = ['', []];
    await resource.reload();
  }
</script>

<Loaded {resource}>
  {#snippet children(sets)}
    {#each sets as { id: fixedSetId, name, sentences: total, progress } (fixedSetId)}
      <Card title={name}>
        {#each workspace.campaign.languages as { id: languageId, name: language } (languageId)}
          {const { translated, verified } = $derived(
            progress.find((one) => one.languageId === languageId) ?? { translated: 0, verified: 0 },
          )}
          <div class="row">
            <div class="stack tight grow">
              <p class="row spread small">
                <strong><bdi>{language}</bdi></strong>
                <span class="muted">{t('benchmarkProgress', { translated, verified, total })}</span>
              </p>
              <Progress label={language} share={verified / total} />
            </div>
            <a
              class="button"
              download
              aria-label={t('downloadFor', { language })}
              href={apiUrl('GET /campaigns/:campaignId/fixed-sets/:fixedSetId/languages/:languageId/file', {
                fixedSetId,
                languageId,
              })}
            >
              <Icon name="download" />
            </a>
          </div>
        {/each}
      </Card>
    {/each}
  {/snippet}
</Loaded>
<Card title={t('addBenchmark')} lead={t('benchmarkLead')}>
  <Form submit={common('add')} disabled={files.length === 0} onsubmit={add}>
    <TextField required label={common('name')} maxlength={120} bind:value={name} />
    <FileDrop multiple label={t('benchmarkFile')} hint={t('benchmarkFileHint')} bind:files />
  </Form>
</Card>
