import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { LanguagesModule } from '../languages/languages.module.js';
import { TranslationsModule } from '../translations/translations.module.js';
import { MeController } from './me.controller.js';
import { MembersController } from './members.controller.js';
import { Members } from './members.js';

@Module({
  imports: [AccountsModule, LanguagesModule, TranslationsModule],
  controllers: [MeController, MembersController],
  providers: [Members],
  exports: [Members],
})
export class MembersModule {}
