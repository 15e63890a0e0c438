import { Module } from '@nestjs/common';
import { HeldOut } from './held-out.js';
import { OutsideSetsController } from './outside-sets.controller.js';

@Module({ controllers: [OutsideSetsController], providers: [HeldOut], exports: [HeldOut] })
export class HeldOutModule {}
