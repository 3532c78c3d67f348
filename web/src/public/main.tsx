import { language, mount } from "../ui";
import "./styles/site.css";
import "./styles/standings.css";
import "./styles/player.css";
import "./styles/deal.css";
import "./styles/screens.css";
import { followLinks, query, useAddress } from "./address";
import { pageAt } from "./routes";

// Nobody can press a button on a hall screen or an overlay.
const asked = query("lang");
if (asked === "en" || asked === "zh") language.set(asked);

followLinks();
mount(() => <>{pageAt(useAddress())}</>);
