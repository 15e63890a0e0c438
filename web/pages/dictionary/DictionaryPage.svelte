<script lang="ts">
  import { t } from '../../messages/en/dictionary.js';
  import { t as nav } from '../../messages/en/nav.js';
  import LanguagePicker from '../../ui/LanguagePicker.svelte';
  import Page from '../../ui/Page.svelte';
  import WordList from './WordList.svelte';
</script>

<Page narrow title={nav('dictionary')} lead={t('lead')}>
  <LanguagePicker>
    {#snippet children(language)}<WordList {language} />{/snippet}
  </LanguagePicker>
</Page>
