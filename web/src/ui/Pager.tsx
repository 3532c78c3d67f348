import { Button } from "./Button";
import { words } from "./language";

const t = words({
  shown: ["{first}–{last} of {total}", "第 {first}–{last} 条，共 {total} 条"],
  previous: ["Previous", "上一页"],
  next: ["Next", "下一页"],
});

export function Pager(props: { offset: number; size: number; total: number; onChange: (offset: number) => void }) {
  const { offset, size, total, onChange } = props;
  if (total <= size) return null;
  return (
    <div class="row">
      <span class="grow muted">{t("shown", { first: offset + 1, last: Math.min(total, offset + size), total })}</span>
      <Button size="small" disabled={!offset} onClick={() => onChange(offset - size)}>
        {t("previous")}
      </Button>
      <Button size="small" disabled={offset + size >= total} onClick={() => onChange(offset + size)}>
        {t("next")}
      </Button>
    </div>
  );
}
