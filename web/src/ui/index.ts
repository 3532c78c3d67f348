// The one set of components for every page. Layout classes (stack, row, grid, …) are in styles/base.css.
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/page.css";
import "./styles/poker.css";

export * from "./audience";
export * from "./Button";
export * from "./cards";
export * from "./DataTable";
export * from "./Dialog";
export * from "./fieldNames";
export * from "./fields";
export * from "./format";
export * from "./hooks";
export * from "./LinkBox";
export * from "./language";
export * from "./laptopAddress";
export * from "./loopback";
export * from "./notices";
export * from "./observable";
export * from "./Pager";
export * from "./PokerTable";
export * from "./problems";
export * from "./remembered";
export * from "./router";
export * from "./Shell";
export * from "./search";
export * from "./values";
