import { language, mount, pinLanguage } from "../ui";
import "./styles/site.css";
import "./styles/standings.css";
import "./styles/player.css";
import "./styles/deal.css";
import "./styles/screens.css";
import "./styles/night.css";
import { choose, followLinks, query, useAddress } from "./address";
import { pageAt } from "./routes";

// Nobody can press a button on a hall screen or an overlay.
const asked = query("lang");
if (asked === "en" || asked === "zh") {
  pinLanguage(asked);
  language.subscribe(() => choose({ lang: language.value }));
}

followLinks();
mount(() => <>{pageAt(useAddress())}</>);
