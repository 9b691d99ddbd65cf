import { useMemo, useState } from 'preact/hooks';
import { exportModel, type MachineDocument, modelOf } from 'wheelwork';
import { withSecondModule } from 'wheelwork/second-module';
import { messageOf } from './format';
import { save } from './save';

const MEDIA_TYPES = { glb: 'model/gltf-binary', stl: 'model/stl', svg: 'image/svg+xml' };

type Format = keyof typeof MEDIA_TYPES;

interface Props {
  /** Starts each file's name. */
  name: string;
  source: MachineDocument;
  /** What a single part may be saved as. */
  formats: Format[];
  titleOf(node: string): string;
}

/** Saves the model on the stage, whole or a part at a time. */
export function Downloads({ name, source, formats, titleOf }: Props) {
  const [wanted, setWanted] = useState<string>();
  const [failure, setFailure] = useState<{ cause: string; of: MachineDocument }>();
  // The lite model lacks the smallest parts, and the full one is built only for a reader who comes to choose.
  const [lite, setLite] = useState(true);
  const groups = useMemo(
    () =>
      modelOf(source, { lite })
        .map(({ name: node, solids }) => {
          const parts = solids.map((solid) => [`${node}/${solid.name}`, solid.name]);
          return { node, parts: parts.length === 1 ? parts : [[node, 'all of it'], ...parts] };
        })
        .filter(({ parts }) => parts.length > 0),
    [source, lite],
  );
  const paths = groups.flatMap(({ parts }) => parts.map(([path]) => path));
  const part = paths.includes(wanted) ? wanted : paths[0];

  const button = (label: string, format: Format, options: { lite?: boolean; part?: string }) => {
    const stem = [name, options.part?.replace(/\W+/g, '-'), options.lite && 'lite'].filter(Boolean).join('-');
    const download = async () => {
      try {
        const bytes = await withSecondModule(() => exportModel(source, { format, ...options }));
        save(`${stem}.${format}`, new Blob([bytes], { type: MEDIA_TYPES[format] }));
        setFailure(undefined);
      } catch (error) {
        setFailure({ cause: messageOf(error), of: source });
      }
    };
    return (
      <button type="button" key={label} onClick={download}>
        {label}
      </button>
    );
  };

  const options = useMemo(
    () =>
      groups.map(({ node, parts }) => (
        <optgroup key={node} label={titleOf(node)}>
          {parts.map(([path, label]) => (
            <option key={path} value={path}>
              {titleOf(node)}: {label?.replaceAll('_', ' ')}
            </option>
          ))}
        </optgroup>
      )),
    [groups],
  );

  return (
    <figure class="chart downloads">
      <figcaption>
        Download <span>the very model that is drawn</span>
      </figcaption>
      <div class="actions">
        {button('Full, GLB', 'glb', {})}
        {button('Lite, GLB', 'glb', { lite: true })}
      </div>
      <select
        aria-label="Part to download"
        value={part}
        onPointerEnter={() => setLite(false)}
        onFocus={() => setLite(false)}
        onChange={(event) => setWanted(event.currentTarget.value)}
      >
        {options}
      </select>
      <div class="actions">{formats.map((format) => button(`Part, ${format.toUpperCase()}`, format, { part }))}</div>
      <div role="status">{failure?.of === source && <p class="remark">{failure.cause}</p>}</div>
      <p class="footnote">
        GLB is in metres, and {formats.includes('svg') ? 'STL and SVG are' : 'STL is'} in millimetres.
      </p>
    </figure>
  );
}
