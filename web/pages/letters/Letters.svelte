<script lang="ts">
  import { t } from '../../messages/en/letters.js';
  import { t as nav } from '../../messages/en/nav.js';
  import LanguagePicker from '../../ui/LanguagePicker.svelte';
  import Page from '../../ui/Page.svelte';
  import Inventories from './Inventories.svelte';
</script>

<Page title={nav('letters')} lead={t('lead')}>
  <LanguagePicker>
    {#snippet children(language)}<Inventories {language} />{/snippet}
  </LanguagePicker>
</Page>
