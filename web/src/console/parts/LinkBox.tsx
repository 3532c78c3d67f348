export { LinkBox } from "../../ui";
