import { applyDecorators } from '@nestjs/common';
import { Column, type EntityTarget, ForeignKey, type ObjectLiteral, PrimaryGeneratedColumn } from 'typeorm';

export const Id = (): PropertyDecorator =>
  PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' });

export const CreatedAt = (): PropertyDecorator => Column('timestamptz', { default: () => 'now()' });

interface ReferenceOptions {
  nullable?: boolean;
  primary?: boolean;
  onDelete?: 'CASCADE' | 'SET NULL';
}

/** The id of another table's row. Without `onDelete`, that row cannot be deleted while this one points to it. */
export function Reference(
  target: () => EntityTarget<ObjectLiteral>,
  { onDelete, ...column }: ReferenceOptions = {},
): PropertyDecorator {
  return applyDecorators(
    Column('integer', column),
    ForeignKey(target as () => new () => ObjectLiteral, { onDelete }),
  );
}
