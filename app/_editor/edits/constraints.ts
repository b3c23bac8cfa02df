import { type ConstraintName, Constraints } from '../../../scenario-schema/format/constraints.ts';
import { Region } from '../../../scenario-schema/format/layout.ts';
import { prune, setInOrder } from './records.ts';

/** A value that says no more than the default is left out of the file. */
export function setConstraint<Name extends ConstraintName>(region: Region, name: Name, value: Constraints[Name]): void {
  const constraints = region.constraints ?? {};
  const isDefault =
    value === undefined || value === (name === 'redApart') || (Array.isArray(value) && value.length === 0);
  if (isDefault) delete constraints[name];
  else setInOrder(constraints, name, value, Object.keys(Constraints.properties));
  setInOrder(region, 'constraints', constraints, Object.keys(Region.properties));
  prune(region, 'constraints');
}
