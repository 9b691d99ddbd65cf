import { useState } from 'preact/hooks';

export interface Detail {
  lite: boolean;
  /** Who decided: nobody yet, the reader (by switch or address), or the device by being slow. */
  by: 'default' | 'reader' | 'device';
  choose(lite: boolean): void;
  drop(): void;
}

/**
 * The choice between the full and the lite model. The reader's choice is kept in the address, as `?lite=`. With a
 * `preset` to start from, the address is left alone.
 */
export function useDetail(preset?: boolean): Detail {
  const [choice, setChoice] = useState<Pick<Detail, 'lite' | 'by'>>(() => {
    if (preset !== undefined) return { lite: preset, by: preset ? 'reader' : 'default' };
    const asked = new URLSearchParams(location.search).get('lite');
    return asked === null ? { lite: false, by: 'default' } : { lite: asked !== '0', by: 'reader' };
  });
  return {
    ...choice,
    choose(lite) {
      const address = new URL(location.href);
      address.searchParams.set('lite', lite ? '1' : '0');
      if (preset === undefined) history.replaceState(null, '', address);
      setChoice({ lite, by: 'reader' });
    },
    drop: () => setChoice({ lite: true, by: 'device' }),
  };
}
