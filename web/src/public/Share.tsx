import { useState } from "preact/hooks";
import { Button, Dialog, LinkBox, language, words } from "../ui";
import { withChoices } from "./address";

const t = words({
  share: ["Share", "分享"],
  title: ["Share this page", "分享本页"],
  link: ["Link", "链接"],
});

/** The link opens in the sharer's language, and so does its preview. `seat` is the seat group on show. */
export function Share({ seat }: { seat?: number }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" class="share" onClick={() => setOpen(true)}>
        {t("share")}
      </Button>
      {isOpen && (
        <Dialog title={t("title")} onClose={() => setOpen(false)}>
          <LinkBox label={t("link")} url={withChoices({ lang: language.value, ...(seat && { seat }) })} />
        </Dialog>
      )}
    </>
  );
}
