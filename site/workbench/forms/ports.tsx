import { portNames } from '../document/definitions';
import { addTo } from '../document/edits';
import { faultOfName, freeName, kindsByName } from '../document/names';
import { Remove } from '../parts/inputs';
import { useEditedForm } from './form';
import { NameField } from './named-item';

/** The names by which a definition's elements reach what lies outside it. */
export function Ports({ onRemove }: { onRemove(name: string): void }) {
  const { document, edit } = useEditedForm();
  const names = portNames(document);
  const taken = [...kindsByName(document).keys()];
  const add = () => edit((outline) => addTo(outline, 'ports', [[undefined, freeName('port', taken)]]));
  return (
    <details class="machine-settings">
      <summary>
        <strong>Ports</strong> <span>{names.join(', ') || 'names for what it is joined to'}</span>
      </summary>
      <div class="element-form" tabIndex={-1}>
        {names.map((name, index) => (
          <NameField
            key={index}
            name={name}
            label={`port ${index + 1}`}
            faultOf={(newName) => faultOfName(newName, taken, 'a port or an element')}
            onRename={(newName) => edit(() => [], [[name, newName]])}
          >
            <Remove label={`Remove the port ${name}`} onClick={() => onRemove(name)} />
          </NameField>
        ))}
        <button type="button" class="plain" onClick={add}>
          Add a port
        </button>
      </div>
    </details>
  );
}
