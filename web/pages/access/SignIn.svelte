<script lang="ts">
  import { api } from '../../app/api.js';
  import { address, navigate } from '../../app/router.svelte.js';
  import { session } from '../../app/session.svelte.js';
  import { t } from '../../messages/en/access.js';
  import Form from '../../ui/Form.svelte';
  import Doorway from './Doorway.svelte';
  import PasswordField from './PasswordField.svelte';
  import UsernameField from './UsernameField.svelte';

  const body = $state({ username: session.account?.username ?? '', password: '' });

  async function signIn(): Promise<void> {
    session.signedIn(await api('POST /session', { body }));
    const next = address.query('next') ?? '';
    navigate(/^\/\w/.test(next) ? next : '/', { replace: true });
  }
</script>

<Doorway title={t('signInTitle')} lead={t('signInLead')}>
  <Form block submit={t('signIn')} onsubmit={signIn}>
    <UsernameField bind:value={body.username} />
    <PasswordField bind:value={body.password} />
  </Form>
  <p class="muted small">{t('signInHelp')}</p>
</Doorway>
