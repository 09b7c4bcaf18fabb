/** Shown as well as copied, since a page without https has no clipboard. */
export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <textarea
      className="address"
      aria-label={label}
      readOnly
      value={text}
      onFocus={(event) => event.target.select()}
    />
  );
}

export const Address = ({ link }: { link: string }) => (
  <>
    <Copyable label="Link" text={link} />
    {/^(file:|http:\/\/(127\.|localhost))/.test(link) && (
      <p className="help">
        This address works on this computer only. On another, put the part from “#” on after the address of
        any Limitlab.
      </p>
    )}
  </>
);
