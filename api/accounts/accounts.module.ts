import { Module } from '@nestjs/common';
import { PassportModule } from '@nestjs/passport';
import { AccountLinks } from './account-links.js';
import { AccountController } from './account.controller.js';
import { Accounts } from './accounts.js';
import { Sessions } from './sessions.js';
import { SignInController } from './sign-in.controller.js';
import { CredentialStrategy, PasswordStrategy } from './strategies.js';
import { Throttle } from './throttle.js';

@Module({
  imports: [PassportModule],
  controllers: [SignInController, AccountController],
  providers: [Accounts, AccountLinks, Sessions, Throttle, CredentialStrategy, PasswordStrategy],
  exports: [Accounts, AccountLinks, Sessions, Throttle],
})
export class AccountsModule {}
