import { useState } from "preact/hooks";
import { Field, Notice, words } from "../ui";

const t = words({ tooLarge: ["The file is larger than {limit} MiB.", "文件超过 {limit} MiB。"] });

const LARGEST_MIB = 48;

/** For an export or a recovery kit. One that the server would not take counts as no choice. */
export function UploadField(props: { label: string; accept: string; onChange: (file?: File) => void }) {
  const [isTooLarge, setTooLarge] = useState(false);
  const choose = (file?: File) => {
    const isOver = (file?.size ?? 0) > LARGEST_MIB * 2 ** 20;
    setTooLarge(isOver);
    props.onChange(isOver ? undefined : file);
  };
  return (
    <>
      <Field label={props.label}>
        {(attributes) => (
          <input
            {...attributes}
            type="file"
            accept={props.accept}
            onChange={(change) => choose(change.currentTarget.files?.[0])}
          />
        )}
      </Field>
      {isTooLarge && <Notice tone="danger">{t("tooLarge", { limit: LARGEST_MIB })}</Notice>}
    </>
  );
}
