import type { AllIn, KeyDeal, PlayerStatistics } from "../api/generated/statistics";
import { words } from "../ui";
import { AllIns } from "./AllIns";
import { Explanation } from "./Explanation";
import { LuckFigure, MarginFigure } from "./figures";
import { KeyDeals } from "./KeyDeals";
import { Style } from "./Style";
import { type DealLink, luckWords } from "./wording";

const t = words({ night: ["Over all the night’s rounds up to this one.", "统计今晚截至本轮的所有牌局。"] });

interface SkillAndLuckProps {
  statistics?: PlayerStatistics;
  name: string;
  isNight: boolean;
  dealLink: DealLink;
}

/** One player's in full, as the public site, the console and the phone all show it. A part that is held back is absent. */
export function SkillAndLuck({ statistics, name, isNight, dealLink }: SkillAndLuckProps) {
  if (!(statistics?.margin?.deals || statistics?.counts?.hands)) return <p class="muted">{luckWords("noDeals")}</p>;
  const { luck, margin, all_ins, key_deals, counts, others_counts } = statistics;
  const link = (at: AllIn | KeyDeal) =>
    dealLink(at, luckWords(isNight ? "roundDeal" : "deal", { session: at.session, deal: at.deal }));
  return (
    <div class="stack luck">
      {isNight && <small>{t("night")}</small>}
      <div class="luck-pair">
        {margin && <MarginFigure estimate={margin} />}
        <LuckFigure luck={luck} />
      </div>
      <div>
        {all_ins.length > 0 && <AllIns allIns={all_ins} link={link} />}
        <Explanation />
      </div>
      <div class="luck-pair">
        {key_deals.length > 0 && <KeyDeals deals={key_deals} name={name} link={link} />}
        {!!counts?.hands && <Style name={name} own={counts} others={others_counts} />}
      </div>
    </div>
  );
}
