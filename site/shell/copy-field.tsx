import { useRef, useState } from 'preact/hooks';

export function CopyField({ label, text, wrap }: { label: string; text: string; wrap: 'soft' | 'off' }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      // A page that is served without TLS, or in a frame, has no clipboard.
      field.current?.select();
      setOutcome('Selected');
    }
  };
  return (
    <div class="actions copy-field">
      <textarea
        ref={field}
        readOnly
        rows={wrap === 'soft' ? 2 : 1}
        wrap={wrap}
        aria-label={label}
        value={text}
        onFocus={() => field.current?.select()}
      />
      <button type="button" aria-label={`${outcome ?? 'Copy'}: ${label}`} aria-live="polite" onClick={copy}>
        {outcome ?? 'Copy'}
      </button>
    </div>
  );
}
